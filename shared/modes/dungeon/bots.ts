import { whim } from "../../bots/outlook.ts";
import type { Command } from "../../rules/commands.ts";
import { centreOf, DIRECTIONS, distance, type Place, type Tile } from "../../rules/grid.ts";
import type { Order } from "../../rules/orders.ts";
import { monsterOf } from "../../rules/ruleset.ts";
import type { RoomView, UnitView, View } from "../../rules/view.ts";
import { findById, type Item, isAlive, tilesOf } from "../../rules/world.ts";
import { fightOrders, goTo } from "./bot-fight.ts";
import { LEVELS } from "./bot-levels.ts";
import { heedSignals } from "./bot-signals.ts";
import { isUnswept, type Way, wayOnward, wayOut, wayTo, wayToRoom } from "./bot-travel.ts";
import { hasEscaped, threshold } from "./doors.ts";
import { hasUseFor } from "./items.ts";
import { heroesInside } from "./state.ts";

const THINK_TICKS = 3;
/** A way through the rooms is searched for on arriving in one, and otherwise only this often. */
const TRAVEL_TICKS = 3 * THINK_TICKS;
const COMPANION_STEPS = 2;
/** A bot that leads takes no door while anybody with it would heal to this share of their HP by waiting. */
const RESTED_SHARE = 0.9;
/** A bot spends its rest at a camp below this share of its HP, and goes back so many doors for one. */
const CAMP = { below: 0.6, doors: 2 };

/** This tick's commands for a dungeon's bots. They follow the people in the party, and explore when there are none. */
export function dungeonBotCommands(view: View): Command[] {
  const party = heroesInside(view);
  return party
    .filter((hero) => hero.bot && isAlive(hero) && (view.tick + hero.id) % THINK_TICKS === 0)
    .flatMap((bot) => {
      const orders = heedSignals(view, party, bot, ordersFor(view, party, bot));
      return [...relicOrders(view, bot), ...orders].map((order) => ({ ...order, unit: bot.id }));
    });
}

function relicOrders(view: View, bot: UnitView): Order[] {
  const relic = bot.offer[Math.floor(whim(bot, view.tick) * bot.offer.length)];
  return relic ? [{ type: "takeRelic", relic }] : [];
}

function ordersFor(view: View, party: readonly UnitView[], bot: UnitView): Order[] {
  const peopleHaveLeft = party.every((hero) => hero.bot) && view.units.some((hero) => !hero.bot && hasEscaped(hero));
  const foes = view.units.filter((unit) => unit.room === bot.room && unit.team !== bot.team && isAlive(unit));
  const out = peopleHaveLeft && !foes.some((foe) => guards(view, foe)) && wayOut(view, bot.room);
  if (out) return [{ type: "walk", exit: out.first }];
  if (foes.length > 0) return fightOrders(view, party, bot, foes);

  const orders = peaceOrders(view, party, bot);
  const isMoving = orders.some((order) => order.type !== "goto" || distance(order, bot) > 0);
  return LEVELS[bot.botLevel].wary && isMoving && isTimeToTravel(view, bot) ? [{ type: "look" }, ...orders] : orders;
}

function guards({ match }: View, foe: UnitView): boolean {
  return monsterOf(match.rules, foe)?.tactic === "guard";
}

function peaceOrders(view: View, party: readonly UnitView[], bot: UnitView): Order[] {
  const errand = errandOf(view, party, bot);
  if (errand) return [goTo(errand)];
  const standing = party.filter(isAlive);
  const leader = standing.find((hero) => !hero.bot) ?? standing[0] ?? bot;
  if (leader === bot) return leadOrders(view, party, bot);
  if (leader.room === bot.room) return [goTo(distance(bot, leader) > COMPANION_STEPS ? leader : bot)];
  if (!isTimeToTravel(view, bot)) return [];
  return walk(wayToRoom(view, bot.room, ({ id }) => id === leader.room) ?? wayOnward(view, bot));
}

function leadOrders(view: View, party: readonly UnitView[], bot: UnitView): Order[] {
  const room = roomOf(view, bot);
  if (isUnswept(room)) return [goTo(centreOf(room.tiles))];
  if (!isTimeToTravel(view, bot)) return [];
  const standing = party.filter(isAlive);
  const here = standing.filter((hero) => hero.room === bot.room);
  if (here.some((hero) => errandOf(view, party, hero))) return [goTo(bot)];
  const fallen = party.filter((hero) => !isAlive(hero));
  const isWanted = (other: RoomView): boolean => other !== room && here.some((hero) => wantsCamp(view, hero, other));
  const detour =
    (fallen.length > 0 ? wayToRoom(view, bot.room, ({ id }) => fallen.some((hero) => hero.room === id)) : undefined) ??
    wayTo(view, bot.room, ({ to, doors }) => doors <= CAMP.doors && typeof to === "object" && isWanted(to));
  if (detour) return walk(detour);
  const way = wayOnward(view, bot);
  if (way?.to === "exit" && way.doors === 1) return walk(way);
  const isComing = (hero: UnitView): boolean => !!wayToRoom(view, hero.room, (other) => other === room);
  const mustWait = standing.some((hero) => (hero.room === bot.room ? isHealing(view, hero) : isComing(hero)));
  return mustWait ? [goTo(bot)] : walk(way);
}

/** What a bot has to do in its room, with no enemy in sight. */
function errandOf(view: View, party: readonly UnitView[], bot: UnitView): Tile | undefined {
  const room = roomOf(view, bot);
  return (
    nearestHere(bot, party, (hero) => !isAlive(hero)) ??
    nearestHere(bot, view.items, (item) => wants(view, party, bot, item)) ??
    (room.camp && wantsCamp(view, bot, room) ? room.camp : undefined)
  );
}

function nearestHere<T extends Place>(bot: UnitView, all: readonly T[], matches: (one: T) => boolean): T | undefined {
  return all
    .filter((one) => one.room === bot.room && matches(one))
    .sort((a, b) => distance(bot, a) - distance(bot, b))[0];
}

/** The people in the room have first pick, and while any stands, all the treasure. A potion is for whoever has fewest. */
function wants({ match: { rules } }: View, party: readonly UnitView[], bot: UnitView, item: Item): boolean {
  if (!hasUseFor(rules, bot, item)) return false;
  const rivals = party.filter((hero) => isAlive(hero) && hasUseFor(rules, hero, item));
  if (item.kind === "key") return true;
  if (item.kind === "treasure") return rivals.every((hero) => hero.bot);
  const comesFirst = (hero: UnitView): boolean => !hero.bot || (item.kind === "potion" && hero.potions < bot.potions);
  return !rivals.some((hero) => hero.room === bot.room && comesFirst(hero));
}

/** Before a lock that the party can open, any wound is worth the rest. */
function wantsCamp({ match }: View, hero: UnitView, { id, camp, locks }: RoomView): boolean {
  if (!camp || camp.rested.includes(hero.id)) return false;
  const isLastStop = id === hero.room && Object.values(locks).some((key) => match.keys.includes(key));
  return hero.hp < hero.maxHp * (isLastStop ? RESTED_SHARE : CAMP.below);
}

function isHealing({ match }: View, { hp, maxHp }: UnitView): boolean {
  const { share = 0, upTo = 1 } = match.rules.settings.healing ?? {};
  return Math.round(maxHp * share) > 0 && hp < Math.floor(maxHp * Math.min(upTo, RESTED_SHARE));
}

function isTimeToTravel(view: View, bot: UnitView): boolean {
  if ((view.tick + bot.id) % TRAVEL_TICKS === 0) return true;
  return DIRECTIONS.some((side) => distance(bot, threshold(tilesOf(view, bot), side)) === 0);
}

function roomOf(view: View, hero: UnitView): RoomView {
  return findById(view.rooms, hero.room) as RoomView;
}

function walk(way: Way | undefined): Order[] {
  return way ? [{ type: "walk", exit: way.first }] : [];
}
