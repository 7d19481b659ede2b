import { z } from "zod";
import { quoted } from "../../shared/formats/text.ts";
import { type Order, orderSchemas } from "../../shared/modes/orders.ts";
import type { GameEvent } from "../../shared/rules/events.ts";
import { ownRows, SPECTATORS, sideView } from "../../shared/rules/sightings.ts";
import type { View } from "../../shared/rules/view.ts";
import { findById } from "../../shared/rules/world.ts";
import { cureFor, flawIn } from "./mistakes.ts";
import { isNote, MARK, NOTE } from "./notes.ts";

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

/** A line of a bot's: the list that ends its turn, or the text of a look-ahead question. */
export type Reply = unknown[] | { question: string };

const MAX_ORDERS = 20;

const ORDER = z.discriminatedUnion("type", orderSchemas() as [z.ZodObject, ...z.ZodObject[]]);
export const ANSWER = z.array(z.union([ORDER, NOTE, MARK]));

/** Something that a bot did wrong. The message completes a sentence that begins with the bot's name. */
export class BotFault extends Error {
  override name = "BotFault";
  /** The end of its standard error, if that may explain the fault. */
  stderr: string[] = [];
}

/** The answer could be read, so the bot is still in step, and can be given its next turn. */
export class BadOrder extends BotFault {}

export interface WrittenTurn extends Pick<Turn, "you" | "view"> {
  line: string;
}

/** A turn for any hero of one side. The view is most of its line, and is written only once. */
export function turnWriter(view: View, events: GameEvent[]): (you: number) => WrittenTurn {
  const rest = JSON.stringify({ view, events } satisfies Omit<Turn, "type" | "you">).slice(1);
  return (you) => ({ you, view, line: `{"type":"turn","you":${you},${rest}\n` });
}

/** Each program is given its own side's view. Sides that know the same share the work of writing it. */
export function turnsBySide(whole: View, events: GameEvent[]): (hero: number) => WrittenTurn {
  const knowingMore = ownRows(whole);
  const writers = new Map<number, (hero: number) => WrittenTurn>();
  return (hero) => {
    const team = findById(whole.units, hero)?.team ?? SPECTATORS;
    const side = knowingMore.has(team) ? team : SPECTATORS;
    const write = writers.get(side) ?? turnWriter(sideView(whole, side), events);
    writers.set(side, write);
    return write(hero);
  };
}

export function replyIn(line: string): Reply {
  let answer: unknown;
  try {
    answer = JSON.parse(line);
  } catch {
    throw new BotFault(`printed ${quoted(line)}, which is not JSON. ${cureFor(line)}`);
  }
  if (Array.isArray(answer)) return answer;
  if (isQuestion(answer)) return { question: line };
  throw new BotFault(`printed ${quoted(line)}, which is not a list. Answer with [] or [{"type":…}]`);
}

/** One with a misspelt type counts, so that it is told so in its answer. */
function isQuestion(given: unknown): boolean {
  const type = (given as { type?: unknown } | null)?.type;
  return typeof type === "string" && /^look.?ahead$/i.test(type);
}

/** Passes over notes and marks. */
export function ordersIn(list: readonly unknown[], you: number): Order[] {
  const orders = [...list.entries()].filter(([, given]) => !isNote(given));
  if (orders.length > MAX_ORDERS) throw new BadOrder(`gave ${orders.length} orders. The limit is ${MAX_ORDERS} a turn`);
  return orders.map(([index, given]) => {
    if (isQuestion(given))
      throw new BadOrder("put a lookAhead in its list. Print it on a line of its own, with no [ ]");
    const order = ORDER.safeParse(given);
    if (!order.success) throw new BadOrder(`gave a bad order, number ${index + 1}: ${flawIn(given, order.error)}`);
    // The schema drops the field, so the order would go to the bot's own hero, which is not what it meant.
    const { unit = you } = given as { unit?: unknown };
    if (unit !== you) throw new BadOrder(`gave an order for another's hero. Its own is ${you}`);
    return order.data as Order;
  });
}
