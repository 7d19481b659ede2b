import { deepStrictEqual, ok } from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RELIC_NAMES } from "../../../../shared/content/relics.ts";
import { createWorld } from "../../../../shared/match/create.ts";
import { step } from "../../../../shared/match/step.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { dungeonBotCommands } from "../../../../shared/modes/dungeon/bots.ts";
import { FrameDecoder } from "../../../../shared/protocol/decode.ts";
import { applyFrame, diffViews, snapshotOf } from "../../../../shared/protocol/diff.ts";
import { encodeDiff, encodeSnapshot } from "../../../../shared/protocol/encode.ts";
import { DIRECTIONS, distance, floorTiles } from "../../../../shared/rules/grid.ts";
import { expectTrueViews } from "../../../support/views.ts";
import { only, play } from "../../stage.ts";
import { delve, goTo, HARMLESS, letBotsPlay, monsterIn, partyOf, until, walk } from "./delve.ts";

const CAVE = { dark: true, exits: { N: "exit" } };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Every frame of some ticks, as both encodings send it. */
function wireOf(world, ticks, commandsAt) {
  let before = viewOf(world);
  const frames = [[encodeSnapshot(before), JSON.stringify(snapshotOf(before))]];
  for (let tick = 0; tick < ticks; tick++) {
    const events = step(world, commandsAt(tick));
    const after = viewOf(world);
    const diff = diffViews(before, after, events);
    frames.push([encodeDiff(before, diff), JSON.stringify(diff)], [encodeSnapshot(after)]);
    before = after;
  }
  return frames.flat().map((frame) => Buffer.from(frame).toString("latin1"));
}

test("worlds that differ only in what is unseen send the very same bytes, however the hero probes", () => {
  const rooms = [
    { ...CAVE, exits: { N: 2 }, occupied: true, traps: 6, treasure: 6 },
    { occupied: true, exits: { E: 3 } },
    CAVE,
  ];
  const probes = (tick) => [
    { type: "strike", unit: 1, target: tick % 2 ? undefined : 1000 + (tick % 3) },
    { type: "look", unit: 1 },
  ];
  let compared = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { world, hero } = delve(rooms, ["rogue"], seed);
    if (monsterIn(world)) continue;
    hero.weapon = { name: "Bow", damage: 1, reach: 20, cooldownTicks: 1 };
    const twin = throughJson(world);
    const [chamber] = twin.dungeon.chambers;
    twin.random = 12345;
    twin.dungeon.plans = [{ ...twin.dungeon.plans[0], exits: { N: 7 } }];
    chamber.lurkers = [];
    chamber.unseenItems = chamber.unseenItems.filter((item) => distance(item, hero) <= 2);
    chamber.ground = world.rooms[0].tiles.map((line) => line.replaceAll("?", "#"));
    expect(wireOf(twin, 20, probes)).toEqual(wireOf(world, 20, probes));
    compared++;
  }
  expect(compared).toBeGreaterThan(5);
});

test.each([
  [2, false],
  [5, true],
])("in a dark room sight is %d tiles when torch is %s", (sight, torch) => {
  const { world, hero } = delve([{ ...CAVE, treasure: 20 }]);
  hero.torch = torch;
  step(world);
  const { rooms, items } = viewOf(world);
  const farthest = (places) => Math.max(...places.map((place) => distance(hero, place)));
  expect(farthest(floorTiles(rooms[0].tiles))).toBe(sight);
  expect(farthest(items)).toBe(sight);
});

test("a monster back in the dark is out of view, cannot be struck, does not strike, and burns unheard", () => {
  const { world, hero } = delve([{ ...CAVE, monster: "guardian" }], ["pyromancer"]);
  const start = { ...hero };
  until(world, "hit", walk("N"));
  const guardian = monsterIn(world);
  const { hp } = guardian;
  Object.assign(hero, { row: guardian.row + 3, col: start.col, route: [], weapon: { ...hero.weapon, reach: 9 } });
  const events = play(world, 30, { type: "strike", unit: 1, target: guardian.id }, goTo(hero));
  expect(guardian.hp).toBeLessThan(hp);
  expect(events).toEqual([]);
  expect(monsterIn(viewOf(world))).toBeUndefined();
});

test("the party shares its sight", () => {
  const { world } = delve([{ ...CAVE, monster: "guardian" }], ["knight", "rogue"]);
  until(world, "appear", walk("N", 2));
  expect(distance(world.units[0], monsterIn(viewOf(world)))).toBeGreaterThan(2);
});

const unit = fc.integer({ min: 1, max: 4 });
const order = (type, fields = {}) => fc.record({ type: fc.constant(type), unit, ...fields });
const character = { name: "Imp", hp: 900, xp: 0, weapon: "Fork", damage: 50 };
const anyCommand = fc.oneof(
  order("walk", { exit: fc.constantFrom(...DIRECTIONS) }),
  order("move", { dir: fc.constantFrom(null, ...DIRECTIONS) }),
  order("goto", { row: fc.nat(9), col: fc.nat(13) }),
  order("strike", { target: fc.integer({ min: 1000, max: 1004 }) }),
  order("look"),
  order("drink"),
  order("skill"),
  order("takeRelic", { relic: fc.constantFrom(...RELIC_NAMES) }),
  order("setBot", { bot: fc.boolean() }),
  order("leave"),
  unit.map((id) => ({ type: "join", hero: { id, name: "Late", class: "wizard", bot: true } })),
  fc.constantFrom({ type: "addCharacter", character }, { type: "setCharacters", characters: [] }),
);
const TICKS = 500;
const games = fc.record({
  seed: fc.maxSafeInteger(),
  rooms: fc.integer({ min: 5, max: 14 }),
  script: fc.array(fc.tuple(fc.nat(TICKS), anyCommand), { maxLength: 40, size: "max" }),
});

/** Three bots in a generated dungeon, with commands at random ticks. */
function* ticksOf({ seed, rooms, script }) {
  const world = createWorld({ mode: "dungeon", seed, rooms, heroes: partyOf(["knight", "pyromancer", "rogue"], true) });
  let before = viewOf(world);
  while (!world.over && world.tick < TICKS) {
    const scripted = script.flatMap(([tick, command]) => (tick === world.tick ? [command] : []));
    const commands = [...dungeonBotCommands(before), ...scripted];
    const start = world.tick === 0 ? throughJson(world) : null;
    const events = step(world, commands);
    const after = viewOf(world);
    yield { world, start, commands, events, before, after };
    before = after;
  }
}

test("a view holds only entered rooms and lit monsters, and its ids have no gaps that would count the rest", () => {
  fc.assert(
    fc.property(games, (game) => {
      const seen = { rooms: new Set([0]), units: new Set() };
      for (const { after, events } of ticksOf(game)) {
        const heroes = after.units.filter((hero) => hero.class);
        for (const { room } of only("enter", events)) seen.rooms.add(room);
        for (const { id } of after.units) seen.units.add(id);
        deepStrictEqual(new Set(after.rooms.map(({ id }) => id)), seen.rooms);
        for (const monster of after.units.filter((other) => other.monster)) {
          const sightOf = (hero) => (after.rooms[monster.room].dark ? (hero.torch ? 5 : 2) : 99);
          ok(heroes.some((hero) => hero.room === monster.room && distance(hero, monster) <= sightOf(hero)));
        }
        const named = events.flatMap((event) => [event.unit, event.attacker, event.target].filter((id) => id >= 1000));
        ok(named.every((id) => seen.units.has(id)));
      }
      const made = [...seen.units].filter((id) => id >= 1000);
      expect(Math.max(999, ...made)).toBe(999 + made.length);
      expect(Math.max(...seen.rooms)).toBe(seen.rooms.size - 1);
    }),
    { numRuns: 25 },
  );
});

test("in a dungeon, applying any diff to the previous view gives the next, through both encodings", () => {
  fc.assert(
    fc.property(games, (game) => {
      const decoder = new FrameDecoder();
      let binary;
      let json;
      const [received, truth] = [[], []];
      for (const { before, after, events } of ticksOf(game)) {
        binary ??= applyFrame(null, decoder.decode(encodeSnapshot(before), null));
        json ??= applyFrame(null, throughJson(snapshotOf(before)));
        const diff = diffViews(before, after, events);
        const decoded = decoder.decode(encodeDiff(before, diff), binary);
        binary = applyFrame(binary, decoded);
        json = applyFrame(json, throughJson(diff));
        deepStrictEqual(decoded.events, events);
        received.push(binary, json);
        truth.push(after, after);
      }
      expectTrueViews(received, (_tick, index) => truth[index]);
    }),
    { numRuns: 15 },
  );
});

test("a dungeon saved and restored at every tick plays like one left alone", () => {
  fc.assert(
    fc.property(games, (game) => {
      let copy;
      let original;
      for (const { world, start, commands, events } of ticksOf(game)) {
        // The rules never change, and are most of a world's bytes.
        copy = start ?? { ...throughJson({ ...copy, rules: null }), rules: copy.rules };
        deepStrictEqual(step(copy, throughJson(commands)), events);
        original = world;
      }
      expect(copy).toEqual(original);
    }),
    { numRuns: 15 },
  );
});

test("however many rooms are found, the world's lists hold only the occupied ones, and views share the rest", () => {
  const heroes = partyOf(["rogue", "wizard"], true);
  const world = createWorld({ mode: "dungeon", seed: 1, rooms: 400, ruleset: HARMLESS, heroes });
  letBotsPlay(world, 3000);
  expect(world.rooms.length).toBeGreaterThan(20);
  const occupied = world.units.filter((hero) => hero.class).map(({ room }) => room);
  expect([...world.units, ...world.items].filter(({ room }) => !occupied.includes(room))).toEqual([]);
  const { rooms } = viewOf(world);
  step(
    world,
    [1, 2].map((id) => ({ type: "halt", unit: id })),
  );
  expect(viewOf(world).rooms).toBe(rooms);
});
