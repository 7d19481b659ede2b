// The players' orders, recorded from normal bots before anything is measured, so that the load need not think.
//
// A live match drifts from its recording as soon as one order falls into another tick. So the orders are made to lead
// to a fight wherever the heroes have got to: a walk names a tile and not a direction, a strike names no target, and
// two enemies who were close together are sent to the same tile.

import { botCommands, createWorld, distance, step, viewOf } from "../../../dist/shared/index.js";
import { diceFromSeed, roll } from "../../../dist/shared/rules/random.js";
import { addToTally, emptyTally } from "./fighting.js";
import { heroesUpTo } from "./players.js";
import { MATCHES, setupOf, TICK_MS, TICK_RATE } from "./scenarios.js";

/** How often a normal bot thinks. */
const THOUGHT_TICKS = 6;
const MEETING_STEPS = 2;
/** As a share of a hero's HP. */
const HEALED_BELOW = 0.3;

const recorded = new Map();

/** The matches that a shape's sessions play in turn. Every server gets the same ones. */
export function matchesFor({ sessions, players }, seconds) {
  return Array.from({ length: Math.min(sessions, MATCHES) }, (_, index) => {
    const key = [index, players, seconds].join();
    if (!recorded.has(key)) recorded.set(key, record(setupOf(index, players, seconds), seconds * TICK_RATE));
    return recorded.get(key);
  });
}

function record(setup, ticks) {
  return { setup, scripts: scriptsOf(setup, ticks), botTallies: botTalliesOf(setup, ticks) };
}

function worldOfBots(setup) {
  return createWorld({ ...setup, heroes: heroesUpTo(setup.seats).map((hero) => ({ ...hero, bot: true })) });
}

/** How much real bots have fought in this match, by each tick. */
function botTalliesOf(setup, ticks) {
  const world = worldOfBots(setup);
  const tallies = [emptyTally()];
  while (world.tick < ticks) {
    const events = step(world, botCommands(viewOf(world)));
    tallies.push(addToTally(tallies.at(-1), { events, units: world.units }));
  }
  return tallies;
}

/** Each player's orders, with their times since the start. Each has a moment of its own within its tick. */
function scriptsOf(setup, ticks) {
  const world = worldOfBots(setup);
  const dice = diceFromSeed(setup.seed);
  const scripts = world.units.map(() => []);
  while (world.tick < ticks) {
    // A hero who fell here would give no orders, and then come back far from where the live one is.
    for (const hero of world.units) if (hero.hp > 0 && hero.hp < HEALED_BELOW * hero.maxHp) hero.hp = hero.maxHp;
    const commands = botCommands(viewOf(world));
    for (const { unit, ...order } of forLiveMatch(commands, world)) {
      scripts[unit - 1].push({ atMs: (world.tick + roll(dice)) * TICK_MS, order });
    }
    step(world, commands);
  }
  return scripts.map((script) => script.sort((a, b) => a.atMs - b.atMs));
}

function forLiveMatch(commands, { tick, units }) {
  const meetings = units.flatMap((hero) => {
    if ((tick + hero.id) % THOUGHT_TICKS !== 0) return [];
    const foe = units.find((other) => other.team !== hero.team && distance(hero, other) <= MEETING_STEPS);
    if (!foe) return [];
    const { row, col } = foe.id < hero.id ? foe : hero;
    return [{ type: "goto", unit: hero.id, row, col }];
  });
  const kept = commands.filter(({ type, unit }) => type !== "goto" || !meetings.some((walk) => walk.unit === unit));
  return [...meetings, ...kept.map(({ target, ...command }) => command)];
}
