import type { Kysely } from "kysely";
import type { Tables } from "./schema.ts";

// The few values that a server keeps for itself, from one start to the next.

type Name = "calendar" | "log-secret";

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
  await database
    .insertInto("upkeep")
    .values({ name, value: offer })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await recall(database, name)) ?? offer;
}
