import type { Kysely } from "kysely";
import type { DailyRun } from "../../shared/protocol/daily.ts";
import { DAY_MS, type DailyEntry, dayOf, newSeed } from "../session/options/daily.ts";
import { forgottenAmong, isForgotten, type Outcome } from "./ladder-writes.ts";
import type { Tables } from "./schema.ts";

export const MAX_RUNS_A_DAY = 100;
const KEPT_DAYS = 7;

/** Each day's seed and table. They are in the database, so that every node and every restart has the same. */
export class Daily {
  private readonly database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.database = database;
  }

  /** The first node to ask picks the day's seed. */
  async seedOf(day: string): Promise<number> {
    const drawing = this.database.insertInto("daily_seeds").values({ day, seed: newSeed() });
    await drawing.onConflict((conflict) => conflict.doNothing()).execute();
    const query = this.database.selectFrom("daily_seeds").select("seed").where("day", "=", day);
    // PostgreSQL's client gives a bigint as text.
    return Number((await query.executeTakeFirstOrThrow()).seed);
  }

  /** The best first. The players' key hashes are left out. */
  async runsOf(day: string): Promise<DailyRun[]> {
    const entries = await entriesOf(this.database, day);
    return entries.map(({ day: _day, players, ...run }) => ({ ...run, names: players.map(({ name }) => name) }));
  }

  /** A table goes after a week, or sooner if its matches do. Resolves to the number of runs removed. */
  async expire(date: number, matchesBefore: number): Promise<number> {
    const weekAgo = date - KEPT_DAYS * DAY_MS;
    await this.database.deleteFrom("daily_seeds").where("day", "<", dayOf(weekAgo)).execute();
    const old = this.database.deleteFrom("daily_runs").where("day", "<", dayOf(Math.max(weekAgo, matchesBefore)));
    return (await old.returning("day").execute()).length;
  }
}

/** Needs the ladder's lock. A party keeps only its best run, so that trying again and again crowds nobody out. */
export async function saveDailyRuns(transaction: Kysely<Tables>, outcomes: readonly Outcome[]): Promise<void> {
  for (const outcome of outcomes) {
    if (!outcome.daily) continue;
    const forgottenAt = await forgottenAmong(transaction, [outcome]);
    const gone = outcome.participants.filter((one) => isForgotten(one, forgottenAt));
    const entry = without(
      outcome.daily,
      gone.map(({ keyHash }) => keyHash),
    );
    if (entry.players.length === 0) continue;
    const all = [...(await entriesOf(transaction, entry.day)), entry].sort(byMerit);
    const parties = all.map(partyOf);
    const kept = all.filter((one, rank) => parties.indexOf(partyOf(one)) === rank).slice(0, MAX_RUNS_A_DAY);
    if (!kept.includes(entry)) continue;
    for (const beaten of all.filter((one) => !kept.includes(one))) await remove(transaction, beaten);
    await insert(transaction, entry);
  }
}

/** Needs the ladder's lock. A run stays for the others who were in it, and is removed once no player is left in it. */
export async function forgetDailyRuns(transaction: Kysely<Tables>, keyHash: string): Promise<void> {
  const rows = await transaction
    .selectFrom("daily_runs")
    .select("entry")
    .where("entry", "like", `%${keyHash}%`)
    .execute();
  for (const row of rows) {
    const entry = without(JSON.parse(row.entry) as DailyEntry, [keyHash]);
    await remove(transaction, entry);
    if (entry.players.length > 0) await insert(transaction, entry);
  }
}

async function entriesOf(database: Kysely<Tables>, day: string): Promise<DailyEntry[]> {
  const rows = await database.selectFrom("daily_runs").select("entry").where("day", "=", day).execute();
  return rows.map(({ entry }) => JSON.parse(entry) as DailyEntry).sort(byMerit);
}

async function insert(transaction: Kysely<Tables>, entry: DailyEntry): Promise<void> {
  const row = { day: entry.day, match_id: entry.matchId, entry: JSON.stringify(entry) };
  await transaction.insertInto("daily_runs").values(row).execute();
}

async function remove(transaction: Kysely<Tables>, { day, matchId }: DailyEntry): Promise<void> {
  await transaction.deleteFrom("daily_runs").where("day", "=", day).where("match_id", "=", matchId).execute();
}

function without(entry: DailyEntry, keyHashes: readonly (string | null)[]): DailyEntry {
  return { ...entry, players: entry.players.filter(({ keyHash }) => !keyHashes.includes(keyHash)) };
}

/** Wins come first, the quickest of them first. Then the losses that got furthest. The earlier of two equals leads. */
function byMerit(a: DailyEntry, b: DailyEntry): number {
  return (
    Number(b.won) - Number(a.won) ||
    (a.won ? a.ticks - b.ticks : b.roomsFound - a.roomsFound) ||
    a.finishedAt - b.finishedAt
  );
}

/** The same people with the same number of bots. */
function partyOf({ players, people, bots }: DailyEntry): string {
  return JSON.stringify([people, bots, ...players.map(({ keyHash, name }) => keyHash ?? name).sort()]);
}
