// Records the matches that pin a new RULES_VERSION: `npx tsx test/released/record.ts`. It never replaces a recording.

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { botCommands, createWorld, HERO_CLASSES, parseScenario, step, viewOf } from "../../shared/index.ts";
import { RULES_VERSION } from "../../shared/rules/world.ts";
import { hashOfMatch, recordingsFile, rowsOf } from "./recordings.ts";

const SCENARIO = "2 3\nLWD\nVVL\n4\nK 0 0\nR 0 2\nP 1 0\nW 1 2\n4\nRLRL\n__UU\nD__L\n_R__\n";

const SETUPS = {
  arena: { mode: "arena", seed: 11, durationTicks: 1000, heroes: bots(6) },
  "crowded arena": { mode: "arena", seed: 12, seats: 16, durationTicks: 650, heroes: bots(12) },
  "teams among rock": { mode: "arena", seed: 16, map: "random", teams: 2, durationTicks: 650, heroes: bots(6) },
  "one life": { mode: "arena", seed: 17, teams: 2, ruleset: "settings: { respawn: none }", heroes: bots(6) },
  ...Object.fromEntries(
    ["banner", "last-stand", "turf"].map((objective) => [
      objective,
      { mode: "arena", objective, seed: 18, map: "random", seats: 6, durationTicks: 500, heroes: bots(6) },
    ]),
  ),
  classic: { mode: "classic", seed: 13, heroes: bots(8) },
  scenario: { mode: "classic", seed: 0, scenario: parseScenario(SCENARIO).value },
  "built-in dungeon": { mode: "dungeon", seed: 14, durationTicks: 2000, heroes: bots(3) },
  "generated dungeon": { mode: "dungeon", seed: 15, rooms: 14, durationTicks: 2000, heroes: bots(4) },
};

/** What bots never do, by tick. */
const VISITS = {
  20: [{ type: "join", hero: { id: 50, name: "Late", class: "rogue" } }],
  30: [{ type: "move", unit: 50, dir: "N", seq: 1 }],
  45: [{ type: "look", unit: 50 }],
  60: [{ type: "setClass", unit: 1, class: "wizard" }],
  70: [{ type: "addCharacter", character: { name: "Orc", hp: 3000, xp: 0, weapon: "Club", damage: 90 } }],
  80: [{ type: "setBot", unit: 50, bot: true }],
  150: [{ type: "join", hero: { id: 51, name: "Fickle", class: "knight", bot: true, team: 1, player: "f" } }],
  230: [
    { type: "leave", unit: 51 },
    { type: "join", hero: { id: 52, name: "Heir", class: "wizard", bot: true, team: 1 } },
  ],
  260: [
    { type: "leave", unit: 52 },
    { type: "join", hero: { id: 53, name: "Fickle", class: "rogue", bot: true, team: 1, player: "f" } },
  ],
  400: [{ type: "leave", unit: 2 }],
};

function bots(count) {
  const classOf = (index) => HERO_CLASSES[index % HERO_CLASSES.length];
  return Array.from({ length: count }, (_, n) => ({ id: n + 1, name: `Bot ${n + 1}`, class: classOf(n), bot: true }));
}

function record(setup) {
  const world = createWorld(setup);
  const commands = [];
  const fields = {};
  while (!world.over) {
    commands.push([...botCommands(viewOf(world)), ...(VISITS[world.tick] ?? [])]);
    const events = step(world, commands.at(-1));
    for (const [kind, row] of rowsOf(viewOf(world), events)) fields[kind] ??= Object.keys(row);
  }
  return {
    setup,
    world: createWorld(setup),
    commands,
    fields,
    hash: hashOfMatch(createWorld(setup), commands, fields),
  };
}

const recordings = Object.entries(SETUPS).map(([name, setup]) => ({ name, ...record(setup) }));
writeFileSync(recordingsFile(RULES_VERSION), gzipSync(JSON.stringify(recordings)), { flag: "wx" });
console.table(recordings.map(({ name, commands, hash }) => ({ name, ticks: commands.length, hash })));
