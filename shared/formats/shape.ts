import type { z } from "zod";
import { printable } from "./text.ts";

/** Throws on the first fault in a value, with the path to it. */
export function checkShape(name: string, schema: z.ZodType, value: unknown): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) throw new RangeError(printable(`${[name, ...issue.path].join(".")}: ${issue.message}`));
}
