import { HERO_CLASSES, HEROES } from "../../shared/content/heroes.ts";
import { createWorld } from "../../shared/match/create.ts";
import { step } from "../../shared/match/step.ts";
import { maxHpAt, xpForLevel } from "../../shared/rules/progression.ts";

/**
 * A world on a map of the test's own, with no items or shrines and no end. A hero is its class's letter, its row and
 * its column, and any fields to set. Ids count from 1.
 */
export function stage(mode, tiles, ...heroes) {
  return stageSetup({ mode }, tiles, ...heroes);
}

/** The same, with house rules or teams. */
export function stageSetup(setup, tiles, ...heroes) {
  const { mode } = setup;
  const entrants = heroes.map(([letter], index) => ({
    id: index + 1,
    name: `Hero ${index + 1}`,
    class: HERO_CLASSES.find((name) => HEROES[name].letter === letter),
  }));
  // The mode's own map is thrown away, so the smallest will do.
  const seats = Math.max(2, heroes.length);
  const world = createWorld({ seats, ...setup, seed: 1, durationTicks: null, heroes: entrants });
  // An empty script keeps a classic match going when one hero is left.
  Object.assign(world, { rooms: [{ id: 0, tiles }], items: [], shrines: [], script: mode === "classic" ? [] : null });
  world.units.forEach((unit, index) => {
    const [, row = 0, col = 0, fields = {}] = heroes[index];
    const level = fields.level ?? 0;
    const maxHp = fields.maxHp ?? maxHpAt(world.rules, unit.class, level);
    const xp = xpForLevel(world.rules.settings, level);
    Object.assign(unit, { row, col, hp: maxHp, maxHp, xp, shieldedUntil: 0 }, fields);
  });
  return world;
}

/** Plays some ticks, giving the commands in the first. Each event is marked with its tick. */
export function play(world, ticks, ...commands) {
  return Array.from({ length: ticks }, (_, index) =>
    step(world, index === 0 ? commands : []).map((event) => ({ ...event, tick: world.tick })),
  ).flat();
}

/** What `read` gives after each of some ticks. */
export function trace(world, ticks, read, ...commands) {
  return Array.from({ length: ticks }, (_, index) => {
    step(world, index === 0 ? commands : []);
    return read();
  });
}

export function only(type, events, fields = {}) {
  return events.filter((event) => Object.entries({ type, ...fields }).every(([key, value]) => event[key] === value));
}

export function ticksOf(events) {
  return events.map((event) => event.tick);
}

export function damageOf(events) {
  return events.map((event) => event.damage);
}

export function move(unit, dir) {
  return { type: "move", unit, dir };
}

/** A press and its release, within one tick. */
export function tap(unit, dir) {
  return [move(unit, dir), move(unit, null)];
}

export function ground(letter, rows, cols) {
  return Array.from({ length: rows }, () => letter.repeat(cols));
}

/** Fields for a hero who outlasts the test. */
export const STURDY = { maxHp: 100_000 };

/** Entrants as the server makes them: classes dealt out by id. */
export function botsOf(count) {
  return Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    name: `Bot ${index + 1}`,
    class: HERO_CLASSES[index % HERO_CLASSES.length],
    bot: true,
  }));
}
