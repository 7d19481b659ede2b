import { z } from "zod";
import { quoted } from "../../shared/formats/text.ts";
import { type Order, orderSchemas } from "../../shared/modes/orders.ts";
import type { GameEvent } from "../../shared/rules/events.ts";
import type { View } from "../../shared/rules/view.ts";
import { cureFor, flawIn } from "./mistakes.ts";

// The lines that pass between Tilefray and a bot's program, in a contest and in a live session alike.

/** What a bot reads, as one line of JSON. It answers with one line: a JSON list of orders. */
export interface Turn {
  type: "turn";
  /** The id of its hero among the view's units. */
  you: number;
  /** What its side may know. */
  view: View;
  /** What has happened since its last turn. */
  events: GameEvent[];
}

const MAX_ORDERS = 20;

const ORDER = z.discriminatedUnion("type", orderSchemas() as [z.ZodObject, ...z.ZodObject[]]);
export const ANSWER = z.array(ORDER).max(MAX_ORDERS);

/** Something that a bot did wrong. The message completes a sentence that begins with the bot's name. */
export class BotFault extends Error {
  override name = "BotFault";
  /** The end of its standard error, if that may explain the fault. */
  stderr: string[] = [];
}

/** The answer could be read, so the bot is still in step, and can be given its next turn. */
export class BadOrder extends BotFault {}

/** A turn's line for any hero of one side. The view is most of it, and is written only once. */
export function turnWriter(view: View, events: GameEvent[]): (you: number) => string {
  const rest = JSON.stringify({ view, events } satisfies Omit<Turn, "type" | "you">).slice(1);
  return (you) => `{"type":"turn","you":${you},${rest}\n`;
}

export function listIn(line: string): unknown[] {
  let answer: unknown;
  try {
    answer = JSON.parse(line);
  } catch {
    throw new BotFault(`printed ${quoted(line)}, which is not JSON. ${cureFor(line)}`);
  }
  if (Array.isArray(answer)) return answer;
  throw new BotFault(`printed ${quoted(line)}, which is not a list. Answer with [] or [{"type":…}]`);
}

export function ordersIn(list: readonly unknown[], you: number): Order[] {
  if (list.length > MAX_ORDERS) throw new BadOrder(`gave ${list.length} orders. The limit is ${MAX_ORDERS} a turn`);
  return list.map((given, index) => {
    const order = ORDER.safeParse(given);
    if (!order.success) throw new BadOrder(`gave a bad order, number ${index + 1}: ${flawIn(given, order.error)}`);
    // The schema drops the field, so the order would go to the bot's own hero, which is not what it meant.
    const { unit = you } = given as { unit?: unknown };
    if (unit !== you) throw new BadOrder(`gave an order for another's hero. Its own is ${you}`);
    return order.data as Order;
  });
}
