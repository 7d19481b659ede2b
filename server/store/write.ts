import { type Kysely, sql } from "kysely";
import type { MatchSummary } from "../../shared/protocol/api.ts";
import type { Guard } from "../session/state.ts";
import { type StoredBlobs, saveBlobs } from "./blobs.ts";
import type { Outcome } from "./ladder-writes.ts";
import type { ChunkRow, Database, FaultRow, Tables } from "./schema.ts";
import { batchesOf } from "./schema.ts";

/** A finished match, and how private its session was at the time. */
export interface Result {
  summary: MatchSummary;
  isPublic: boolean;
  guard: Guard | null;
  wasListed: boolean;
}

/** All that one session has to store. Writing it twice is the same as once, so it is safe to retry. */
export interface SessionWrite {
  id: string;
  epoch: number;
  isNew: boolean;
  isPublic: boolean;
  /** It was private and is public now, so its code no longer guards its earlier matches. */
  hasOpened?: boolean;
  /** Whose share of the disk its results come out of. */
  payer?: string;
  /** JSON, or null when it has not changed. */
  summary: string | null;
  checkpoint: string | null;
  /** All that the checkpoint refers to, unless the store is known to have just those. */
  blobs?: StoredBlobs;
  /** Only when it has changed. Null takes it away. */
  guard?: Guard | null;
  chunks: ChunkRow[];
  results: Result[];
  /** For those of the results in which somebody had a key, or that enter a day's table. */
  outcomes?: Outcome[];
  ended: boolean;
  /** With a fault, a session that has ended is set aside, and not removed. */
  fault: FaultRow | null;
}

/** The frames of some chunks, end to end. The database joins them, so a replay never passes through the ticks' thread. */
const JOINED_FRAMES = {
  blob: sql<Uint8Array>`unhex(coalesce(group_concat(hex(frames), '' order by last_tick), ''))`,
  bytea: sql<Uint8Array>`coalesce(string_agg(frames, '' order by last_tick), '')`,
};

/**
 * Stores the writes of sessions whose leases the transaction has checked. Returns the outcomes that are new.
 * Each statement serves all the sessions, because each costs a round trip.
 */
export async function applyWrites(
  database: Kysely<Tables>,
  bytesType: Database["bytesType"],
  writes: readonly SessionWrite[],
): Promise<Outcome[]> {
  await saveChunks(database, writes);
  await saveCheckpoints(database, writes);
  await saveBlobs(database, new Map(writes.flatMap(({ id, blobs }) => (blobs ? [[id, blobs] as const] : []))));
  await saveSummaries(database, writes);
  await saveGuards(database, writes);
  const newMatches = await saveResults(database, bytesType, writes);
  await savePrivacy(database, writes, newMatches);
  await endSessions(
    database,
    writes.filter((write) => write.ended),
  );
  return writes.flatMap(({ outcomes = [] }) => outcomes.filter(({ matchId }) => newMatches.has(matchId)));
}

async function saveChunks(database: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<void> {
  for (const chunks of batchesOf(writes.flatMap((write) => write.chunks))) {
    await database
      .insertInto("chunks")
      .values(chunks)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

async function saveCheckpoints(database: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<void> {
  const rows = writes.flatMap(({ id, checkpoint }) =>
    checkpoint === null ? [] : [{ session_id: id, state: checkpoint }],
  );
  if (rows.length === 0) return;
  await database
    .insertInto("checkpoints")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("session_id").doUpdateSet(({ ref }) => ({ state: ref("excluded.state") })),
    )
    .execute();
}

async function saveSummaries(database: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<void> {
  const rows = writes.flatMap(({ id, summary, isPublic }) =>
    summary === null ? [] : { session_id: id, public: Number(isPublic), summary },
  );
  if (rows.length === 0) return;
  await database
    .insertInto("summaries")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column("session_id")
        .doUpdateSet(({ ref }) => ({ public: ref("excluded.public"), summary: ref("excluded.summary") })),
    )
    .execute();
}

async function saveGuards(database: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<void> {
  const changed = writes.flatMap(({ id, guard }) => (guard === undefined ? [] : id));
  if (changed.length > 0) await database.deleteFrom("guards").where("session_id", "in", changed).execute();
  const rows = writes.flatMap(({ id, guard }) => (guard ? { session_id: id, guard: JSON.stringify(guard) } : []));
  if (rows.length > 0) await database.insertInto("guards").values(rows).execute();
}

/** A match's chunks become one row. Its id is the key, so there can never be a second result. Returns the new ids. */
async function saveResults(
  database: Kysely<Tables>,
  bytesType: Database["bytesType"],
  writes: readonly SessionWrite[],
): Promise<Set<string>> {
  const matches = writes.flatMap(({ id, payer, results }) =>
    results.map(({ summary, isPublic }) => ({
      id: summary.id,
      session_id: id,
      public: Number(isPublic),
      payer,
      finished_at: summary.finishedAt,
      summary: JSON.stringify(summary),
      frames: database
        .selectFrom("chunks")
        .select(JOINED_FRAMES[bytesType].as("frames"))
        .where("session_id", "=", id)
        .where("match_id", "=", summary.id),
    })),
  );
  const newMatches = new Set<string>();
  for (const rows of batchesOf(matches)) {
    const insertion = database.insertInto("matches").values(rows);
    const inserted = await insertion
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .execute();
    for (const { id } of inserted) newMatches.add(id);
    const [sessionIds, matchIds] = [rows.map((row) => row.session_id), rows.map((row) => row.id)];
    await database
      .deleteFrom("chunks")
      .where("session_id", "in", sessionIds)
      .where("match_id", "in", matchIds)
      .execute();
  }
  return newMatches;
}

/** Notes which of the new matches are private, and seals those of any session that has become public. */
async function savePrivacy(
  database: Kysely<Tables>,
  writes: readonly SessionWrite[],
  newMatches: ReadonlySet<string>,
): Promise<void> {
  const rows = writes.flatMap(({ id, results }) =>
    results
      .filter(({ summary, isPublic, guard }) => newMatches.has(summary.id) && (!isPublic || guard))
      .map(({ summary, guard, wasListed }) => ({
        match_id: summary.id,
        session_id: id,
        guard: guard && JSON.stringify(guard),
        sealed: wasListed ? 1 : 0,
      })),
  );
  for (const batch of batchesOf(rows)) await database.insertInto("private_matches").values(batch).execute();
  const listed = writes.flatMap(({ id, hasOpened }) => (hasOpened ? id : []));
  if (listed.length === 0) return;
  const unsealed = database.updateTable("private_matches").where("sealed", "=", 0);
  await unsealed.where("session_id", "in", listed).set({ sealed: 1 }).execute();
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
