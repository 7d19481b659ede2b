import type { Cancel, Clock } from "../clock.ts";

/** Due times are rounded up to this, so that sessions of odd tick rates share their wake-ups. */
const SLOT_MS = 5;
/**
 * A tick's period is divided into turns of this length, and each session ticks in one of them. Every wake-up finds the
 * CPU's caches cold, so a few large turns cost less than many small ones.
 */
const TURN_MS = 25;
/** The last session of a turn waits for all the others. To keep that wait short, each further hundred start later. */
const SHIFT = { sessions: 100, ms: 10 };
/** A session that is further behind than this skips the rest: a long burst would be worse than a short stall. */
const MAX_CATCH_UP_BEATS = 5;

/** One session's turn, once a period. Work that it returns is done after the beats of all sessions due at that time. */
type Beat = (dueMs: number) => (() => void) | undefined;

interface Entry {
  periodMs: number;
  dueMs: number;
  beat: Beat | null;
}

/** The one timer behind every session of a process. */
export class Scheduler {
  private readonly clock: Clock;
  private readonly slots = new Map<number, Entry[]>();
  private added = 0;
  private alarm: { slot: number; cancel: Cancel } | null = null;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Sessions take the turns of a period one after another, so that their ticks do not all fall due in one burst. */
  add(periodMs: number, beat: Beat): Cancel {
    const turns = Math.max(1, Math.floor(periodMs / TURN_MS));
    const next = Math.floor(this.clock.now() / TURN_MS) + 1;
    const wait = (((this.added - next) % turns) + turns) % turns;
    const shiftMs = (Math.floor(this.added++ / SHIFT.sessions) * SHIFT.ms) % TURN_MS;
    const entry: Entry = { periodMs, dueMs: (next + wait) * TURN_MS + shiftMs, beat };
    this.file(entry);
    this.setAlarm();
    return () => {
      entry.beat = null;
    };
  }

  get nextWakeAtMs(): number {
    return (this.alarm?.slot ?? Number.POSITIVE_INFINITY) * SLOT_MS;
  }

  stop(): void {
    this.alarm?.cancel();
    this.alarm = null;
    this.slots.clear();
  }

  private file(entry: Entry): void {
    const slot = Math.ceil(entry.dueMs / SLOT_MS);
    const entries = this.slots.get(slot);
    if (entries) entries.push(entry);
    else this.slots.set(slot, [entry]);
  }

  private firstSlot(): number {
    return Math.min(...this.slots.keys());
  }

  private setAlarm(): void {
    const slot = this.firstSlot();
    if (this.slots.size === 0 || slot === this.alarm?.slot) return;
    this.alarm?.cancel();
    const waitMs = Math.max(0, Math.ceil(slot * SLOT_MS - this.clock.now()));
    this.alarm = { slot, cancel: this.clock.after(waitMs, () => this.wake(slot)) };
  }

  private wake(alarmSlot: number): void {
    this.alarm = null;
    // Node's timers can fire a fraction of a millisecond early.
    const nowMs = Math.max(this.clock.now(), alarmSlot * SLOT_MS);
    for (let slot = this.firstSlot(); slot * SLOT_MS <= nowMs; slot = this.firstSlot()) {
      const entries = this.slots.get(slot) ?? [];
      this.slots.delete(slot);
      // Every session plays its tick, and only then do they send. Alternating between the two misses the CPU's caches.
      const endings = entries.map((entry) => this.run(entry, nowMs));
      for (const ending of endings) ending?.();
    }
    this.setAlarm();
  }

  /** Each due time follows from the last and not from the clock, so lateness never adds up to drift. */
  private run(entry: Entry, nowMs: number): ReturnType<Beat> {
    const behind = Math.floor((nowMs - entry.dueMs) / entry.periodMs);
    if (behind >= MAX_CATCH_UP_BEATS) entry.dueMs += (behind + 1 - MAX_CATCH_UP_BEATS) * entry.periodMs;
    const ending = entry.beat?.(entry.dueMs);
    entry.dueMs += entry.periodMs;
    if (entry.beat) this.file(entry);
    return ending;
  }
}
