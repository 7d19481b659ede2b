import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { restoreWorld } from "../../../shared/formats/stored/world.ts";
import { botCommands, createWorld, step, viewOf } from "../../../shared/index.ts";
import { teamOnReturn } from "../../../shared/rules/leaving.ts";
import { findById, MODE_NAMES } from "../../../shared/rules/world.ts";
import { delve, goTo, monsterIn, partyOf, until, walk } from "../modes/dungeon/delve.ts";
import { botsOf, ground, only, play, stageSetup } from "../stage.ts";

const leave = (unit) => ({ type: "leave", unit });
const join = (id, hero = {}) => ({ type: "join", hero: { id, name: `Hero ${id}`, class: "knight", ...hero } });
const ANA = { name: "Ana", player: "ana" };
const HURT = { hp: 2384, healAt: 500 };

/** The numbers that the tests reckon with, so that tuning the arena leaves them true. */
const NUMBERS = { classes: { knight: { hp: { base: 11600 } } }, settings: { startingWeapon: { damage: 150 } } };

/** Ana's Knight and a Rogue, far apart. */
function arena(fields, setup = {}) {
  const world = stageSetup(
    { mode: "arena", ruleset: NUMBERS, ...setup },
    ground("L", 9, 9),
    ["K", 2, 3, { ...ANA, ...fields }],
    ["R", 8, 8],
  );
  return { world, hero: (id) => findById(world.units, id) };
}

describe("a player who comes back", () => {
  test.each([0, 2])("has the hero that they left, with %i teams", (teams) => {
    const { world, hero } = arena({ ...HURT, level: 1, points: 7.5, kills: 2, deaths: 3 }, { teams });
    play(world, 5, leave(1));
    expect(hero(1)).toBeUndefined();
    step(world, [join(3, { ...ANA, name: "Anna", class: "wizard", team: 1 })]);
    expect(hero(3)).toMatchObject({ name: "Anna", class: "knight", nextClass: "wizard", hp: 2384, shieldedUntil: 0 });
    expect(hero(3)).toMatchObject({ row: 2, col: 3, level: 1, points: 7.5, kills: 2, deaths: 3 });
    expect(viewOf(world)).toMatchObject({ leavers: [], teams: teams ? [{ points: 7 }, { points: 0 }] : [] });
  });

  test("has as long to wait as when they left, and still burns", () => {
    const effect = { ability: "ignite", caster: 2, damage: 30, pulsesLeft: 2, pulseAt: 5 };
    const { world, hero } = arena({ skillAt: 41, strikeAt: 9, heldUntil: 12, effect });
    play(world, 100, leave(1));
    step(world, [join(3, ANA)]);
    expect(hero(3)).toMatchObject({ skillAt: 141, strikeAt: 109, heldUntil: 112, effect: { ...effect, pulseAt: 105 } });
  });

  test("is still dead if they left dead", () => {
    const { world } = arena({ hp: 0, respawnAt: 21, deaths: 1 });
    play(world, 2, leave(1));
    expect(only("respawn", play(world, 30, join(3, ANA)))).toEqual([{ type: "respawn", unit: 3, tick: 23 }]);
  });

  test("under another key but the same name has the wounds, and not the points", () => {
    const { world, hero } = arena({ ...HURT, points: 7 });
    step(world, [leave(1), join(3, { name: "Ana", player: "new" })]);
    expect(hero(3)).toMatchObject({ hp: 2384, shieldedUntil: 0, points: 0 });
  });

  test("without a key is known by their name", () => {
    const { world, hero } = arena({ ...HURT, points: 7, player: null });
    step(world, [leave(1), join(3, { name: "Ana" })]);
    expect(hero(3)).toMatchObject({ hp: 2384, points: 7 });
  });

  test("is told their team, even in the tick in which they left", () => {
    const { world } = arena({}, { teams: 2 });
    expect(teamOnReturn(world, ANA)).toBe(1);
    step(world, [leave(1)]);
    expect([teamOnReturn(world, ANA), teamOnReturn(world, { name: "Cy" })]).toEqual([1, undefined]);
  });

  test("to a classic match that they began alone has not won it", () => {
    const world = createWorld({ mode: "classic", seed: 1, heroes: partyOf(["knight"]) });
    step(world, [leave(1), join(2, { name: "Ana" })]);
    expect(world.over).toBe(false);
  });
});

describe("a leaver's place", () => {
  test("without teams is nobody's: a newcomer arrives whole and shielded", () => {
    const { world, hero } = arena(HURT);
    step(world, [leave(1), join(3, { player: "cy" })]);
    expect(hero(3)).toMatchObject({ hp: 11600, shieldedUntil: 21 });
  });

  test("on a team goes with its wounds to a bot, and from the bot to whoever comes next", () => {
    const { world, hero } = arena(HURT, { teams: 2 });
    step(world, [leave(1), join(3, { team: 2 }), join(4, { team: 1, bot: true })]);
    expect(hero(3).hp).toBe(11600);
    expect(hero(4)).toMatchObject({ hp: 2384, shieldedUntil: 0, row: 2, col: 3 });
    hero(4).hp = 900;
    step(world, [leave(4), join(5, { team: 1, player: "new" }), join(6, { team: 1 })]);
    expect([hero(5).hp, hero(6).hp]).toEqual([900, 11600]);
  });

  test("is not healed by its player's return after a bot was hurt in it", () => {
    const { world, hero } = arena({}, { teams: 2 });
    step(world, [leave(1), join(3, { team: 1, bot: true })]);
    Object.assign(hero(3), { ...HURT, row: 5 });
    step(world, [leave(3), join(4, { ...ANA, team: 1 })]);
    expect(hero(4)).toMatchObject({ hp: 2384, row: 5 });
  });

  test("is not that of an ordinary bot, whose seat a latecomer takes fresh", () => {
    const { world, hero } = arena({ ...HURT, player: null, bot: true }, { teams: 2 });
    step(world, [leave(1), join(3, { team: 1 })]);
    expect(hero(3).hp).toBe(11600);
  });
});

describe("leaving in a fight", () => {
  function struck(hp) {
    const { world, hero } = arena({ hp, row: 8, col: 7, hurtBy: [[2, 11600 - hp]] });
    step(world, [{ type: "strike", unit: 2 }]);
    return { world, hero };
  }

  test("is a death, and the attacker has its kill", () => {
    const { world, hero } = struck(2384);
    expect(step(world, [leave(1), join(3, ANA)])).toEqual([{ type: "death", unit: 1, killer: 2 }]);
    expect(hero(2)).toMatchObject({ kills: 1, points: 5 });
    expect(hero(3)).toMatchObject({ hp: 0, deaths: 1, respawnAt: 27 });
  });

  test("pays little for a scratch", () => {
    const { world, hero } = struck(11600);
    step(world, [leave(1)]);
    expect(hero(2).points).toBeCloseTo((5 * 2 * 150) / 11600);
  });

  test("is no death once the fight is over", () => {
    const { world, hero } = struck(2384);
    play(world, 40);
    expect(step(world, [leave(1)])).toEqual([]);
    expect(hero(2).kills).toBe(0);
  });
});

describe("in a dungeon", () => {
  const WAY_OUT = { exits: { N: "exit" } };
  const TWO = ["knight", "rogue"];

  test("a hero comes back where it was, with its wounds, potions and relics", () => {
    const { world, hero } = delve([{ exits: { N: 2 } }, WAY_OUT], TWO);
    const kept = { hp: 2384, potions: 1, relics: ["hourglass"], room: 0, row: hero.row };
    Object.assign(hero, HURT, kept);
    step(world, [leave(1)]);
    until(world, "enter", walk("N", 2));
    step(world, [join(3, { name: "Ana" })]);
    expect(findById(world.units, 3)).toMatchObject(kept);
  });

  test("a stranger in a leaver's place has its share of HP at its level, its relics and no second rest", () => {
    const { world, hero } = delve([{ ...WAY_OUT, camp: true }], TWO);
    world.dungeon.xp = 200_000;
    Object.assign(hero, HURT);
    until(world, "rest", goTo(world.rooms[0].camp));
    Object.assign(hero, { hp: hero.maxHp / 4, healAt: 500, relics: ["hourglass"] });
    play(world, 30, leave(1), join(3, { class: "wizard" }));
    const heir = findById(world.units, 3);
    expect(heir).toMatchObject({ level: 2, hp: heir.maxHp / 4, relics: ["hourglass"] });
  });

  test("a fallen hero is not raised by a new name", () => {
    const { world, hero } = delve([WAY_OUT], TWO);
    hero.hp = 0;
    step(world, [leave(1), join(3)]);
    expect(findById(world.units, 3).hp).toBe(0);
  });

  test("a hero who got out is still outside, and listed once", () => {
    const { world } = delve([WAY_OUT], TWO);
    until(world, "escape", walk("N"));
    step(world, [leave(1), join(3, { name: "Ana" })]);
    expect(world.units).toMatchObject([{ id: 2 }, { id: 3, room: -1, points: 10 }]);
  });

  test("monsters that were met while a hero was away are as strong as if it had stayed", () => {
    const [stayed, left] = [[], [leave(2)]].map((commands) => {
      const { world } = delve([{ exits: { N: 2 } }, { ...WAY_OUT, monster: "troll" }], TWO);
      step(world, commands);
      until(world, "appear", walk("N"));
      step(world, commands.length > 0 ? [join(3, { name: "Ben" })] : []);
      const { hp, maxHp, weapon } = monsterIn(world);
      return { hp, maxHp, weapon };
    });
    expect(left).toEqual(stayed);
  });
});

test("at any moment of any match, a restart and a return leave a hero no better off", () => {
  const cases = fc.record({
    mode: fc.constantFrom(...MODE_NAMES),
    teams: fc.constantFrom(0, 2),
    seed: fc.nat(),
    at: fc.integer({ min: 1, max: 250 }),
  });
  fc.assert(
    fc.property(cases, ({ mode, teams, seed, at }) => {
      const heroes = botsOf(4).map((hero) => ({ ...hero, player: hero.name }));
      const world = createWorld({ mode, seed, heroes, seats: 4, teams: mode === "arena" ? teams : 0 });
      while (world.tick < at && !world.over) step(world, botCommands(viewOf(world)));
      const stayed = structuredClone(world);
      step(stayed);
      step(world, [leave(1)]);
      const restored = restoreWorld(JSON.parse(JSON.stringify(world)));
      fc.pre(!restored.over);
      const [{ hero: left }] = restored.departures;
      step(restored, [{ type: "join", hero: { ...heroes[0], id: 9, team: left.team } }]);
      const [back, twin] = [findById(restored.units, 9), findById(stayed.units, 1)];
      expect(back.deaths).toBeGreaterThanOrEqual(left.deaths);
      expect(back.hp).toBeLessThanOrEqual(Math.max(left.hp, twin.hp));
      expect(back.shieldedUntil).toBeLessThanOrEqual(twin.shieldedUntil + 1);
      expect(back.skillAt).toBeGreaterThanOrEqual(twin.skillAt);
    }),
    { numRuns: 24, seed: 1 },
  );
});

test("a crowd that comes and goes neither fills the world nor pushes out a leaver's points", () => {
  const { world } = arena({ points: 3 });
  step(world, [leave(1)]);
  for (let id = 3; id < 300; id++) step(world, [join(id), leave(id)]);
  expect(world.departures).toHaveLength(100);
  expect(viewOf(world).leavers).toMatchObject([{ name: "Ana", points: 3 }]);
});
