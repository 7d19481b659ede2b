import { expect, test } from "vitest";
import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { hasEscaped } from "../../../shared/modes/dungeon/doors.ts";
import { fightWhatBars, playRun } from "../../tools/balance/dungeon-runs.ts";
import { delve, dungeonOf, HARMLESS, letBotsPlay, monsterIn, partyOf, until, walk } from "../modes/dungeon/delve.ts";
import { only } from "../stage.ts";

/** Ana is a person, and the others are bots. */
function withCompanions(rooms) {
  const { world, hero } = delve(rooms, ["knight", "rogue", "wizard"]);
  const bots = world.units.filter((unit) => unit.class && unit !== hero);
  for (const bot of bots) bot.bot = true;
  return { world, hero, bots };
}

// How often bots win is for `npm run balance` to measure. These catch a change that breaks a run outright.

test.each(HERO_CLASSES)("a %s alone wins the built-in dungeon on easy, by all that it offers", (name) => {
  const world = createWorld({ mode: "dungeon", seed: 1, difficulty: "easy", heroes: partyOf([name], true) });
  const happened = new Set(letBotsPlay(world, 10_000).map(({ type }) => type));
  expect([...happened]).toEqual(expect.arrayContaining(["skillHit", "relic", "rest", "unlock", "rage", "escape"]));
});

test("a file of the first release, with no camp, key or relic in it, can be won", () => {
  const rooms = Array.from({ length: 6 }, (_, index) => ({ occupied: true, exits: { N: index + 2 } }));
  const dungeon = dungeonOf([...rooms, { monster: "guardian", exits: { N: "exit" } }]);
  expect(playRun({ seed: 1, dungeon, difficulty: "easy" }).won).toBe(true);
});

test("a party that fights only what bars its way loses", () => {
  expect(playRun({ seed: 1, play: fightWhatBars }).won).toBe(false);
});

test.each([5, 12, 45])("bots find the keys and the way out of %d generated rooms", (rooms) => {
  expect(playRun({ seed: rooms, rooms, ruleset: HARMLESS }).won).toBe(true);
});

test("bots find a key that lies in the dark", () => {
  const rooms = [
    { exits: { N: "exit", E: 2 }, locks: { N: "iron" } },
    { dark: true, key: "iron", exits: { W: 1 } },
  ];
  expect(playRun({ seed: 1, dungeon: dungeonOf(rooms) }).won).toBe(true);
});

test("a hard bot steps off every mark, and an easy one does not", () => {
  const hitsOn = (botLevel) => {
    const { world, hero } = delve([{ monster: "warden", exits: { N: "exit" } }]);
    for (const unit of world.units) Object.assign(unit, { hp: 10 ** 6, maxHp: 10 ** 6 });
    Object.assign(hero, { bot: true, botLevel });
    return only("blastHit", letBotsPlay(world, 500)).length;
  };
  expect(hitsOn("hard")).toBe(0);
  expect(hitsOn("easy")).toBeGreaterThan(2);
});

test("a bot drinks when a fight goes badly", () => {
  const { world, hero } = delve([{ monster: "troll", exits: { N: "exit" } }]);
  Object.assign(hero, { bot: true, potions: 1, hp: 1000 });
  expect(only("drink", letBotsPlay(world, 3))).toHaveLength(1);
});

test("when the people have left, bots follow at once, past loot and monsters", () => {
  const { world, hero, bots } = withCompanions([{ treasure: 20, monster: "skeleton", exits: { N: "exit" } }]);
  Object.assign(monsterIn(world), { hp: 10 ** 6, maxHp: 10 ** 6 });
  until(world, "escape", walk("N"));
  letBotsPlay(world, 50);
  expect([hero, ...bots].map(hasEscaped)).toEqual([true, true, true]);
});

test("bots find the way out through one-way doors", () => {
  const { world, hero } = delve([{ exits: { N: 2, E: 3 } }, { exits: { W: 1 } }, { exits: { N: 1, S: "exit" } }]);
  hero.bot = true;
  letBotsPlay(world, 500);
  expect(hasEscaped(hero)).toBe(true);
});

test("companions wait for a person, follow from room to room, leave the treasure, and go out last", () => {
  const { world, hero, bots } = withCompanions([{ exits: { N: 2 } }, { treasure: 1, exits: { S: 1, N: "exit" } }]);
  expect(letBotsPlay(world, 100)).toEqual([]);
  until(world, "enter", walk("N"));
  letBotsPlay(world, 200);
  expect(bots).toMatchObject([
    { room: 1, points: 0 },
    { room: 1, points: 0 },
  ]);
  const events = letBotsPlay(world, 300, () => [walk("N")]);
  expect(only("escape", events).map(({ unit }) => unit)).toEqual([hero.id, expect.anything(), expect.anything()]);
});

test("companions fight for a person who stands by", () => {
  const { world } = withCompanions([{ monster: "spider", exits: { N: "exit" } }]);
  letBotsPlay(world, 300);
  expect(monsterIn(world).hp).toBe(0);
});

test("companions come from another room to revive a person", () => {
  const { world, hero } = withCompanions([{ exits: { N: 2, E: "exit" } }, { exits: { S: 1 } }]);
  until(world, "enter", walk("N"));
  hero.hp = 0;
  expect(only("revive", letBotsPlay(world, 150))).toMatchObject([{ unit: 1 }]);
});
