import { z } from "zod";
import type { HeroClass } from "../content/heroes.ts";
import { RELIC_NAMES } from "../content/relics.ts";
import { DIRECTIONS, MAX_SIDE } from "./grid.ts";
import { hold, walkTo, walkToDoor } from "./routes.ts";
import { hasClass } from "./ruleset.ts";
import { castSkill } from "./skills.ts";
import type { Tick } from "./tick.ts";
import { DROPPED_KINDS, type Unit } from "./world.ts";

const count = z.int32().min(0);
const coordinate = z.int().min(0).max(MAX_SIDE);
const direction = z.enum(DIRECTIONS);

/** Whether a session has this class is for its rules to say. */
export const CLASS_NAME: z.ZodType<HeroClass> = z.string().max(100);

interface Entry<Fields extends z.ZodRawShape> {
  fields: Fields;
  carryOut(tick: Tick, hero: Unit, order: z.infer<z.ZodObject<Fields>>): void;
}

function entry<Fields extends z.ZodRawShape>(fields: Fields, carryOut: Entry<Fields>["carryOut"]): Entry<Fields> {
  return { fields, carryOut };
}

/** What a player may ask of their own hero. The types of orders, and their validation, follow from this table. */
const ORDERS = {
  move: entry({ dir: direction.nullable(), seq: count.optional() }, (_tick, hero, { dir, seq }) => {
    hero.seq = seq ?? hero.seq;
    hold(hero, dir);
  }),
  goto: entry({ row: coordinate, col: coordinate, seq: count.optional() }, ({ world, mode }, hero, order) => {
    hero.seq = order.seq ?? hero.seq;
    walkTo(world, hero, order, mode.hazards?.(world, hero.room));
  }),
  walk: entry({ exit: direction }, ({ world, mode }, hero, { exit }) => {
    walkToDoor(world, hero, exit, mode.hazards?.(world, hero.room));
  }),
  strike: entry({ target: count.optional() }, (tick, hero, { target }) => {
    tick.strikes.set(hero, target ?? null);
  }),
  skill: entry({ row: coordinate.optional(), col: coordinate.optional() }, (tick, hero, { row, col }) => {
    castSkill(tick, hero, row === undefined || col === undefined ? null : { row, col });
  }),
  look: entry({}, (tick, hero) => tick.mode.look?.(tick, hero)),
  drink: entry({}, (tick, hero) => tick.mode.drink?.(tick, hero)),
  drop: entry({ kind: z.enum(DROPPED_KINDS) }, (tick, hero, { kind }) => tick.mode.drop?.(tick, hero, kind)),
  takeRelic: entry({ relic: z.enum(RELIC_NAMES) }, (tick, hero, { relic }) => tick.mode.takeRelic?.(tick, hero, relic)),
  setClass: entry({ class: CLASS_NAME }, ({ world }, hero, order) => {
    if (hasClass(world.rules, order.class)) hero.nextClass = order.class;
  }),
};

type OrderType = keyof typeof ORDERS;

/** An order without fields is only its type. */
type FieldsOf<T extends OrderType> = keyof (typeof ORDERS)[T]["fields"] extends never
  ? unknown
  : Parameters<(typeof ORDERS)[T]["carryOut"]>[2];

export type Order = { [T in OrderType]: { type: T } & FieldsOf<T> }[OrderType];

/** One schema for each order, with some more fields if they are given. Unknown fields are dropped. */
export function orderSchemas(more: z.ZodRawShape = {}): z.ZodObject[] {
  return Object.entries(ORDERS).map(([type, { fields }]) => z.object({ type: z.literal(type), ...fields, ...more }));
}

export function isOrder(message: { type: string }): message is Order {
  return Object.hasOwn(ORDERS, message.type);
}

export function carryOut(tick: Tick, hero: Unit, order: Order): void {
  (ORDERS[order.type] as Entry<z.ZodRawShape>).carryOut(tick, hero, order);
}
