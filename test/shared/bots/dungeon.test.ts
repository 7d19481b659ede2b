import { expect, test } from "vitest";
import { HERO_CLASSES } from "../../../shared/content/heroes.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { hasEscaped } from "../../../shared/rules/doors.ts";
import { delve, letBotsPlay, monsterIn, partyOf, until, walk } from "../modes/dungeon/delve.ts";
import { only } from "../stage.ts";

const RUNS = 20;

function runsOf(classes, setup = {}) {
  return Array.from({ length: RUNS }, (_, seed) => {
    const world = createWorld({ mode: "dungeon", seed, heroes: partyOf(classes, true), ...setup });
    const events = letBotsPlay(world, 10_000);
    expect(world.over).toBe(true);
    return { won: world.units.some(hasEscaped), events };
  });
}

const keepRuns = new Map();

/** A party's runs through the built-in dungeon, which are played once for all tests. */
function keepRunsOf(classes) {
  const party = classes.join();
  if (!keepRuns.has(party)) keepRuns.set(party, runsOf(classes));
  return keepRuns.get(party);
}

/** Ana is a person, and the others are bots. */
function withCompanions(rooms) {
  const { world, hero } = delve(rooms, ["knight", "rogue", "wizard"]);
  const bots = world.units.filter((unit) => unit.class && unit !== hero);
  for (const bot of bots) bot.bot = true;
  return { world, hero, bots };
}

test.each([...HERO_CLASSES.map((name) => [[name]]), [HERO_CLASSES], [[...HERO_CLASSES, ...HERO_CLASSES]]])(
  "a party of %j finishes the built-in dungeon in most runs",
  (classes) => {
    expect(keepRunsOf(classes).filter(({ won }) => won).length).toBeGreaterThan(RUNS * 0.6);
  },
);

test("the built-in dungeon is no stroll: in most runs somebody falls or needs a potion", () => {
  const runs = HERO_CLASSES.flatMap((name) => keepRunsOf([name]));
  const isClose = ({ won, events }) => !won || only("drink", events).length > 0;
  expect(runs.filter(isClose).length).toBeGreaterThan(runs.length / 2);
});

test("bots finish generated dungeons in most runs", () => {
  expect(runsOf(["knight", "rogue", "wizard"], { rooms: 20 }).filter(({ won }) => won).length).toBeGreaterThan(15);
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
