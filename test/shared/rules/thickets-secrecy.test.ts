import { expect, test } from "vitest";
import {
  botCommands,
  createWorld,
  diffViews,
  encodeDiff,
  encodeSnapshot,
  HERO_CLASSES,
  SPECTATORS,
  step,
  viewOf,
} from "../../../shared/index.ts";
import { OBJECTIVE_NAMES } from "../../../shared/modes/arena/objectives/all.ts";
import { diceFromSeed, pick, roll, rollBelow } from "../../../shared/rules/random.ts";
import { suits } from "../../../shared/rules/relics.ts";
import { botsOf } from "../stage.ts";

// Two worlds get the same commands, except that one hero creeps about a thicket in two different ways. Until it gives
// itself away or an enemy sees in, everybody else must be sent the same.

const [ROWS, COLS] = [15, 21];
const THICKET = { row: 5, col: 8, side: 5 };
const isInThicket = (row, col) => [row - THICKET.row, col - THICKET.col].every((at) => at >= 0 && at < THICKET.side);
const MAP = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: COLS }, (_, col) => (isInThicket(row, col) ? "T" : "LVWD"[(col >> 2) % 4])).join(""),
);
const SEEDS = Array.from({ length: 18 }, (_, index) => index + 1);
const TICKS = 60;
const NAME = "Creeper";
const BOW = { name: "Bow", damage: 100, reach: 6, cooldownTicks: 5 };
/** So quick that pay, lava, new rounds and offers of relics all come within the test. */
const QUICK = { windupTicks: 2, cooldownTicks: 10 };
const RULESET = {
  settings: {
    stepTicks: 1,
    respawn: { afterTicks: 2, shieldTicks: 2 },
    relics: { chooseTicks: 5 },
    turf: { payEveryTicks: 5 },
    "last-stand": { roundTicks: 50, pauseTicks: 2 },
  },
  skills: { rampart: QUICK, wildfire: QUICK, overgrow: QUICK, quicksand: QUICK, haunt: QUICK },
};

/** Hero 1 has just hidden. Of the others, who start along the edges, two are bots. Each has a relic. */
function startOf(objective, seed) {
  const heroes = botsOf(6).map((hero) => ({ ...hero, bot: hero.id > 4, name: hero.id === 1 ? NAME : hero.name }));
  const setup = { objective, seed, map: MAP, teams: [0, 2, 3][seed % 3], durationTicks: 2 * TICKS, ruleset: RULESET };
  const world = createWorld({ mode: "arena", ...setup, heroes });
  const dice = diceFromSeed(seed);
  for (const unit of world.units) {
    const place = unit.id === 1 ? { row: 7, col: 10 } : { row: unit.id % 2 ? 1 : ROWS - 2, col: 3 * unit.id };
    const own = Object.keys(world.rules.relics).filter((name) => suits(world.rules, unit, name));
    Object.assign(unit, place, {
      relics: [pick(dice, own)],
      weapon: BOW,
      lastSeenRow: place.row,
      lastSeenCol: place.col,
    });
  }
  step(world);
  return world;
}

function creeperOf(world) {
  return world.units.find((unit) => unit.name === NAME);
}

function creep(dice, world) {
  const creeper = creeperOf(world);
  if (!creeper || roll(dice) < 0.6) return [];
  const [row, col] = [THICKET.row + rollBelow(dice, THICKET.side), THICKET.col + rollBelow(dice, THICKET.side)];
  return [{ type: "goto", unit: creeper.id, row, col, seq: creeper.seq + 1 }];
}

/** What people and the host do in a tick. */
function commandsOf(dice, world) {
  const creeper = creeperOf(world);
  const id = 10 + world.tick;
  const unit = 2 + rollBelow(dice, 3);
  const tile = { row: rollBelow(dice, ROWS), col: rollBelow(dice, COLS) };
  const often = [
    { type: "goto", unit, ...tile, row: pick(dice, [1, 2, ROWS - 3]) },
    { type: "strike", unit },
    { type: "strike", unit, target: creeper?.id ?? 0 },
    { type: "skill", unit },
    { type: "skill", unit, ...tile },
    { type: "skill", slot: 2, unit },
    { type: "skill", slot: 2, unit, ...tile },
  ];
  const seldom = [
    { type: "join", hero: { id, name: `Late ${id}`, class: pick(dice, HERO_CLASSES) } },
    { type: "addCharacter", character: { name: `Orc ${id}`, hp: 500, xp: 0, weapon: "Club", damage: 50 } },
    creeper
      ? { type: "leave", unit: creeper.id }
      : { type: "join", hero: { id, name: NAME, class: "knight", team: 1 } },
  ];
  return roll(dice) < 0.15 ? [pick(dice, seldom)] : [pick(dice, often)];
}

function isGivenAway(world) {
  const creeper = creeperOf(world);
  if (!creeper) return false;
  return !creeper.hidden || world.sightings.some(({ unit, inSight }) => unit === creeper.id && inSight);
}

/** A bot on the hidden hero's team knows where it is, and may go by that. Its orders are given to both worlds alike. */
function isFriends({ units }, command) {
  return units.find(({ id }) => id === command.unit).team === 1;
}

/** Plays one tick, and returns all that the spectators and each of these teams are sent of it. */
function sentIn(world, commands, teams, show) {
  const before = teams.map((team) => show(world, team));
  const events = step(world, [...botCommands(viewOf(world)).filter((one) => !isFriends(world, one)), ...commands]);
  return teams.map((team, index) => {
    const view = show(world, team);
    const diff = diffViews(before[index], view, events);
    // The rules and the map are long, and the diff would show a change in them.
    const { match: _match, rooms: _rooms, thickets: _thickets, ...tables } = view;
    const bytes = world.tick % 20 === 0 ? encodeSnapshot(view) : encodeDiff(before[index], diff);
    return JSON.stringify([team, tables, diff, Buffer.from(bytes).toString("hex")]);
  });
}

/** Compares the two worlds of a seed, and returns the commands and events of the ticks in which the hero's place differed. */
function compareWorlds(objective, seed, show) {
  const worlds = [startOf(objective, seed), startOf(objective, seed)];
  const secretDice = [diceFromSeed(-seed), diceFromSeed(-seed - 1000)];
  const dice = diceFromSeed(seed);
  const teams = [SPECTATORS, ...new Set(worlds[0].units.slice(1, 5).map((unit) => unit.team))].filter((n) => n !== 1);
  const covered = [];
  for (let tick = 0; tick < TICKS; tick++) {
    const commands = commandsOf(dice, worlds[0]);
    const friends = botCommands(viewOf(worlds[0])).filter((one) => isFriends(worlds[0], one));
    const faller = roll(dice) < 0.15 ? 1 + rollBelow(dice, 4) : null;
    const isApart = new Set(worlds.map(creeperOf).map((hero) => `${hero?.row},${hero?.col}`)).size > 1;
    const [first, second] = worlds.map((world, index) => {
      const fallen = world.units.find((unit) => unit.id === 1 + faller && unit.name !== NAME);
      if (fallen) fallen.hp = 0;
      return sentIn(world, [...friends, ...creep(secretDice[index], world), ...commands], teams, show);
    });
    if (worlds.some(isGivenAway)) break;
    expect(second, `${objective}, seed ${seed}, tick ${worlds[0].tick}`).toEqual(first);
    if (!isApart) continue;
    covered.push(...commands.map(({ type, slot }) => (slot ? "second skill" : type)), ...(faller ? ["respawn"] : []));
    if (worlds[0].units.some(({ offer }) => offer.length > 0)) covered.push("offer");
  }
  return covered;
}

test("in every objective, two worlds that differ only in a hidden hero's steps send everybody else the same", () => {
  const covered = OBJECTIVE_NAMES.flatMap((objective, index) =>
    SEEDS.flatMap((seed) => compareWorlds(objective, seed + 100 * index, viewOf)),
  );
  for (const type of ["goto", "strike", "skill", "second skill", "offer", "join", "leave", "addCharacter", "respawn"]) {
    expect(covered.filter((one) => one === type).length, type).toBeGreaterThan(10);
  }
});

test.each(["row", "seq"])("that comparison fails for a view which gives away the hero's %s", (field) => {
  const leaky = (world, team) => {
    const view = viewOf(world, team);
    return { ...view, units: view.units.map((unit, index) => ({ ...unit, [field]: world.units[index][field] })) };
  };
  expect(() => SEEDS.flatMap((seed) => compareWorlds("shrine", seed, leaky))).toThrow(/seed \d+, tick \d+/);
});
