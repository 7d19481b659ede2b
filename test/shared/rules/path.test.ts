import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS, isWalkable, neighbour } from "../../../shared/rules/grid.ts";
import { findRoute, LEG_STEPS } from "../../../shared/rules/path.ts";
import { ground, play, stage } from "../stage.ts";

const SIDE = 8;
const rows = fc.string({ unit: fc.constantFrom(..."LLL#"), minLength: SIDE, maxLength: SIDE });
const mazes = fc.array(rows, { minLength: SIDE, maxLength: SIDE });
const tiles = fc.record({ row: fc.nat(SIDE - 1), col: fc.nat(SIDE - 1) });

/** A plain breadth-first search. */
function fewestSteps(maze, from, to) {
  const reached = new Map([[`${from.row},${from.col}`, { ...from, steps: 0 }]]);
  for (const tile of reached.values()) {
    for (const next of DIRECTIONS.map((dir) => neighbour(tile, dir))) {
      const key = `${next.row},${next.col}`;
      if (isWalkable(maze, next) && !reached.has(key)) reached.set(key, { ...next, steps: tile.steps + 1 });
    }
  }
  return reached.get(`${to.row},${to.col}`)?.steps;
}

test("a route is as short as any, crosses no wall, and is found whenever there is one", () => {
  fc.assert(
    fc.property(mazes, tiles, tiles, (maze, from, to) => {
      fc.pre(isWalkable(maze, from));
      const route = findRoute(maze, from, to);
      expect(route?.length).toBe(fewestSteps(maze, from, to));
      if (!route) return;
      let at = from;
      for (const dir of route) {
        at = neighbour(at, dir);
        expect(isWalkable(maze, at)).toBe(true);
      }
      expect(at).toEqual(to);
    }),
    { numRuns: 1000 },
  );
});

test("a route may end on a door, but passes through none", () => {
  expect(findRoute(["L+L"], { row: 0, col: 0 }, { row: 0, col: 1 })).toEqual(["E"]);
  expect(findRoute(["L+L"], { row: 0, col: 0 }, { row: 0, col: 2 })).toBeNull();
});

test("a route goes round the tiles to avoid", () => {
  const isTrap = ({ row, col }) => row === 0 && col === 1;
  expect(findRoute(ground("L", 2, 3), { row: 0, col: 0 }, { row: 0, col: 2 }, isTrap)).toEqual(["S", "E", "E", "N"]);
});

test("on open ground the search looks at little more than the route", () => {
  let looks = 0;
  const count = () => void looks++;
  const route = findRoute(ground("L", 200, 200), { row: 0, col: 0 }, { row: 150, col: 199 }, count);
  expect(looks).toBeLessThanOrEqual(4 * route.length);
});

test("a walk longer than a leg arrives, round rock that leads it away from its goal", () => {
  const wall = `L${"#".repeat(58)}L`;
  const world = stage(
    "arena",
    ["L".repeat(60), wall.replace("L", "#"), "L".repeat(60), `L${"#".repeat(59)}`, "L".repeat(60)],
    ["K"],
  );
  play(world, 1, { type: "goto", unit: 1, row: 4, col: 50 });
  expect(world.units[0].route).toHaveLength(LEG_STEPS - 1);
  play(world, 3 * (59 + 2 + 59 + 2 + 50));
  expect(world.units[0]).toMatchObject({ row: 4, col: 50, goal: null });
});
