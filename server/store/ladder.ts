import { type Kysely, sql } from "kysely";
import { visibleForm } from "../../shared/formats/names.ts";
import type { LadderEntry, MatchSummary, OwnEntry, PlayedMatch } from "../../shared/protocol/api.ts";
import { NEWCOMER, ratingOf } from "../ladder/rating.ts";
import { withReplayPass } from "../session/guard.ts";
import type { Ratings } from "../session/ports.ts";
import { forgetDailyRuns, saveDailyRuns } from "./daily.ts";
import { forgetKey, listKey, lockLadder, type Outcome, saveOutcomes } from "./ladder-writes.ts";
import { guardIn } from "./matches.ts";
import type { Database, Tables } from "./schema.ts";
import { batchesOf } from "./schema.ts";

/** A note that a key was forgotten keeps the seats that it then had from being rated. It is kept at least this long. */
const FORGOTTEN_FOR_MS = 24 * 3_600_000;
const CHECKPOINTS_AT_ONCE = 20;

const ENTRY = ["id as player", "name", "rating", "matches", "wins"] as const;

/** Ratings, and who played in which match. No query that a player can cause gets slower as the ladder grows. */
export class Ladder implements Ratings {
  /** While it is off, no match is rated. The ratings that there are stay stored. */
  readonly isOn: boolean;
  private readonly database: Kysely<Tables>;
  private readonly isShared: boolean;

  constructor({ kysely, isShared }: Database, isOn: boolean) {
    this.database = kysely;
    this.isShared = isShared;
    this.isOn = isOn;
  }

  /** Called in the transaction that has stored these matches for the first time. */
  async record(transaction: Kysely<Tables>, outcomes: readonly Outcome[]): Promise<void> {
    if (outcomes.length === 0) return;
    await lockLadder(transaction, this.isShared);
    await saveOutcomes(transaction, outcomes);
    await saveDailyRuns(transaction, outcomes);
  }

  best(most: number): Promise<LadderEntry[]> {
    return this.bestFirst().where("listed", "=", 1).limit(most).execute();
  }

  /** The best of those who have finished a match since a date. It takes time by the matches since then. */
  bestSince(date: number, most: number): Promise<LadderEntry[]> {
    const recent = this.database
      .selectFrom("matches")
      .innerJoin("appearances", "appearances.match_id", "matches.id")
      .select("appearances.key_hash")
      .where("matches.finished_at", ">=", date);
    return this.bestFirst().where("listed", "=", 1).where("key_hash", "in", recent).limit(most).execute();
  }

  /** For the operator, who also sees those who are not listed. It reads every player, because SQLite would know the case of ASCII letters only. */
  async search(name: string, most: number): Promise<LadderEntry[]> {
    const all = await this.bestFirst().execute();
    return all.filter((entry) => folded(entry.name).includes(folded(name))).slice(0, most);
  }

  /** The rank adds up one row for each higher rating. Counting the players above would take longer as they grew. */
  async entryOf(keyHash: string): Promise<OwnEntry | null> {
    const above = sql`select sum(players) from rating_counts where rating_counts.rating > players.rating`;
    const entry = await this.database
      .selectFrom("players")
      .select([...ENTRY, "listed", sql<number>`cast(1 + coalesce((${above}), 0) as integer)`.as("rank")])
      .where("key_hash", "=", keyHash)
      .executeTakeFirst();
    return entry ? { ...entry, listed: entry.listed === 1 } : null;
  }

  /** The newest first. */
  async matchesOf(keyHash: string, most: number, finishedBefore: number): Promise<PlayedMatch[]> {
    const rows = await this.database
      .selectFrom("appearances")
      .innerJoin("matches", "matches.id", "appearances.match_id")
      .leftJoin("private_matches", "private_matches.match_id", "matches.id")
      .select(["summary", "guard", "hero", "unrated", "rating_before as before", "rating_after as after"])
      .where("key_hash", "=", keyHash)
      .where("appearances.finished_at", "<", finishedBefore)
      .orderBy("appearances.finished_at", "desc")
      .limit(most)
      .execute();
    return rows.map(({ summary, guard, hero, unrated, before, after }) => ({
      ...withReplayPass(JSON.parse(summary) as MatchSummary, guardIn(guard)),
      you: hero,
      rating: this.isOn && before !== null && after !== null ? { before, after } : null,
      ...(unrated && { unrated }),
    }));
  }

  /** Those of the matches that a key played in. */
  async playedAmong(keyHash: string, matchIds: readonly string[]): Promise<string[]> {
    const query = this.database.selectFrom("appearances").select("match_id").where("match_id", "in", matchIds);
    return (await query.where("key_hash", "=", keyHash).execute()).map((row) => row.match_id);
  }

  async ratingsOf(keyHashes: readonly (string | null)[]): Promise<number[]> {
    const known = this.isOn ? keyHashes.filter((keyHash) => keyHash !== null) : [];
    const query = this.database.selectFrom("players").select(["key_hash", "rating"]).where("key_hash", "in", known);
    const rows = known.length > 0 ? await query.execute() : [];
    return keyHashes.map((keyHash) => rows.find((row) => row.key_hash === keyHash)?.rating ?? ratingOf(NEWCOMER));
  }

  /** Resolves to false if the key has no rating. */
  setListed(keyHash: string, listed: boolean): Promise<boolean> {
    return this.database.transaction().execute(async (transaction) => {
      await lockLadder(transaction, this.isShared);
      return listKey(transaction, keyHash, listed);
    });
  }

  forget(keyHash: string, date: number): Promise<void> {
    return this.database.transaction().execute((transaction) => this.forgetIn(transaction, keyHash, date));
  }

  /** Forgets the player with that public id. Resolves to their name, or to null if there is no such player. */
  async remove(transaction: Kysely<Tables>, player: string, date: number): Promise<string | null> {
    const query = transaction.selectFrom("players").select(["key_hash", "name"]).where("id", "=", player);
    const row = await query.executeTakeFirst();
    if (row) await this.forgetIn(transaction, row.key_hash, date);
    return row?.name ?? null;
  }

  /** A note stays for as long as its key still has a seat. Resolves to the number removed. */
  async expireForgotten(date: number): Promise<number> {
    const { database } = this;
    const notes = database.selectFrom("forgotten").select("key_hash");
    const old = await notes.where("forgotten_at", "<", date - FORGOTTEN_FOR_MS).execute();
    if (old.length === 0) return 0;
    const seated = await seatedKeys(database);
    const needless = old.map((note) => note.key_hash).filter((keyHash) => !seated.has(keyHash));
    for (const batch of batchesOf(needless))
      await database.deleteFrom("forgotten").where("key_hash", "in", batch).execute();
    return needless.length;
  }

  private async forgetIn(transaction: Kysely<Tables>, keyHash: string, date: number): Promise<void> {
    await lockLadder(transaction, this.isShared);
    await forgetKey(transaction, keyHash, date);
    await forgetDailyRuns(transaction, keyHash);
  }

  private bestFirst() {
    return this.database.selectFrom("players").select(ENTRY).orderBy("rating", "desc").orderBy("id");
  }
}

/** Upper case, because lower case has two sigmas. Accents go, or "ipek" would miss "İpek". */
function folded(name: string): string {
  return visibleForm(name)
    .toUpperCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

/** The hash of every key that a stored session still knows. The checkpoints are read a few at a time. */
async function seatedKeys(database: Kysely<Tables>): Promise<Set<string>> {
  const keyHashes = new Set<string>();
  for (let last: string | undefined = ""; last !== undefined; ) {
    const rows: { session_id: string; state: string }[] = await database
      .selectFrom("checkpoints")
      .select(["session_id", "state"])
      .where("session_id", ">", last)
      .orderBy("session_id")
      .limit(CHECKPOINTS_AT_ONCE)
      .execute();
    for (const { state } of rows) {
      for (const [, keyHash = ""] of state.matchAll(/"keyHash":"([\w-]+)"/g)) keyHashes.add(keyHash);
    }
    last = rows.at(-1)?.session_id;
  }
  return keyHashes;
}
