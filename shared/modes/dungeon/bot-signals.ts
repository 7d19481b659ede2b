import { callFor, heed } from "../../bots/signals.ts";
import type { Order } from "../../rules/orders.ts";
import type { UnitView, View } from "../../rules/view.ts";
import { isAlive, tilesOf } from "../../rules/world.ts";
import { goSafely } from "./bot-fight.ts";
import { wayToRoom } from "./bot-travel.ts";
import { threshold } from "./doors.ts";

/** A bot's orders, with their walk changed if the party's signals ask for that. */
export function heedSignals(view: View, party: readonly UnitView[], bot: UnitView, orders: Order[]): Order[] {
  const { signals } = view;
  if (signals.length === 0) return orders;
  const tiles = tilesOf(view, bot);
  const foes = view.units.filter((unit) => unit.room === bot.room && unit.team !== bot.team && isAlive(unit));
  const call = callFor(bot, signals, party);
  // It finishes its own fight before it answers a call from another room.
  const isCalledAway = call && call.room !== bot.room && foes.length === 0;
  const way = isCalledAway && wayToRoom(view, bot.room, ({ id }) => id === call.room);
  const others = orders.filter(({ type }) => type !== "goto" && type !== "walk");
  const walk: Order | undefined = way ? { type: "walk", exit: way.first } : orders.find((one) => !others.includes(one));
  const goal = walk?.type === "walk" ? threshold(tiles, walk.exit) : walk?.type === "goto" ? walk : bot;
  // What a friend is on the way to is left to them, and the bot has nowhere else to be.
  const situation = { me: bot, tiles, signals, friends: party, foes, goal, otherGoals: [bot], stride: 1 };
  const heeded = heed({ ...situation, mayGo: () => true });
  if (heeded) return [...others, goSafely(view, bot, heeded)];
  return way && walk ? [...others, walk] : orders;
}
