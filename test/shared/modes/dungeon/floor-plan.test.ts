import { expect, test } from "vitest";
import { floorPlan } from "../../../../shared/modes/dungeon/floor-plan.ts";

const planOf = (...exits) => [...floorPlan(exits.map((each, id) => ({ id, exits: each }))).values()];

test("a room lies beyond the door that leads to it", () => {
  expect(planOf({ N: 1, W: "unknown" }, { S: 0, E: 2 }, { N: "exit" })).toEqual([
    { row: 0, col: 0 },
    { row: -1, col: 0 },
    { row: -1, col: 1 },
  ]);
});

test("rooms that do not fit a grid still get a cell each, and the earlier ones stay put", () => {
  const spiral = [{ N: 1 }, { E: 2 }, { S: 3 }, { W: 4 }, {}];
  const plan = planOf(...spiral);
  expect(new Set(plan.map(({ row, col }) => `${row},${col}`)).size).toBe(5);
  expect(plan.slice(0, 4)).toEqual(planOf(...spiral.slice(0, 4)));
});
