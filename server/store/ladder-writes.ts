import { type Kysely, sql } from "kysely";
import { customAlphabet } from "nanoid";
import type { UnratedReason } from "../../shared/protocol/unrated.ts";
import { estimatesAfter, NEWCOMER, ratingOf } from "../ladder/rating.ts";
import type { Participant, Side } from "../ladder/sides.ts";
import type { DailyEntry } from "../session/options/daily.ts";
import type { PlayerRow, Tables } from "./schema.ts";
import { batchesOf } from "./schema.ts";

// Every change to the ladder's tables. Each needs a transaction in which `lockLadder` has been called.

/** Any number will do that nothing else in the database locks by. */
const LADDER_LOCK = 7_461_001;

/** Random, so that it tells nothing of the key. It has no dash, which a command line would take for a flag. */
const newPlayerId = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 12);

/** A hero is counted as played for 10 s after its tab is closed, and its player may be in the next match by then. */
const MAX_OVERLAP_MS = 20_000;

type Player = Pick<Participant, "keyHash" | "name" | "hero" | "joinedAt" | "playedFrom" | "playedUntil">;
type Play = Pick<Player, "keyHash" | "playedFrom" | "playedUntil">;

/** Who played a finished match. */
export interface Outcome {
  matchId: string;
  finishedAt: number;
  /** Whether it was listed and had no password, so that its players' names are known to all. */
  isPublic: boolean;
  participants: readonly Player[];
  /** Empty unless the match is rated. */
  sides: readonly Side[];
  unrated?: UnratedReason;
  /** Only for a run that may enter its day's table. */
  daily?: DailyEntry;
}

/** By key hash. */
type Players = ReadonlyMap<string, PlayerRow>;
type Change = { before: PlayerRow | undefined; after: PlayerRow };

/**
 * Makes PostgreSQL's nodes take turns until their transactions end, so that each rates from the ratings that the last
 * one left. One lock for the whole ladder cannot deadlock, as locks on players could. SQLite has one writer anyway.
 */
export async function lockLadder(transaction: Kysely<Tables>, isShared: boolean): Promise<void> {
  if (isShared) await sql`select pg_advisory_xact_lock(${sql.lit(LADDER_LOCK)})`.execute(transaction);
}

/**
 * Puts matches on their players' pages, and rates them in order, each from the ratings that the last one left.
 * The caller sees to it that this happens once a match.
 */
export async function saveOutcomes(transaction: Kysely<Tables>, outcomes: readonly Outcome[]): Promise<void> {
  const forgottenAt = await forgottenAmong(transaction, outcomes);
  const stored = await playersAmong(transaction, outcomes);
  const latest = new Map(stored);
  const ratedPlay = await ratedPlayAmong(transaction, outcomes);
  const appearances: Tables["appearances"][] = [];
  for (const outcome of outcomes) {
    const participants = outcome.participants.filter((one) => !isForgotten(one, forgottenAt));
    // Otherwise one key could win dozens of matches in a minute.
    const free = participants.filter((one) => !ratedPlay.get(one.keyHash)?.some((other) => overlap(one, other)));
    const rated = playersAfter(outcome, free, latest);
    for (const one of participants) {
      const { keyHash } = one;
      const after = rated.get(keyHash);
      const ownReason = free.includes(one) ? "played-too-little" : "other-match";
      appearances.push({
        match_id: outcome.matchId,
        key_hash: keyHash,
        finished_at: outcome.finishedAt,
        hero: one.hero,
        rating_before: after ? (latest.get(keyHash)?.rating ?? ratingOf(NEWCOMER)) : null,
        rating_after: after?.rating ?? null,
        unrated: after ? null : (outcome.unrated ?? ownReason),
        played_from: Math.round(one.playedFrom),
        played_until: Math.round(one.playedUntil),
      });
      if (!after) continue;
      latest.set(keyHash, after);
      ratedPlay.set(keyHash, [...(ratedPlay.get(keyHash) ?? []), one]);
    }
  }
  for (const rows of batchesOf(appearances)) await transaction.insertInto("appearances").values(rows).execute();
  const changes = [...latest.values()].map((after) => ({ before: stored.get(after.key_hash), after }));
  for (const batch of batchesOf(changes.filter(({ before, after }) => before !== after))) {
    await savePlayers(
      transaction,
      batch.map(({ after }) => after),
    );
    await recount(transaction, batch);
  }
}

/** Removes all that is kept under a key. The note that stays keeps a match under way from bringing the entry back. */
export async function forgetKey(transaction: Kysely<Tables>, keyHash: string, date: number): Promise<void> {
  await transaction.deleteFrom("appearances").where("key_hash", "=", keyHash).execute();
  await transaction.deleteFrom("return_codes").where("key_hash", "=", keyHash).execute();
  const before = await transaction.deleteFrom("players").where("key_hash", "=", keyHash).returningAll().execute();
  if (before[0]) await recount(transaction, [{ before: before[0] }]);
  await transaction
    .insertInto("forgotten")
    .values({ key_hash: keyHash, forgotten_at: date })
    .onConflict((conflict) => conflict.column("key_hash").doUpdateSet({ forgotten_at: date }))
    .execute();
}

/** Puts a player on the leaderboard, or takes them off. Resolves to false if they have no rating. */
export async function listKey(transaction: Kysely<Tables>, keyHash: string, listed: boolean): Promise<boolean> {
  const before = await transaction.selectFrom("players").selectAll().where("key_hash", "=", keyHash).executeTakeFirst();
  if (!before) return false;
  const after = { ...before, listed: Number(listed) };
  await savePlayers(transaction, [after]);
  await recount(transaction, [{ before, after }]);
  return true;
}

/** Whether they took their seat before they asked to be forgotten. */
export function isForgotten({ keyHash, joinedAt }: Player, forgottenAt: ReadonlyMap<string, number>): boolean {
  return joinedAt <= (forgottenAt.get(keyHash) ?? -1);
}

/** When each of those who took part asked to be forgotten, by key hash. */
export async function forgottenAmong(
  transaction: Kysely<Tables>,
  outcomes: readonly Outcome[],
): Promise<Map<string, number>> {
  const forgottenAt = new Map<string, number>();
  for (const batch of batchesOf(outcomes.flatMap(({ participants }) => participants.map(({ keyHash }) => keyHash)))) {
    const rows = await transaction.selectFrom("forgotten").selectAll().where("key_hash", "in", batch).execute();
    for (const row of rows) forgottenAt.set(row.key_hash, Number(row.forgotten_at));
  }
  return forgottenAt;
}

/** The entries of those who are to be rated. */
async function playersAmong(transaction: Kysely<Tables>, outcomes: readonly Outcome[]): Promise<Players> {
  const players = new Map<string, PlayerRow>();
  for (const batch of batchesOf(outcomes.flatMap(({ sides }) => sides.flatMap((side) => side.keyHashes)))) {
    const rows = await transaction.selectFrom("players").selectAll().where("key_hash", "in", batch).execute();
    for (const row of rows) players.set(row.key_hash, row);
  }
  return players;
}

/** By key hash, the rated matches that those who are to be rated may have played meanwhile. */
async function ratedPlayAmong(transaction: Kysely<Tables>, outcomes: readonly Outcome[]): Promise<Map<string, Play[]>> {
  const plays = new Map<string, Play[]>();
  for (const batch of batchesOf(
    outcomes.flatMap(({ sides, participants }) => (sides.length > 0 ? participants : [])),
  )) {
    const keyHashes = batch.map(({ keyHash }) => keyHash);
    const rows = await transaction
      .selectFrom("appearances")
      .select(["key_hash as keyHash", "played_from", "played_until"])
      .where("key_hash", "in", keyHashes)
      .where("finished_at", ">", Math.floor(Math.min(...batch.map(({ playedFrom }) => playedFrom))))
      .where("rating_after", "is not", null)
      .execute();
    for (const { keyHash, played_from, played_until } of rows) {
      // PostgreSQL's client gives a bigint as text.
      const play = { keyHash, playedFrom: Number(played_from), playedUntil: Number(played_until) };
      plays.set(keyHash, [...(plays.get(keyHash) ?? []), play]);
    }
  }
  return plays;
}

function overlap(one: Play, other: Play): boolean {
  return Math.min(one.playedUntil, other.playedUntil) - Math.max(one.playedFrom, other.playedFrom) > MAX_OVERLAP_MS;
}

/** Those of the sides who are not among `participants` still count as opponents. */
function playersAfter({ sides, isPublic }: Outcome, participants: readonly Player[], before: Players): Players {
  const after = new Map<string, PlayerRow>();
  if (sides.length === 0) return after;
  const estimates = estimatesAfter(sides, before);
  const [first, tied] = sides.filter(({ place }) => place === 1);
  for (const { keyHash, name } of participants) {
    const estimate = estimates.get(keyHash);
    if (!estimate) continue;
    const { id = newPlayerId(), matches = 0, wins = 0, listed = 0, name: oldName = name } = before.get(keyHash) ?? {};
    const hasWon = !tied && first?.keyHashes.includes(keyHash);
    const totals = { rating: ratingOf(estimate), matches: matches + 1, wins: hasWon ? wins + 1 : wins };
    // A name that was used among friends must not replace the one that the public sees.
    const shown = isPublic ? { name, listed: 1 } : { name: listed ? oldName : name, listed };
    after.set(keyHash, { key_hash: keyHash, id, ...shown, ...estimate, ...totals });
  }
  return after;
}

async function savePlayers(transaction: Kysely<Tables>, players: readonly PlayerRow[]): Promise<void> {
  const keyHashes = players.map((player) => player.key_hash);
  await transaction.deleteFrom("players").where("key_hash", "in", keyHashes).execute();
  await transaction.insertInto("players").values(players).execute();
}

/** Keeps `rating_counts` true to the listed `players`. */
async function recount(transaction: Kysely<Tables>, changes: readonly Partial<Change>[]): Promise<void> {
  const gains = new Map<number, number>();
  for (const { before, after } of changes) {
    if (before) gains.set(before.rating, (gains.get(before.rating) ?? 0) - before.listed);
    if (after) gains.set(after.rating, (gains.get(after.rating) ?? 0) + after.listed);
  }
  await transaction
    .insertInto("rating_counts")
    .values([...gains].map(([rating, players]) => ({ rating, players })))
    .onConflict((conflict) =>
      conflict.column("rating").doUpdateSet({ players: sql`rating_counts.players + excluded.players` }),
    )
    .execute();
}
