import type { z } from "zod";
import { printable } from "../shared/formats/text.ts";

/** The first thing that is wrong, and where. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const where = issue?.path.length ? `${issue.path.join(".")}: ` : "";
  return printable(`${where}${issue?.message}`).slice(0, 400);
}
