import { z } from "zod";
import { BOT_LEVELS } from "../../shared/content/bot-levels.ts";
import { botCommands } from "../../shared/match/bots.ts";
import { step } from "../../shared/match/step.ts";
import { viewOf } from "../../shared/match/view.ts";
import { worldFrom } from "../../shared/match/world-from.ts";
import { orderSchemas } from "../../shared/modes/orders.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { GameEvent } from "../../shared/rules/events.ts";
import { SPECTATORS } from "../../shared/rules/sightings.ts";
import type { View } from "../../shared/rules/view.ts";
import { findById } from "../../shared/rules/world.ts";
import { flawIn, flawOfField } from "./mistakes.ts";

// A bot asks what some orders would lead to. The answer is worked out from the view that the bot was sent and from its
// question, and from nothing else. So it can tell no secret, and can be worked out again from a replay.

const MAX_TICKS = 50;
const MAX_ORDERS = 200;
const MAX_QUESTIONS = 100;

const PLANNED_ORDER = z.discriminatedUnion(
  "type",
  orderSchemas({ unit: z.int32().optional(), after: z.int32().min(0).optional() }) as [z.ZodObject, ...z.ZodObject[]],
);

export const QUESTION = z.object({
  type: z.literal("lookAhead"),
  ticks: z.int().min(1).max(MAX_TICKS),
  orders: z.array(PLANNED_ORDER).max(MAX_ORDERS).optional(),
  others: z.enum(BOT_LEVELS).optional(),
  seed: z.int().min(0).optional(),
});

type Question = z.infer<typeof QUESTION>;
type PlannedOrder = Command & { unit: number; after: number };

/** What a bot reads after a question, as one line of JSON. */
export type LookAhead = { type: "lookAhead"; view: View; events: GameEvent[] } | { type: "lookAhead"; error: string };

/** The line that answers a turn's question of that number, from 1. `view` is the one that the bot was sent. */
export function answerTo(line: string, number: number, view: View, you: number): string {
  let answer: LookAhead;
  try {
    if (number > MAX_QUESTIONS) throw new RangeError(`a turn has at most ${MAX_QUESTIONS} questions`);
    answer = playOut(questionIn(line), view, you);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    answer = { type: "lookAhead", error: error.message };
  }
  return `${JSON.stringify(answer)}\n`;
}

function questionIn(line: string): Question {
  const given = JSON.parse(line) as { orders: unknown[] };
  const question = QUESTION.safeParse(given);
  if (question.success) return question.data;
  const issue = question.error.issues[0] as z.core.$ZodIssue;
  const index = issue.path[1];
  if (typeof index !== "number") throw new RangeError(flawOfField(given, issue));
  const order = given.orders[index];
  throw new RangeError(`order ${index + 1}: ${flawIn(order, PLANNED_ORDER.safeParse(order).error as z.ZodError)}`);
}

function playOut(question: Question, view: View, you: number): LookAhead {
  const { ticks, others, seed = 0 } = question;
  const world = worldFrom(view, seed);
  const plan = planOf(question, view, you);
  for (const hero of others ? world.units : []) {
    hero.bot = hero.class !== null && hero.id !== you && !plan.some(({ unit }) => unit === hero.id);
    if (hero.bot && others) hero.botLevel = others;
  }
  const events: GameEvent[] = [];
  for (let done = 0; done < ticks && !world.over; done++) {
    const orders = plan.filter(({ after }) => after === done);
    events.push(...step(world, others ? [...botCommands(viewOf(world)), ...orders] : orders));
  }
  return { type: "lookAhead", view: viewOf(world, findById(view.units, you)?.team ?? SPECTATORS), events };
}

function planOf({ orders = [], ticks }: Question, view: View, you: number): PlannedOrder[] {
  return orders.map((given, index) => {
    const order = { unit: you, after: 0, ...given } as PlannedOrder;
    if (!findById(view.units, order.unit)?.class) {
      throw new RangeError(`order ${index + 1}: unit must be the id of a hero in the view, and is ${order.unit}`);
    }
    if (order.after >= ticks) {
      throw new RangeError(
        `order ${index + 1}: after must be less than ticks, which is ${ticks}, and is ${order.after}`,
      );
    }
    return order;
  });
}
