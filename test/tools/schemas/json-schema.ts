import { z } from "zod";

/** Calls `visit` with every object in a schema, the innermost first. */
export function forEachNode(schema, visit) {
  if (typeof schema !== "object" || schema === null) return;
  for (const child of Object.values(schema)) forEachNode(child, visit);
  visit(schema);
}

/** What a zod schema accepts. Draft 7 is the one that most languages have a validator for. */
export function accepted(schema) {
  return z.toJSONSchema(schema, { target: "draft-7", io: "input" });
}
