import { type Kysely, sql } from "kysely";
import { DAY_MS } from "../session/options/daily.ts";
import type { Tables } from "./schema.ts";

// The record of what the operator has done, from the console or from the command line.

/** As long as the longest ban. */
const KEPT_MS = 365 * DAY_MS;

/** Does the work and records it, in one transaction. */
export function recordAction<T>(
  database: Kysely<Tables>,
  { action, at }: { action: string; at: number },
  work: (transaction: Kysely<Tables>) => Promise<T>,
  describe: (result: T) => string,
): Promise<T> {
  return database.transaction().execute(async (transaction) => {
    const id = await nextId(transaction);
    const result = await work(transaction);
    const row = { id, at: Math.round(at), action, detail: describe(result) };
    await transaction.insertInto("admin_actions").values(row).execute();
    return result;
  });
}

/** Resolves to the number removed. */
export async function expireActions(database: Kysely<Tables>, date: number): Promise<number> {
  const old = database.deleteFrom("admin_actions").where("at", "<", date - KEPT_MS);
  return (await old.returning("id").execute()).length;
}

/** The counter's row stays locked until the transaction ends, so the actions of all nodes take turns. */
async function nextId(transaction: Kysely<Tables>): Promise<number> {
  const raised = sql<string>`cast(cast(upkeep.value as integer) + 1 as text)`;
  const { value } = await transaction
    .insertInto("upkeep")
    .values({ name: "last-action", value: "1" })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value: raised }))
    .returning("value")
    .executeTakeFirstOrThrow();
  return Number(value);
}
