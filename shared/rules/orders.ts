import { z } from "zod";
import type { HeroClass } from "../content/heroes.ts";
import { RELIC_NAMES } from "../content/relics.ts";
import { EMOTE_NAMES, SIGNAL_NAMES } from "../content/signals.ts";
import { SLOTS } from "./aim.ts";
import { DIRECTIONS, MAX_SIDE } from "./grid.ts";
import { takeRelic } from "./relics.ts";
import { hold, walkTo } from "./routes.ts";
import { hasClass } from "./ruleset.ts";
import { putSignal, showEmote } from "./signals.ts";
import { castSkill } from "./skills.ts";
import type { Tick } from "./tick.ts";
import type { Unit } from "./world.ts";

const count = z.int32().min(0);
const coordinate = z.int().min(0).max(MAX_SIDE);
const direction = z.enum(DIRECTIONS);

/** Whether a session has this class is for its rules to say. */
export const CLASS_NAME: z.ZodType<HeroClass> = z.string().max(100);

/** The fields of an order, and what it does. */
export interface OrderRule<Fields extends z.ZodRawShape = z.ZodRawShape> {
  fields: Fields;
  carryOut(tick: Tick, hero: Unit, order: z.infer<z.ZodObject<Fields>>): void;
}

export function orderRule<Fields extends z.ZodRawShape>(
  fields: Fields,
  carryOut: OrderRule<Fields>["carryOut"],
): OrderRule<Fields> {
  return { fields, carryOut };
}

/** What a player may ask of their own hero in any mode. The types of orders, and their validation, follow from this table. */
export const ORDERS = {
  move: orderRule({ dir: direction.nullable(), seq: count.optional() }, (_tick, hero, { dir, seq }) => {
    hero.seq = seq ?? hero.seq;
    hold(hero, dir);
  }),
  goto: orderRule({ row: coordinate, col: coordinate, seq: count.optional() }, ({ world, mode }, hero, order) => {
    hero.seq = order.seq ?? hero.seq;
    walkTo(world, hero, order, mode.hazards?.(world, hero.room));
  }),
  strike: orderRule({ target: count.optional() }, (tick, hero, { target }) => {
    tick.strikes.set(hero, target ?? null);
  }),
  skill: orderRule(
    { slot: z.literal(SLOTS).optional(), row: coordinate.optional(), col: coordinate.optional() },
    (tick, hero, { slot, row, col }) => {
      castSkill(tick, hero, slot === 2 ? 2 : 1, row === undefined || col === undefined ? null : { row, col });
    },
  ),
  takeRelic: orderRule({ relic: z.enum(RELIC_NAMES) }, (tick, hero, { relic }) => takeRelic(tick, hero, relic)),
  setClass: orderRule({ class: CLASS_NAME }, ({ world }, hero, order) => {
    if (hasClass(world.rules, order.class)) hero.nextClass = order.class;
  }),
  signal: orderRule({ signal: z.enum(SIGNAL_NAMES), row: coordinate, col: coordinate }, (tick, hero, order) =>
    putSignal(tick, hero, order.signal, order),
  ),
  emote: orderRule({ emote: z.enum(EMOTE_NAMES) }, (tick, hero, { emote }) => showEmote(tick, hero, emote)),
};

/** An order without fields is only its type. */
export type OrdersOf<Rules extends Record<string, OrderRule>> = {
  [Type in keyof Rules]: { type: Type } & (keyof Rules[Type]["fields"] extends never
    ? unknown
    : Parameters<Rules[Type]["carryOut"]>[2]);
};

/** modes/orders.ts adds those that only one mode has. */
export interface OrdersByType extends OrdersOf<typeof ORDERS> {}

export type Order = OrdersByType[keyof OrdersByType];

export function carryOut(tick: Tick, hero: Unit, order: Order): void {
  const rules: Readonly<Record<string, OrderRule>> = Object.hasOwn(ORDERS, order.type)
    ? ORDERS
    : (tick.mode.orders ?? {});
  if (Object.hasOwn(rules, order.type)) rules[order.type]?.carryOut(tick, hero, order);
}
