import { parseDungeon } from "../../../../shared/formats/dungeon.ts";
import { createWorld } from "../../../../shared/match/create.ts";
import { step } from "../../../../shared/match/step.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { dungeonBotCommands } from "../../../../shared/modes/dungeon/bots.ts";

const NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];

/** The text of a dungeon file. Rooms get ids from 1, and texts unless they bring their own. */
export function fileOf(rooms) {
  return JSON.stringify({
    rooms: rooms.map((room, index) => ({ id: index + 1, name: `Room ${index + 1}`, description: "Bare.", ...room })),
  });
}

export function dungeonOf(rooms) {
  const result = parseDungeon(fileOf(rooms));
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Heroes by their classes, with ids from 1. */
export function partyOf(classes, bot = false) {
  return classes.map((heroClass, index) => ({ id: index + 1, name: NAMES[index], class: heroClass, bot }));
}

/** A world after its first tick, in which the party arrives. */
export function delve(rooms, classes = ["knight"], seed = 1, setup = {}) {
  const world = createWorld({ mode: "dungeon", seed, dungeon: dungeonOf(rooms), heroes: partyOf(classes), ...setup });
  const arrival = step(world);
  return { world, arrival, hero: world.units[0], friend: world.units[1] };
}

/** Repeats the commands until an event of the type, and returns all events up to it. */
export function until(world, type, ...commands) {
  const events = [];
  for (let ticks = 0; !events.some((event) => event.type === type); ticks++) {
    if (ticks === 500) throw new Error(`No ${type} came.`);
    events.push(...step(world, commands));
  }
  return events;
}

export function walk(exit, unit = 1) {
  return { type: "walk", unit, exit };
}

export function goTo({ row, col }, unit = 1) {
  return { type: "goto", unit, row, col };
}

export function monsterIn({ units }) {
  return units.find((unit) => unit.monster);
}

/** Lets the bots play until the game is over or the ticks are up, and returns every event. */
export function letBotsPlay(world, ticks, commandsOf = () => []) {
  const events = [];
  for (let tick = 0; tick < ticks && !world.over; tick++) {
    events.push(...step(world, [...dungeonBotCommands(viewOf(world)), ...commandsOf()]));
  }
  return events;
}

/** House rules under which any party wins every fight at once. */
export const HARMLESS = { dungeon: { difficulties: { normal: { hp: 0.01, damage: 0 } } } };

/** Fells every monster in the first hero's room, by that hero's hand. */
export function clearRoom(world) {
  const [hero] = world.units;
  const pack = world.units.filter((unit) => unit.monster && unit.hp > 0);
  return pack.flatMap((monster) => {
    Object.assign(monster, { hp: 1, row: hero.row, col: hero.col, stepAt: world.tick + 100 });
    return until(world, "death");
  });
}
