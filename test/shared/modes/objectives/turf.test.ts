import { expect, test } from "vitest";
import { ground, play } from "../../stage.ts";
import { contest, join, leave, put } from "./support.ts";

const CORNER = { row: 10, col: 20 };
const worthOf = ({ turf }, team) => turf.reduce((sum, tile) => sum + (tile.team === team ? tile.worth : 0), 0);

/** Hero 1 is in the first corner, and the others in the last. */
function field(teams, setup) {
  const scene = contest("turf", teams, setup);
  for (const hero of scene.heroes) put(hero, hero.id === 1 ? { row: 0, col: 0 } : CORNER);
  return scene;
}

test("the tiles that a hero walks on become its side's, and home ground counts double", () => {
  const { world } = field(2, { map: ground("DDDLLLL", 11, 3) });
  play(world, 20, { type: "goto", unit: 1, row: 0, col: 0 });
  play(world, 20, { type: "goto", unit: 1, row: 0, col: 4 });
  expect(world.turf.filter(({ team }) => team === 1).map(({ worth }) => worth)).toEqual([1, 1, 1, 2, 2]);
});

test("a skill takes its tiles, from an enemy too, and also those on which it raises rock or leaves ground", () => {
  const { world, heroes } = field(2);
  put(heroes[0], { row: 5, col: 0 });
  put(heroes[1], { row: 5, col: 3 });
  play(world, 1);
  put(heroes[1], CORNER);
  play(world, 20, { type: "skill", slot: 2, unit: 1, row: 5, col: 3 });
  expect([world.rocks.length, worthOf(world, 1), worthOf(world, 2)]).toEqual([3, 7, 1]);
});

test("a hidden hero takes no tiles", () => {
  const { world, heroes } = field(2, { map: ground("T", 11, 21) });
  for (const hero of heroes) hero.lastSeenRow = 0;
  play(world, 30, { type: "goto", unit: 1, row: 0, col: 5 });
  expect(world.turf).toEqual([]);
});

test("tiles pay again and again, and the most in the last minute", () => {
  const { world, heroes, settings } = field(2, { durationTicks: 1200 });
  const earnedIn = (ticks, before = heroes[0].points) => play(world, ticks) && heroes[0].points - before;
  const first = earnedIn(600);
  expect(first).toBeCloseTo(((600 / settings.payEveryTicks) * settings.pointsPerHundred) / 100);
  expect([settings.finalTicks, earnedIn(600) > first]).toEqual([600, true]);
});

test("a kill takes the tiles around the victim, even if the victim leaves first", () => {
  const worthAfter = (hp, ...commands) => {
    const { world, heroes } = field(2);
    put(heroes[0], { row: 5, col: 9 });
    put(Object.assign(heroes[1], { hp, healAt: 99 }), { row: 5, col: 10 });
    play(world, 1, { type: "strike", unit: 1 });
    play(world, 1, ...commands);
    return worthOf(world, 1);
  };
  expect(worthAfter(1)).toBeGreaterThan(4);
  expect(worthAfter(5000, leave(2))).toBe(worthAfter(1));
});

test("a player who comes back has their tiles again, and a stranger has none of them", () => {
  const worthOnReturn = (was) => {
    const { world, heroes } = field(2);
    for (const col of [3, 4, 5]) {
      put(heroes[0], { row: 5, col });
      play(world, 1);
    }
    play(world, 1, leave(1));
    play(world, 1, join(3, was));
    return worthOf(world, 3);
  };
  expect(worthOnReturn(1)).toBeGreaterThanOrEqual(3);
  expect(worthOnReturn(3)).toBe(0);
});

test("the tiles of a hero who has left go on paying its team", () => {
  const { world, heroes, settings } = field([1, 1, 2]);
  play(world, 1);
  play(world, settings.payEveryTicks, leave(1));
  expect(heroes[1].points).toBeCloseTo(settings.pointsPerHundred / 100);
});
