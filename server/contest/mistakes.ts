import type { z } from "zod";
import { listed } from "../../shared/content/words.ts";
import { quoted } from "../../shared/formats/text.ts";
import { orderSchemas } from "../../shared/modes/orders.ts";

// What is wrong with a bot's answer, in words for somebody who is learning to program.

const FIELDS: ReadonlyMap<unknown, string[]> = new Map(
  orderSchemas().map(({ shape: { type, ...fields } }) => [type.value, Object.keys(fields)]),
);

/** How a line that is not JSON was most likely printed, and the cure. */
const MISPRINTS: readonly (readonly [RegExp, string])[] = [
  [/^\[?\{'/, "Print json.dumps(orders)"],
  [/^\[? ?\{ ?type:|^\[object Object\]/, "Print JSON.stringify(orders)"],
  [/^[[{]$/, "Print the whole list as JSON on one line, with no indent"],
  [/^\[\s*\{/, "Check its quotes, commas and brackets"],
];

export function cureFor(line: string): string {
  return MISPRINTS.find(([pattern]) => pattern.test(line))?.[1] ?? "Other text belongs on standard error";
}

/** What an order that was refused should have been. */
export function flawIn(given: unknown, { issues: [issue] }: z.ZodError): string {
  const field = issue?.path[0];
  if (!issue || typeof field !== "string") return `it must be an object such as {"type":"strike"}, and ${found(given)}`;
  const order = given as Record<string, unknown>;
  if (field === "type") return `type must be ${choiceOf([...FIELDS.keys()])}, and ${found(order.type)}`;
  if (order[field] === undefined) return `${field} is missing. ${order.type} takes ${fieldsOf(order.type)}`;
  return flawOfField(order, issue);
}

/** The same for one field of anything else that a bot prints. */
export function flawOfField(given: object, issue: z.core.$ZodIssue): string {
  const field = String(issue.path[0]);
  return `${field} must be ${wanted(issue)}, and ${found(Reflect.get(given, field))}`;
}

function fieldsOf(type: unknown): string {
  // Only a client that predicts its own steps has a use for `seq`.
  return listed(FIELDS.get(type)?.filter((field) => field !== "seq") ?? []);
}

function wanted(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_value") return choiceOf(issue.values);
  // Only the text of a note or a mark has several types.
  if (issue.code === "invalid_union") return "a string";
  if (issue.code === "too_small") return `at least ${issue.minimum}`;
  if (issue.code === "too_big" && issue.origin === "array") return `no longer than ${issue.maximum}`;
  if (issue.code === "invalid_type" && issue.expected === "array") return "a list";
  if (issue.code === "too_big") return `at most ${issue.maximum}${issue.origin === "string" ? " characters" : ""}`;
  return issue.code === "invalid_type" && issue.expected === "string" ? "a string" : "a whole number";
}

function choiceOf(values: readonly unknown[]): string {
  return listed(values.map(String), "or");
}

function found(value: unknown): string {
  if (value === undefined) return "is missing";
  if (typeof value === "string") return `is the string ${quoted(value)}`;
  if (Array.isArray(value)) return value.length > 20 ? `is a list of ${value.length}` : "is a list";
  return value !== null && typeof value === "object" ? "is an object" : `is ${value}`;
}
