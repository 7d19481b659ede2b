import { expect, test } from "vitest";
import { TERRAINS } from "../../../shared/content/terrain.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { isShrineOpen } from "../../../shared/modes/arena/shrines.ts";
import { terrainAt } from "../../../shared/rules/grid.ts";
import { ground, play, stage, trace } from "../stage.ts";

function pointsAfter(ticks, opensAt, ...places) {
  const world = stage("arena", ground("L", 5, 5), ...places.map((place) => ["K", ...place]));
  world.shrines = [{ id: 1, room: 0, row: 2, col: 2, opensAt, closesAt: 300 }];
  play(world, ticks);
  return viewOf(world).units.map((hero) => hero.points);
}

/** Every shrine of a whole match, with the terrain at its centre. */
function shrinesOf(seed, seats) {
  const world = createWorld({ mode: "arena", seed, seats });
  const shrines = new Set(trace(world, 3000, () => world.shrines).flat());
  return [...shrines].map((shrine) => ({ ...shrine, terrain: terrainAt(world.rooms[0].tiles, shrine) }));
}

test("a shrine pays 1 point a second on its 3 × 3 tiles", () => {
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

test.each([4, 12])(
  "on a map for %i the shrine goes through the four terrains in turn, and any may come first",
  (seats) => {
    const firsts = new Set();
    for (let seed = 1; seed <= 20; seed++) {
      const terrains = shrinesOf(seed, seats).map((shrine) => TERRAINS.indexOf(shrine.terrain));
      expect(terrains).toEqual(Array.from({ length: 10 }, (_, turn) => (terrains[0] + turn) % 4));
      firsts.add(terrains[0]);
    }
    expect(firsts.size).toBe(4);
  },
);

test.each([
  [8, 1],
  [9, 2],
])("%i heroes have %i shrines", (count, shrines) => {
  const heroes = Array.from({ length: count }, (_, index) => ({ id: index + 1, name: "Hero", class: "knight" }));
  const world = createWorld({ mode: "arena", seed: 1, heroes });
  expect(world.shrines).toHaveLength(shrines);
  play(world, 300);
  expect(world.shrines).toHaveLength(shrines);
});
