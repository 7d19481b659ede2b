import type { Kysely } from "kysely";
import type { MatchSummary } from "../../shared/protocol/api.ts";
import { RULES_VERSION } from "../../shared/rules/world.ts";
import type { Guard } from "../session/state.ts";
import { batchesOf } from "./batches.ts";
import type { Outcome } from "./ladder-writes.ts";
import type { ChunkRow, FaultRow, Tables } from "./schema.ts";

/** All that one session has to store. Writing it twice is the same as once, so it is safe to retry. */
export interface SessionWrite {
  id: string;
  epoch: number;
  isNew: boolean;
  isPublic: boolean;
  /** JSON, or null when it has not changed. */
  summary: string | null;
  checkpoint: string | null;
  /** Only when it has changed. Null takes it away. */
  guard?: Guard | null;
  chunks: ChunkRow[];
  results: MatchSummary[];
  /** For those of the results in which somebody had a key. */
  outcomes?: Outcome[];
  ended: boolean;
  /** With a fault, a session that has ended is set aside, and not removed. */
  fault: FaultRow | null;
}

/** Stores the writes of sessions whose leases the transaction has checked. Returns the outcomes that are new. */
export async function applyWrites(database: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<Outcome[]> {
  for (const chunks of batchesOf(writes.flatMap((write) => write.chunks))) {
    await database
      .insertInto("chunks")
      .values(chunks)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await saveCheckpoints(database, writes);
  const newMatches = new Set<string>();
  for (const write of writes) {
    const { id, summary, isPublic, guard } = write;
    if (summary !== null) {
      await database
        .updateTable("sessions")
        .set({ summary, public: Number(isPublic) })
        .where("id", "=", id)
        .execute();
    }
    if (guard !== undefined) await saveGuard(database, id, guard);
    for (const result of write.results) {
      if (await saveResult(database, write, result)) newMatches.add(result.id);
    }
  }
  await endSessions(
    database,
    writes.filter((write) => write.ended),
  );
  return writes.flatMap(({ outcomes = [] }) => outcomes.filter(({ matchId }) => newMatches.has(matchId)));
}

async function saveGuard(database: Kysely<Tables>, id: string, guard: Guard | null): Promise<void> {
  await database.deleteFrom("guards").where("session_id", "=", id).execute();
  if (guard)
    await database
      .insertInto("guards")
      .values({ session_id: id, guard: JSON.stringify(guard) })
      .execute();
}

async function saveCheckpoints(database: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<void> {
  const rows = writes.flatMap(({ id, checkpoint }) =>
    checkpoint === null ? [] : [{ session_id: id, rules_version: RULES_VERSION, state: checkpoint }],
  );
  if (rows.length === 0) return;
  await database
    .insertInto("checkpoints")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("session_id").doUpdateSet(({ ref }) => ({
        rules_version: ref("excluded.rules_version"),
        state: ref("excluded.state"),
      })),
    )
    .execute();
}

/** The match's chunks become one row. Its id is the key, so there can never be a second result. Returns whether it is new. */
async function saveResult(database: Kysely<Tables>, write: SessionWrite, result: MatchSummary): Promise<boolean> {
  const chunks = await database
    .deleteFrom("chunks")
    .where("session_id", "=", write.id)
    .where("match_id", "=", result.id)
    .returning(["last_tick", "frames"])
    .execute();
  const inserted = await database
    .insertInto("matches")
    .values({
      id: result.id,
      session_id: write.id,
      public: Number(write.isPublic),
      finished_at: result.finishedAt,
      summary: JSON.stringify(result),
      frames: Buffer.concat(chunks.sort((a, b) => a.last_tick - b.last_tick).map((chunk) => chunk.frames)),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .execute();
  return inserted.length > 0;
}

async function endSessions(database: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<void> {
  if (writes.length === 0) return;
  const ended = writes.map(({ id }) => id);
  await database.deleteFrom("sessions").where("id", "in", ended).execute();
  const faults = writes.flatMap(({ fault }) => fault ?? []);
  if (faults.length > 0) {
    await database
      .insertInto("faults")
      .values(faults)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const sound = writes.flatMap(({ id, fault }) => (fault ? [] : id));
  if (sound.length === 0) return;
  await database.deleteFrom("chunks").where("session_id", "in", sound).execute();
  await database.deleteFrom("checkpoints").where("session_id", "in", sound).execute();
}
