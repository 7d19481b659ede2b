import { expect, test } from "vitest";
import { BOT_LEVELS } from "../../../shared/content/bot-levels.ts";
import { botCommands, createWorld, step, viewOf } from "../../../shared/index.ts";
import { OBJECTIVE_NAMES } from "../../../shared/modes/arena/objectives/all.ts";
import { distance } from "../../../shared/rules/grid.ts";
import { ground } from "../stage.ts";

/** A player with bots on team 1, and an enemy who stands in a corner. */
function teamWith({ objective = "shrine", botLevel = "normal", bots = 1 } = {}) {
  const friends = Array.from({ length: bots }, (_, index) => ({ id: 3 + index, team: 1, bot: true, botLevel }));
  const heroes = [{ id: 1, team: 1 }, { id: 2, team: 2 }, ...friends];
  const named = heroes.map((hero) => ({ ...hero, name: `Hero ${hero.id}`, class: "pyromancer" }));
  const world = createWorld({ mode: "arena", objective, seed: 1, map: ground("L", 25, 25), teams: 2, heroes: named });
  world.items = [];
  Object.assign(world.units[1], { row: 24, col: 24 });
  for (const bot of world.units.slice(2)) Object.assign(bot, { row: 12, col: 12 });
  return world;
}

const signal = (name, { row, col }, unit = 1) => ({ type: "signal", unit, signal: name, row, col });

/** The places of a hero in the ticks after some commands. */
function walkOf(world, id, ticks, ...commands) {
  step(world, commands);
  return Array.from({ length: ticks }, () => {
    step(world, botCommands(viewOf(world)));
    const { room, row, col } = world.units.find((unit) => unit.id === id);
    return { room, row, col };
  });
}

const nearest = (walk, tile) => Math.min(...walk.map((place) => distance(place, tile)));

const SPOT = { row: 6, col: 7 };

test.each(OBJECTIVE_NAMES.flatMap((objective) => BOT_LEVELS.map((botLevel) => [botLevel, objective])))(
  "a bot of level %s in %s comes to a call, and leaves a danger",
  (botLevel, objective) => {
    const world = teamWith({ objective, botLevel });
    const stay = walkOf(world, 3, 65, signal("here", SPOT)).slice(-10);
    expect(Math.max(...stay.map((place) => distance(place, SPOT)))).toBeLessThanOrEqual(4);
    expect(nearest(stay, SPOT)).toBeLessThanOrEqual(2);
    expect(nearest(walkOf(world, 3, 50, signal("danger", SPOT)).slice(25), SPOT)).toBeGreaterThan(2);
  },
);

test.each(["here", "danger", "help", "on-my-way"])("the other team's %s changes nothing in a bot", (name) => {
  expect(walkOf(teamWith(), 3, 30, signal(name, { row: 12, col: 13 }, 2))).toEqual(walkOf(teamWith(), 3, 30));
});

test.each(["danger", "on-my-way"])("after %s on the shrine that it wanted, a bot stays off it", (name) => {
  const wanted = walkOf(teamWith(), 3, 70).at(-1);
  expect(nearest(teamWith().shrines, wanted)).toBeLessThanOrEqual(2);
  const [shrine] = teamWith().shrines.toSorted((a, b) => distance(a, wanted) - distance(b, wanted));
  expect(nearest(walkOf(teamWith(), 3, 70, signal(name, shrine)).slice(-20), shrine)).toBeGreaterThan(2);
});

test("a bot walks round a danger on its way to a call", () => {
  const [danger, call] = [
    { row: 12, col: 7 },
    { row: 12, col: 2 },
  ];
  const world = teamWith({ bots: 2 });
  const walk = walkOf(world, 3, 70, signal("help", call), signal("danger", danger, 4));
  expect([nearest(walk, call), nearest(walk, danger)]).toEqual([0, 3]);
});

test("only the four nearest bots answer a call", () => {
  const world = teamWith({ bots: 7, objective: "banner" });
  const corner = { row: 0, col: 12 };
  walkOf(world, 3, 60, signal("help", corner));
  expect(world.units.filter((unit) => unit.bot && distance(unit, corner) <= 2)).toHaveLength(4);
});

test("a banner's carrier runs on", () => {
  const [called, left] = [teamWith({ objective: "banner" }), teamWith({ objective: "banner" })];
  for (const world of [called, left]) {
    const { row, col } = world.banners[1];
    Object.assign(world.units[2], { row, col });
    while (world.banners[1].carrier === 0 && world.tick < 100) step(world, []);
  }
  expect(called.banners[1].carrier).toBe(3);
  expect(walkOf(called, 3, 30, signal("here", { row: 24, col: 0 }))).toEqual(walkOf(left, 3, 30));
});

test("no call leads a bot into lava", () => {
  const [called, left] = [teamWith({ objective: "last-stand" }), teamWith({ objective: "last-stand" })];
  for (const world of [called, left]) world.rounds = [{ ...world.rounds[0], left: 2, nextLeft: 2 }];
  expect(walkOf(called, 3, 40, signal("here", { row: 12, col: 1 }))).toEqual(walkOf(left, 3, 40));
});

function party(botLevel) {
  const heroes = [1, 2].map((id) => ({ id, name: `Hero ${id}`, class: "knight", bot: id === 2, botLevel }));
  return createWorld({ mode: "dungeon", seed: 1, heroes });
}

test.each(BOT_LEVELS)("in a dungeon a bot of level %s comes to a call, and leaves a danger", (botLevel) => {
  const world = party(botLevel);
  const corner = { row: 1, col: 1 };
  expect(distance(world.units[0], corner)).toBeGreaterThan(4);
  expect(walkOf(world, 2, 60, signal("here", corner)).at(-1)).toMatchObject(corner);
  expect(nearest(walkOf(world, 2, 40, signal("danger", corner)).slice(15), corner)).toBeGreaterThan(2);
});

test("a dungeon's bot answers a call from another room", () => {
  const world = party("normal");
  const [caller, bot] = world.units;
  for (const hero of [caller, bot]) Object.assign(hero, { hp: 100_000, maxHp: 100_000 });
  const exit = Object.keys(viewOf(world).rooms[0].exits)[0];
  const first = bot.room;
  step(world, [{ type: "walk", unit: 1, exit }]);
  while (caller.room === first && world.tick < 100) step(world, []);
  const spot = { room: caller.room, row: 1, col: 1 };
  expect(
    nearest(
      walkOf(world, 2, 74, signal("help", spot)).filter(({ room }) => room !== first),
      spot,
    ),
  ).toBeLessThan(3);
});

test("a bot gives the same orders from the whole view as from its side's, and the signal ends by itself", () => {
  const world = teamWith();
  step(world, [signal("here", SPOT), signal("danger", SPOT, 2), { type: "emote", unit: 2, emote: "laugh" }]);
  expect([1, 2, 0].map((team) => viewOf(world, team).signals.map(({ id }) => id))).toEqual([[1], [2], []]);
  while (world.signals.length > 0) {
    const commands = botCommands(viewOf(world));
    expect(botCommands(viewOf(world, 1))).toEqual(commands);
    step(world, commands);
  }
  expect([world.tick, world.emotes]).toEqual([76, []]);
});
