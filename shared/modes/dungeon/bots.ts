import { isDue } from "../../bots/outlook.ts";
import type { Command } from "../../rules/commands.ts";
import { hasEscaped, threshold } from "../../rules/doors.ts";
import { DIRECTIONS, type Direction, distance, type Place } from "../../rules/grid.ts";
import { hasUseFor } from "../../rules/items.ts";
import type { Order } from "../../rules/orders.ts";
import type { RoomView, UnitView, View } from "../../rules/view.ts";
import { findById, type Item, isAlive, tilesOf } from "../../rules/world.ts";
import { heroesInside } from "./state.ts";

const THINK_TICKS = 3;
/** A way through the rooms is searched for on arriving in one, and otherwise only this often. */
const TRAVEL_TICKS = 3 * THINK_TICKS;
const COMPANION_STEPS = 2;
/** A bot that leads takes no door while anybody with it has less than this share of their HP. */
const RESTED_SHARE = 0.9;

/** This tick's commands for a dungeon's bots. They follow the people in the party, and explore when there are none. */
export function dungeonBotCommands(view: View): Command[] {
  const party = heroesInside(view);
  return party
    .filter((hero) => hero.bot && isAlive(hero) && (view.tick + hero.id) % THINK_TICKS === 0)
    .flatMap((bot) => ordersFor(view, party, bot).map((order) => ({ ...order, unit: bot.id })));
}

function ordersFor(view: View, party: readonly UnitView[], bot: UnitView): Order[] {
  const foe = nearestHere(bot, view.units, (unit) => unit.team !== bot.team && isAlive(unit));
  if (foe) return [goTo(foe), { type: "strike" }, ...skillOrders(view, bot)];
  const errand =
    nearestHere(bot, party, (hero) => !isAlive(hero)) ??
    nearestHere(bot, view.items, (item) => wants(party, bot, item));
  if (errand) return [goTo(errand)];

  const standing = party.filter(isAlive);
  const leader = standing.find((hero) => !hero.bot) ?? standing[0] ?? bot;
  if (leader !== bot && leader.room === bot.room) return [goTo(distance(bot, leader) > COMPANION_STEPS ? leader : bot)];
  const mustRest = standing.some((hero) => hero.room === bot.room && hero.hp < hero.maxHp * RESTED_SHARE);
  if (leader === bot && mustRest) return [goTo(bot)];
  if (!isTimeToTravel(view, bot)) return [];
  const sought = leader === bot ? party.filter((hero) => !isAlive(hero)) : [leader];
  const exit = doorToward(view, bot, sought) ?? doorOnward(view, bot);
  return exit ? [{ type: "walk", exit }] : [];
}

function skillOrders(view: View, bot: UnitView): Order[] {
  return view.match.rules.skills && isDue(view, bot.skillAt) ? [{ type: "skill" }] : [];
}

function goTo({ row, col }: Place): Order {
  return { type: "goto", row, col };
}

function nearestHere<T extends Place>(bot: UnitView, all: readonly T[], matches: (one: T) => boolean): T | undefined {
  return all
    .filter((one) => one.room === bot.room && matches(one))
    .sort((a, b) => distance(bot, a) - distance(bot, b))[0];
}

/** People have first pick, and all the treasure. */
function wants(party: readonly UnitView[], bot: UnitView, item: Item): boolean {
  return hasUseFor(bot, item) && !party.some((hero) => !hero.bot && isAlive(hero) && hasUseFor(hero, item));
}

function isTimeToTravel(view: View, bot: UnitView): boolean {
  if ((view.tick + bot.id) % TRAVEL_TICKS === 0) return true;
  return DIRECTIONS.some((side) => distance(bot, threshold(tilesOf(view, bot), side)) === 0);
}

function doorToward(view: View, bot: UnitView, heroes: readonly UnitView[]): Direction | undefined {
  return heroes.length > 0 ? firstDoor(view, bot, (to) => heroes.some(({ room }) => room === to)) : undefined;
}

/** Toward the way out once it is known, which a hero outside proves. Until then, toward the nearest unopened door. */
function doorOnward(view: View, bot: UnitView): Direction | undefined {
  const here = findById(view.rooms, bot.room)?.exits ?? {};
  const isKnown = Object.values(here).includes("exit") || view.units.some(hasEscaped);
  return (
    (isKnown ? firstDoor(view, bot, (to) => to === "exit") : undefined) ??
    firstDoor(view, bot, (to) => typeof to === "string")
  );
}

/** The door of the bot's room that starts the shortest known way to a door that is sought. */
function firstDoor(
  view: View,
  bot: UnitView,
  isSought: (to: RoomView["exits"][Direction]) => boolean,
): Direction | undefined {
  const firstDoors = new Map<number, Direction | undefined>([[bot.room, undefined]]);
  for (const [room, first] of firstDoors) {
    const exits = findById(view.rooms, room)?.exits ?? {};
    for (const side of DIRECTIONS) {
      const to = exits[side];
      if (isSought(to)) return first ?? side;
      if (typeof to === "number" && !firstDoors.has(to)) firstDoors.set(to, first ?? side);
    }
  }
  return undefined;
}
