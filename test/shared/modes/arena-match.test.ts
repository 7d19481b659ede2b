import { describe, expect, test } from "vitest";
import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { WEAPON_NAMES } from "../../../shared/content/weapons.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { ARENA_RULES } from "../../../shared/modes/arena/rules.ts";
import { standingsOf } from "../../../shared/modes/standings.ts";
import { distance } from "../../../shared/rules/grid.ts";
import { play, stage } from "../stage.ts";

const strike = (unit, target) => ({ type: "strike", unit, target });

describe("with today's numbers", () => {
  const { killPoints, assistShare, respawn } = ARENA_RULES.settings;
  const WOUNDED = { hp: 2 * ARENA_RULES.settings.startingWeapon.damage, healAt: 99 };

  test("part of a kill's points goes to all who hurt the victim, and the rest to the last blow", () => {
    const world = stage("arena", ["LLL"], ["K"], ["P", 0, 1, WOUNDED], ["R", 0, 2]);
    play(world, 20, strike(1));
    play(world, 1, strike(3));
    expect(world.units[0].points).toBeCloseTo((killPoints * assistShare) / 2);
    expect(world.units[2].points).toBeCloseTo(killPoints - world.units[0].points);
  });

  test("a wound that has healed earns nothing", () => {
    const world = stage("arena", ["LLL"], ["K"], ["P", 0, 1], ["R", 0, 2]);
    play(world, 60, strike(1));
    world.units[1].hp = 1;
    play(world, 1, strike(3));
    expect(world.units.map((hero) => hero.points)).toEqual([0, 0, killPoints]);
  });

  test.each([
    ["rogue", 0],
    ["knight", 2],
  ])("a Knight of level 2 who returns as a %s has level %i", (heroClass, level) => {
    const world = stage("arena", ["L"], ["K", 0, 0, { level: 2, hp: 0, respawnAt: respawn.afterTicks }]);
    play(world, respawn.afterTicks + 1, { type: "setClass", unit: 1, class: heroClass });
    expect(world.units[0]).toMatchObject({ class: heroClass, level });
  });
});

describe("the match", () => {
  test("lasts 5 minutes, and then nothing changes", () => {
    const world = createWorld({ mode: "arena", seed: 1 });
    play(world, 3005);
    expect(world).toMatchObject({ tick: 3000, over: true });
  });

  test("is won by most points, then fewest deaths, and equals share a rank", () => {
    const scores = [
      { points: 5, deaths: 2 },
      { points: 5, deaths: 1 },
      { points: 6, deaths: 9 },
      { points: 5, deaths: 2 },
    ];
    const world = stage("arena", ["L"], ...scores.map((score) => ["K", 0, 0, score]));
    expect(standingsOf(viewOf(world)).map(({ id, rank }) => [id, rank])).toEqual([
      [3, 1],
      [2, 2],
      [1, 3],
      [4, 3],
    ]);
  });

  test("starts its heroes apart, with every kind of weapon on the map", () => {
    const heroes = HERO_CLASSES.map((name, index) => ({ id: index + 1, name, class: name }));
    const { units, items } = createWorld({ mode: "arena", seed: 1, heroes });
    for (const hero of units) expect(units.filter((other) => distance(hero, other) < 5)).toEqual([hero]);
    expect(items.map((item) => item.name)).toEqual(WEAPON_NAMES);
  });
});
