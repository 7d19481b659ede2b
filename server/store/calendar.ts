import { type Kysely, sql } from "kysely";
import { z } from "zod";
import type { Context } from "../context.ts";
import { DAY_MS } from "../session/options/daily.ts";
import type { Tables } from "./schema.ts";
import { recall, remember } from "./upkeep.ts";

/** How far the date may jump and still be believed. A running server can check it. A stopped one may be off for a week. */
const BELIEVED_STEP_MS = { running: 3_600_000, stopped: 8 * DAY_MS };

const READING = z.object({
  /** What the machine said. */
  date: z.number(),
  /** How much of that is a leap that is not believed yet. */
  leapMs: z.number(),
  /** The believed date at which the leap was first seen. */
  leaptAt: z.number(),
});
type Reading = z.infer<typeof READING>;

/**
 * The date that pruning goes by. A wrong date cannot be told from a long stop, so after a leap this counts on from the
 * date before it. Once `keepDays` have passed in that way, all that the leap would have removed has expired anyway,
 * and the machine's date is believed again.
 */
export class Calendar {
  private readonly database: Kysely<Tables>;
  private readonly context: Context;
  private last: { reading: Reading; atMs: number } | null = null;

  constructor(database: Kysely<Tables>, context: Context) {
    this.database = database;
    this.context = context;
  }

  async today(): Promise<number> {
    const { clock, limits, log } = this.context;
    const before = this.last?.reading ?? (await this.storedReading());
    const [date, atMs] = [clock.date(), clock.now()];
    const reading = this.last
      ? advance(before, date, date - before.date - (atMs - this.last.atMs), BELIEVED_STEP_MS.running)
      : advance(before, date, date - before.date, BELIEVED_STEP_MS.stopped);
    if (date - reading.leapMs - reading.leaptAt >= limits.keepDays * DAY_MS) reading.leapMs = 0;
    const today = date - reading.leapMs;
    const dates = { date: new Date(date).toISOString(), believed: new Date(today).toISOString() };
    if (reading.leapMs > (this.last?.reading.leapMs ?? 0)) {
      log.warn(dates, "the date has leapt ahead, so pruning counts on from the date before the leap");
    } else if (reading.leapMs === 0 && before.leapMs > 0) log.info(dates, "pruning goes by the machine's date again");
    this.last = { reading, atMs };
    return today;
  }

  /** Without this, a second start would not know of the leap. */
  async save(): Promise<void> {
    if (this.last) await remember(this.database, "calendar", JSON.stringify(this.last.reading));
  }

  private async storedReading(): Promise<Reading> {
    const stored = await recall(this.database, "calendar");
    if (stored !== undefined) return READING.parse(JSON.parse(stored));
    return { date: await this.lastSignOfLife(this.context.clock.date()), leapMs: 0, leaptAt: 0 };
  }

  /** Earlier releases noted no date, but they dated what they stored. Dates in the future prove nothing. */
  private async lastSignOfLife(date: number): Promise<number> {
    const upTo = Math.round(date);
    const { rows } = await sql<{ latest: number | string | null }>`
      select max(finished_at) as latest from matches where finished_at <= ${upTo}
      union all select max(set_aside_at) from faults where set_aside_at <= ${upTo}`.execute(this.database);
    const dates = rows.flatMap(({ latest }) => (latest === null ? [] : Number(latest)));
    if (dates.length === 0) return date;
    const made = await sql<{ timestamp: string }>`select timestamp from kysely_migration order by name limit 1`.execute(
      this.database,
    );
    return Math.max(...dates, ...made.rows.map(({ timestamp }) => Date.parse(timestamp)).filter((at) => at <= date));
  }
}

/** `stepMs` is how far the date has moved, beyond the time for which the server is known to have run. */
function advance({ leapMs, leaptAt }: Reading, date: number, stepMs: number, believedMs: number): Reading {
  if (stepMs > believedMs) {
    if (leapMs === 0) return { date, leapMs: stepMs, leaptAt: date - stepMs };
    // Each further leap counts as a day, or a server that only runs once a month would never prune.
    return { date, leapMs: leapMs + Math.max(0, stepMs - DAY_MS), leaptAt };
  }
  if (stepMs >= -BELIEVED_STEP_MS.running) return { date, leapMs, leaptAt };
  // The date has been set back, which may have undone the leap.
  const leftMs = leapMs + stepMs;
  return { date, leapMs: leftMs > believedMs ? leftMs : 0, leaptAt };
}
