import type { Kysely } from "kysely";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { DAY_MS } from "../session/options/daily.ts";
import { expireActions } from "./admin-actions.ts";
import { Calendar } from "./calendar.ts";
import type { DataFolder } from "./data-folder.ts";
import { isPrunedFirst, keepReserve, rebuildIfDue, shrink, spendReserve } from "./disk-space.ts";
import { budgetBytesOf, matchesOverBudget } from "./replay-budget.ts";
import type { Tables } from "./schema.ts";
import { folderOf } from "./sqlite.ts";
import type { Store } from "./store.ts";
import { expireSubmissions } from "./submissions.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** Few, so that the writes of running matches get their turns in between, and a nearly full disk has room for one go. */
const MATCHES_AT_ONCE = 20;

/** Removes what has expired, every hour, and the replays that are over their budget, every minute. It logs both. */
export class Pruning {
  private readonly store: Store;
  private readonly database: Kysely<Tables>;
  private readonly folder: DataFolder | null;
  private readonly context: Context;
  private readonly calendar: Calendar;
  private cancel: Cancel | undefined;
  private isStopped = false;
  private isBusy = false;
  private isAskedAgain = false;
  private isFailing = false;
  private expiredAtMs: number | null = null;

  constructor(store: Store, context: Context) {
    this.store = store;
    this.database = store.opened.kysely;
    this.folder = folderOf(store.opened);
    this.context = context;
    this.calendar = new Calendar(this.database, context);
  }

  /** Whether the server should wait for the first round before it does anything else. */
  async comesFirst(): Promise<boolean> {
    return this.folder !== null && isPrunedFirst(this.database, this.folder);
  }

  /** Resolves after the first round, whether or not that has worked. */
  start(): Promise<void> {
    this.cancel = every(this.context.clock, MINUTE_MS, () => void this.turn(false));
    return this.turn(true);
  }

  stop(): void {
    this.cancel?.();
    this.isStopped = true;
  }

  async prune(isStarting: boolean): Promise<void> {
    const { database, folder } = this;
    const { clock, log } = this.context;
    const nowMs = clock.now();
    const isHourly = this.expiredAtMs === null || nowMs - this.expiredAtMs >= HOUR_MS;
    await folder?.check();
    try {
      if (isHourly) await this.expire();
      const evicted = await this.evict();
      if (isHourly || evicted > 0) await removeUnusedGuards(database);
      if (folder && (isHourly || evicted > 0)) await shrink(database);
      if (!isHourly) return;
      await this.calendar.save();
      this.expiredAtMs = nowMs;
      if (folder) await rebuildIfDue(database, folder, isStarting, log);
    } finally {
      if (folder) await keepReserve(folder);
    }
  }

  private async turn(isStarting: boolean): Promise<void> {
    this.isAskedAgain = true;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.isAskedAgain && !this.isStopped) {
      this.isAskedAgain = false;
      try {
        await this.prune(isStarting);
        this.isFailing = false;
      } catch (error) {
        if (!this.isStopped && !this.isFailing)
          this.context.log.warn({ err: error }, "pruning failed, and will be tried again");
        this.isFailing = true;
      }
    }
    this.isBusy = false;
  }

  private async expire(): Promise<void> {
    const { store, database } = this;
    const { limits, log } = this.context;
    const today = await this.calendar.today();
    const before = Math.round(today - limits.keepDays * DAY_MS);
    const old = database.selectFrom("matches").select("id").where("finished_at", "<", before).limit(MATCHES_AT_ONCE);
    const removed = { matches: 0, faults: 0, dailyRuns: 0, forgottenKeys: 0, transfers: 0, returnCodes: 0 };
    try {
      for (let rows = await old.execute(); rows.length > 0; rows = await old.execute()) {
        removed.matches += await this.removeMatches(rows.map(({ id }) => id));
      }
      removed.faults = await removeFaults(database, before);
      removed.dailyRuns = await store.daily.expire(today, before);
      removed.forgottenKeys = await store.ladder.expireForgotten(Math.round(today));
      removed.transfers = await store.transfers.expire(Math.round(today));
      removed.returnCodes = await store.returnCodes.expire(Math.round(today));
      await expireActions(database, Math.round(today));
      await expireSubmissions(database, Math.round(today));
      await database.deleteFrom("reports").where("expires_at", "<=", Math.round(today)).execute();
    } finally {
      if (Object.values(removed).some(Boolean))
        log.info({ ...removed, keepDays: limits.keepDays }, "pruned what has expired");
    }
  }

  /** Resolves to the number of matches removed. */
  private async evict(): Promise<number> {
    const { limits, log } = this.context;
    const overBudget = (): Promise<string[]> => matchesOverBudget(this.database, budgetBytesOf(limits));
    let matches = 0;
    try {
      for (let ids = await overBudget(); ids.length > 0; ids = await overBudget()) {
        while (ids.length > 0) matches += await this.removeMatches(ids.splice(0, MATCHES_AT_ONCE));
      }
    } finally {
      if (matches > 0)
        log.warn({ matches }, "pruned the heaviest addresses' oldest replays, to keep to --max-replay-megabytes");
    }
    return matches;
  }

  /** The records of who played in them are removed too. Ratings stay. */
  private async removeMatches(ids: readonly string[]): Promise<number> {
    if (this.folder) await spendReserve(this.folder);
    return (await this.database.deleteFrom("matches").where("id", "in", ids).returning("id").execute()).length;
  }
}

async function removeUnusedGuards(database: Kysely<Tables>): Promise<void> {
  await database
    .deleteFrom("guards")
    .where("session_id", "not in", database.selectFrom("sessions").select("id"))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("matches").select("id").whereRef("matches.session_id", "=", "guards.session_id"))),
    )
    .execute();
}

/** The row in `faults` goes last, so that a removal that is cut short is finished by the next. */
async function removeFaults(database: Kysely<Tables>, setAsideBefore: number): Promise<number> {
  const old = database.selectFrom("faults").select("session_id").where("set_aside_at", "<", setAsideBefore);
  if (!(await old.limit(1).executeTakeFirst())) return 0;
  // The code may have been given out again since.
  const unused = old.where("session_id", "not in", database.selectFrom("sessions").select("id"));
  await database.deleteFrom("chunks").where("session_id", "in", unused).execute();
  await database.deleteFrom("checkpoints").where("session_id", "in", unused).execute();
  return (await database.deleteFrom("faults").where("session_id", "in", old).returning("session_id").execute()).length;
}
