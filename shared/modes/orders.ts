// Every order of every mode. A server takes them all, and one that a match's mode does not have does nothing.

import { z } from "zod";
import { ORDERS, type Order, type OrdersOf } from "../rules/orders.ts";
import { DUNGEON_ORDERS } from "./dungeon/orders.ts";

declare module "../rules/orders.ts" {
  interface OrdersByType extends OrdersOf<typeof DUNGEON_ORDERS> {}
}

export type { Order };

const ALL_ORDERS = { ...ORDERS, ...DUNGEON_ORDERS };

/** One schema for each order, with some more fields if they are given. Unknown fields are dropped. */
export function orderSchemas(more: z.ZodRawShape = {}): z.ZodObject[] {
  return Object.entries(ALL_ORDERS).map(([type, { fields }]) =>
    z.object({ type: z.literal(type), ...fields, ...more }),
  );
}

export function isOrder(message: { type: string }): message is Order {
  return Object.hasOwn(ALL_ORDERS, message.type);
}
