import type { Kysely } from "kysely";
import { LogLabels } from "../monitoring/log-labels.ts";
import type { Tables } from "./schema.ts";

// The few values that a server keeps for itself, from one start to the next.

type Name = "calendar" | "log-secret" | "admin-token" | "last-start" | "last-action" | "name-sweep" | "last-submission";

export async function recall(database: Kysely<Tables>, name: Name): Promise<string | undefined> {
  return (await database.selectFrom("upkeep").select("value").where("name", "=", name).executeTakeFirst())?.value;
}

export async function remember(database: Kysely<Tables>, name: Name, value: string): Promise<void> {
  await database
    .insertInto("upkeep")
    .values({ name, value })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
    .execute();
}

/** Resolves to the value that the first node has offered. */
export async function agreeOn(database: Kysely<Tables>, name: Name, offer: string): Promise<string> {
  const agreed = await recall(database, name);
  if (agreed !== undefined) return agreed;
  await database
    .insertInto("upkeep")
    .values({ name, value: offer })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await recall(database, name)) ?? offer;
}

/** The labels that this database's servers write in their logs. Null until one of them has started. */
export async function logLabelsOf(database: Kysely<Tables>): Promise<LogLabels | null> {
  // The commands do not migrate, so a database of an earlier release lacks the table.
  const secret = await recall(database, "log-secret").catch(() => undefined);
  return secret === undefined ? null : new LogLabels(secret);
}
