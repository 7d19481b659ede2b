// Maps that players have submitted. Accepted ones stay here too, and not in a folder, so that every node has them.

import type { Kysely } from "kysely";
import type { Submission } from "../../shared/protocol/submissions.ts";
import { DAY_MS } from "../session/options/daily.ts";
import type { SubmissionRow, Tables } from "./schema.ts";
import { remember } from "./upkeep.ts";

const WAITS_MS = 30 * DAY_MS;
const MAX_WAITING = { inAll: 100, perSender: 5 };

export type SubmissionFault = "name-taken" | "same-map" | "sender-full" | "full";

/** Resolves to null once it is stored. */
export function addSubmission(
  database: Kysely<Tables>,
  { id, name, title, tiles, at }: Submission,
  sender: string,
): Promise<SubmissionFault | null> {
  const row = { id, name, title, tiles: tiles.join("\n"), at, sender, accepted: 0 };
  return database.transaction().execute(async (transaction) => {
    // This row stays locked until the end, so that nodes take turns and the counts hold.
    await remember(transaction, "last-submission", id);
    const all = transaction.selectFrom("submissions");
    if (await all.select("id").where("name", "=", name).executeTakeFirst()) return "name-taken";
    if (await all.select("id").where("tiles", "=", row.tiles).executeTakeFirst()) return "same-map";
    const waiting = await all.select("sender").where("accepted", "=", 0).execute();
    if (waiting.filter((one) => one.sender === sender).length >= MAX_WAITING.perSender) return "sender-full";
    if (waiting.length >= MAX_WAITING.inAll) return "full";
    await transaction.insertInto("submissions").values(row).execute();
    return null;
  });
}

export async function renameSubmission(database: Kysely<Tables>, { id, name, title }: Submission): Promise<void> {
  await database.updateTable("submissions").set({ name, title }).where("id", "=", id).execute();
}

/** Those in one state, or else all. The oldest come first. */
export async function listSubmissions(database: Kysely<Tables>, accepted?: boolean): Promise<Submission[]> {
  const all = database.selectFrom("submissions").selectAll();
  const query = accepted === undefined ? all : all.where("accepted", "=", Number(accepted));
  return (await query.orderBy("at").orderBy("id").execute()).map(submissionOf);
}

/** Resolves to null if it is not waiting. */
export async function acceptSubmission(database: Kysely<Tables>, id: string): Promise<Submission | null> {
  const update = database.updateTable("submissions").set({ accepted: 1, sender: null });
  const row = await update.where("id", "=", id).where("accepted", "=", 0).returningAll().executeTakeFirst();
  return row ? submissionOf(row) : null;
}

/** Resolves to null if there is none with that id in that state. */
export async function deleteSubmission(
  database: Kysely<Tables>,
  id: string,
  accepted: boolean,
): Promise<Submission | null> {
  const found = database.deleteFrom("submissions").where("id", "=", id).where("accepted", "=", Number(accepted));
  const row = await found.returningAll().executeTakeFirst();
  return row ? submissionOf(row) : null;
}

/** Resolves to the number removed. */
export async function expireSubmissions(database: Kysely<Tables>, date: number): Promise<number> {
  const old = database
    .deleteFrom("submissions")
    .where("accepted", "=", 0)
    .where("at", "<", date - WAITS_MS);
  return (await old.returning("id").execute()).length;
}

function submissionOf({ id, name, title, tiles, at, accepted }: SubmissionRow): Submission {
  // PostgreSQL's client gives a bigint as text.
  return { id, name, title, tiles: tiles.split("\n"), at: Number(at), accepted: accepted === 1 };
}
