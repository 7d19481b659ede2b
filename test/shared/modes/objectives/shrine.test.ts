import { expect, test } from "vitest";
import { MAP_NAMES } from "../../../../shared/content/maps.ts";
import { TERRAINS } from "../../../../shared/content/terrain.ts";
import { createWorld } from "../../../../shared/match/create.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { OBJECTIVES } from "../../../../shared/modes/arena/objectives/all.ts";
import { isShrineOpen } from "../../../../shared/modes/arena/objectives/shrine/shrine.ts";
import { standardRules } from "../../../../shared/modes/standard-rules.ts";
import { terrainAt, tilesAround } from "../../../../shared/rules/grid.ts";
import { botsOf, ground, play, stage, trace } from "../../stage.ts";

const PAY = standardRules("arena").settings.shrine.pointsPerPay;

/** In seconds' pay. */
function pointsAfter(ticks, opensAt, ...places) {
  const world = stage("arena", ground("L", 5, 5), ...places.map((place) => ["K", ...place]));
  world.shrines = [{ id: 1, room: 0, row: 2, col: 2, opensAt, closesAt: 300 }];
  play(world, ticks);
  return viewOf(world).units.map((hero) => hero.points / PAY);
}

/** The ground under every shrine of a whole match. */
function shrineGrounds(setup) {
  const world = createWorld({ mode: "arena", ...setup });
  const shrines = new Set(trace(world, 3000, () => world.shrines).flat());
  return [...shrines].map((shrine) => tilesAround(shrine).map((tile) => terrainAt(world.rooms[0].tiles, tile)));
}

test("a shrine pays once a second on its 3 × 3 tiles", () => {
  expect(pointsAfter(50, 0, [1, 1], [2, 4], [0, 2])).toEqual([5, 0, 0]);
});

test("those on a shrine share its pay, and thirds add up to whole points", () => {
  expect(pointsAfter(300, 0, [1, 1], [2, 2], [3, 3])).toEqual([10, 10, 10]);
});

test("a shrine pays nothing while it is only announced", () => {
  expect(pointsAfter(70, 50, [2, 2])).toEqual([2]);
});

test("the shrine moves every 30 s, announced 5 s ahead, and one is always open", () => {
  const world = createWorld({ mode: "arena", seed: 1 });
  const shrines = trace(world, 600, () => world.shrines.map((shrine) => isShrineOpen(shrine, world.tick)));
  const at = (tick) => shrines[tick - 1];
  expect([249, 250, 299, 300, 550].map(at)).toEqual([[true], [true, false], [true, false], [true], [true, false]]);
  expect(shrines.every((open) => open.filter(Boolean).length === 1)).toBe(true);
});

test.each(["open", "random", ...MAP_NAMES])("on the %s map shrines lie clear of rock, where terrains meet", (map) => {
  const grounds = [1, 2, 3].flatMap((seed) => shrineGrounds({ seed, map }));
  for (const tiles of grounds) {
    expect(tiles).not.toContain(null);
    expect([2, 3]).toContain(new Set(tiles).size);
  }
  // A map that was made for another objective need not be as even for this one.
  if (Object.entries(OBJECTIVES).some(([name, objective]) => name !== "shrine" && objective.map === map)) return;
  for (const terrain of TERRAINS) {
    expect(grounds.filter((tiles) => tiles.includes(terrain)).length / grounds.length).toBeGreaterThan(0.4);
  }
});

test("a map with one place for a shrine has it there every time", () => {
  const map = ["LLL#####", "LLLLLLLL", "LLL#####"];
  expect(shrineGrounds({ seed: 1, map }).flat()).toEqual(Array(90).fill("land"));
});

test("house rules can put the shrine in the middle of each terrain in turn", () => {
  const ruleset = "settings: { shrine: { site: patch } }";
  const middles = shrineGrounds({ seed: 1, ruleset }).map((tiles) => TERRAINS.indexOf(tiles[4]));
  expect(middles).toEqual(Array.from({ length: 10 }, (_, turn) => (middles[0] + turn) % 4));
});

test.each([{ type: "strike" }, { type: "skill" }])(
  "a $type that hits wins its hero the whole pay for a while",
  (order) => {
    const { claimTicks } = standardRules("arena").settings.shrine;
    const world = stage("arena", ground("L", 5, 5), ["P", 2, 2], ["K", 2, 3]);
    world.shrines = [{ id: 1, room: 0, row: 2, col: 2, opensAt: 0, closesAt: 300 }];
    const seconds = () => world.units.map((hero) => hero.points / PAY);
    play(world, claimTicks, { ...order, unit: 1 });
    expect(seconds()).toEqual([claimTicks / 10, 0]);
    play(world, 10);
    expect(seconds()).toEqual([claimTicks / 10 + 0.5, 0.5]);
  },
);

test("a battle, which nobody orders, gives no claim", () => {
  const world = stage("arena", ground("L", 5, 5), ["P", 2, 2], ["K", 2, 2], ["K", 1, 1]);
  world.shrines = [{ id: 1, room: 0, row: 2, col: 2, opensAt: 0, closesAt: 300 }];
  play(world, 30);
  expect(viewOf(world).units.map((hero) => hero.points)).toEqual([PAY, PAY, PAY]);
});

test("a few heroes have one shrine, and more have several that do not touch", () => {
  const { heroesForOne } = standardRules("arena").settings.shrine;
  const shrinesFor = (count) => createWorld({ mode: "arena", seed: 1, teams: 2, heroes: botsOf(count) }).shrines;
  expect(shrinesFor(heroesForOne)).toHaveLength(1);
  const shrines = shrinesFor(8);
  expect(shrines.length).toBeGreaterThan(1);
  expect(new Set(shrines.flatMap(tilesAround).map(JSON.stringify)).size).toBe(9 * shrines.length);
});

test.each([
  ["falls", 1, []],
  ["leaves in a fight", 3000, [{ type: "leave", unit: 2 }]],
])("a leader who %s pays a bounty", (_how, hp, commands) => {
  const pointsAgainst = (points) => {
    const world = stage(
      "arena",
      ground("L", 5, 5),
      ["K", 0, 0],
      ["P", 0, 1, { hp, points, healAt: 99 }],
      ["R", 4, 4, { points: 50 }],
    );
    play(world, 1, { type: "strike", unit: 1 });
    play(world, 1, ...commands);
    return world.units[0].points;
  };
  expect(pointsAgainst(99) - pointsAgainst(0)).toBeCloseTo(standardRules("arena").settings.shrine.bounty);
});

test("after a round of battle, three on one tile are thrown apart, and two are not", () => {
  const tilesAfter = (count) => {
    const world = stage("arena", ground("L", 9, 9), ...Array(count).fill(["P", 4, 4]));
    play(world, 1);
    return new Set(world.units.map(({ row, col }) => `${row},${col}`)).size;
  };
  expect([2, 3].map(tilesAfter)).toEqual([1, 3]);
});
