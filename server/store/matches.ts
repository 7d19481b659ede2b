import { type Kysely, sql } from "kysely";
import { MATCHES_PER_PAGE, type MatchSummary } from "../../shared/protocol/api.ts";
import type { Guard } from "../session/state.ts";
import { GUARD } from "./checkpoint-schema.ts";
import type { Tables } from "./schema.ts";

const MAX_LISTED = 50;
const REPLAY_SLICE_BYTES = 4 * 1024 * 1024;

/** A finished match, with what decides who may see it. */
export interface StoredMatch {
  summary: MatchSummary;
  sessionId: string;
  /** Whether its session was listed while it was played. */
  isPublic: boolean;
  /** The one that it was played under. */
  guard: Guard | null;
  /** It was private, and its session's code has been listed in public, before it or since. */
  isSealed: boolean;
}

/** Reads finished matches and their replays. */
export class Matches {
  private readonly database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.database = database;
  }

  /** The newest of those that were public and had no password. */
  async latestOpen(since = 0): Promise<MatchSummary[]> {
    const open = this.newestFirst().where("public", "=", 1).where("match_id", "is", null);
    const rows = await open.where("finished_at", ">=", since).execute();
    return rows.map((row) => matchIn(row).summary);
  }

  /** For the operator, who sees the private ones too. */
  async latestBefore(date: number): Promise<StoredMatch[]> {
    return (await this.newestFirst().where("finished_at", "<", date).limit(MATCHES_PER_PAGE).execute()).map(matchIn);
  }

  async latestOf(sessionId: string): Promise<StoredMatch[]> {
    return (await this.newestFirst().where("matches.session_id", "=", sessionId).execute()).map(matchIn);
  }

  async find(matchId: string): Promise<StoredMatch | null> {
    const row = await this.newestFirst().where("id", "=", matchId).executeTakeFirst();
    return row ? matchIn(row) : null;
  }

  /** The session's present guard, or the last one that it had. */
  async guardOf(sessionId: string): Promise<Guard | null> {
    const query = this.database.selectFrom("guards").select("guard").where("session_id", "=", sessionId);
    return guardIn((await query.executeTakeFirst())?.guard ?? null);
  }

  /** The frames come in slices, because a driver decodes each answer in one go, on the ticks' thread. */
  async framesOf(matchId: string): Promise<Uint8Array<ArrayBuffer> | null> {
    const match = this.database.selectFrom("matches").where("id", "=", matchId);
    const length = sql<number>`length(frames)`.as("bytes");
    const row = await match.select(length).executeTakeFirst();
    if (!row) return null;
    const frames = new Uint8Array(row.bytes);
    for (let start = 0; start < frames.length; start += REPLAY_SLICE_BYTES) {
      const slice = sql<Uint8Array>`substr(frames, ${start + 1}, ${REPLAY_SLICE_BYTES})`;
      const found = await match.select([slice.as("slice"), length]).executeTakeFirst();
      if (!found) return null;
      // A blocked name has been taken out of it between two slices.
      if (found.bytes !== row.bytes) return this.framesOf(matchId);
      frames.set(found.slice, start);
    }
    return frames;
  }

  private newestFirst() {
    return this.database
      .selectFrom("matches")
      .leftJoin("private_matches", "match_id", "id")
      .select(["summary", "matches.session_id as sessionId", "public", "guard", "sealed"])
      .orderBy("finished_at", "desc")
      .limit(MAX_LISTED);
  }
}

/** With its replay, its place in its players' lists and in the day's table. Ratings stay. False if it is not stored. */
export async function deleteMatch(transaction: Kysely<Tables>, id: string): Promise<boolean> {
  const runs = await transaction.deleteFrom("daily_runs").where("match_id", "=", id).returning("day").execute();
  const matches = await transaction.deleteFrom("matches").where("id", "=", id).returning("id").execute();
  return runs.length + matches.length > 0;
}

interface Row {
  summary: string;
  sessionId: string;
  public: number;
  guard: string | null;
  sealed: number | null;
}

function matchIn(row: Row): StoredMatch {
  return {
    summary: JSON.parse(row.summary) as MatchSummary,
    sessionId: row.sessionId,
    isPublic: row.public === 1,
    guard: guardIn(row.guard),
    isSealed: row.sealed === 1,
  };
}

export function guardIn(json: string | null): Guard | null {
  return json === null ? null : GUARD.parse(JSON.parse(json));
}
