import type { Cancel, Clock } from "../clock.ts";

/** Due times are rounded up to this, so that sessions of odd tick rates share their wake-ups. */
const SLOT_MS = 5;
/**
 * A tick's period is divided into turns of this length, and each session ticks in one of them. Every wake-up finds the
 * CPU's caches cold, so a few large turns cost less than many small ones.
 */
const TURN_MS = 50;
/** The last session of a turn waits for all the others, so a turn takes only so many before the next one is used. */
const TURN_SESSIONS = 50;
/** At ten ticks a second, a hundred sessions fill both turns. Each further hundred start later. */
const SHIFT = { sessions: 100, ms: 10 };
/** A session that is further behind than this skips the rest: a long burst would be worse than a short stall. */
const MAX_CATCH_UP_BEATS = 5;
/**
 * Sessions play for this long, send their diffs, and let the sockets be read before the next ones play. So the last
 * session of a turn shows orders as fresh as the first does. Longer batches cost less CPU, and delay every order.
 */
const BATCH_MS = 0.8;
/** A turn that has not ended after this long gives way: the thread rests, and then the neediest sessions go first. */
const STINT_MS = 25;
const REST_MS = 3;

/** One session's turn, once a period. Work that it returns is done after the beats of all sessions due at that time. */
type Beat = (dueMs: number) => (() => void) | undefined;

/** Decides who goes first when there is not time for all. */
interface Claim {
  owner: string;
  /** Roughly proportional to the cost of a beat. */
  size(): number;
}

/** A slot that is always due. */
const AT_ONCE = 0;

const LEAST_CLAIM: Claim = { owner: "", size: () => 0 };

interface Entry {
  claim: Claim;
  lastBeatAtMs: number;
  periodMs: number;
  dueMs: number;
  beat: Beat | null;
}

/** The one timer behind every session of a process. */
export class Scheduler {
  private readonly clock: Clock;
  private readonly slots = new Map<number, Entry[]>();
  private added = 0;
  /** The sessions that are taking their turn, with the next one last. */
  private turn = { entries: [] as Entry[], beganAtMs: 0, pausedAtMs: 0 };
  /** Whether the last stint ended with beats still due. */
  private isBehind = false;
  private alarm: { slot: number; cancel: Cancel } | null = null;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Sessions fill the turns of a period one after another, so that a few share a wake-up and many make no great burst. */
  add(periodMs: number, beat: Beat, claim = LEAST_CLAIM): Cancel {
    const turns = Math.max(1, Math.floor(periodMs / TURN_MS));
    const next = Math.floor(this.clock.now() / TURN_MS) + 1;
    const wait = (((Math.floor(this.added / TURN_SESSIONS) - next) % turns) + turns) % turns;
    const shiftMs = (Math.floor(this.added++ / SHIFT.sessions) * SHIFT.ms) % TURN_MS;
    const dueMs = (next + wait) * TURN_MS + shiftMs;
    const entry: Entry = { periodMs, dueMs, beat, claim, lastBeatAtMs: dueMs - periodMs };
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
    this.turn.entries = [];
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
    const slot = this.turn.entries.length > 0 ? AT_ONCE : this.firstSlot();
    if (slot === Number.POSITIVE_INFINITY || slot === this.alarm?.slot) return;
    this.alarm?.cancel();
    const waitMs = Math.max(this.isBehind ? REST_MS : 0, Math.ceil(slot * SLOT_MS - this.clock.now()));
    this.alarm = { slot, cancel: this.clock.after(waitMs, () => this.wake(slot)) };
  }

  private wake(alarmSlot: number): void {
    this.alarm = null;
    // Node's timers can fire a fraction of a millisecond early.
    const nowMs = Math.max(this.clock.now(), alarmSlot * SLOT_MS);
    if (this.turn.entries.length === 0) this.beginTurn(nowMs);
    this.playBatch(nowMs);
    const { turn } = this;
    turn.pausedAtMs = this.clock.now();
    this.isBehind = turn.pausedAtMs - turn.beganAtMs >= STINT_MS && this.hasMoreDue(turn.pausedAtMs);
    if (this.isBehind) for (const entry of turn.entries.splice(0).reverse()) this.file(entry);
    this.setAlarm();
  }

  private beginTurn(nowMs: number): void {
    const due = this.takeAllDue(nowMs);
    const entries = (this.isBehind ? neediestFirst(due, nowMs) : due).reverse();
    this.turn = { entries, beganAtMs: nowMs, pausedAtMs: nowMs };
  }

  /** A batch may take as long as other work did since the last, so that ticks get half of a busy thread. */
  private playBatch(nowMs: number): void {
    const { entries, pausedAtMs } = this.turn;
    const endMs = nowMs + Math.min(STINT_MS, Math.max(BATCH_MS, nowMs - pausedAtMs));
    // They all play, and only then do they send. Alternating between the two misses the CPU's caches.
    const endings: ReturnType<Beat>[] = [];
    for (let entry = entries.pop(); entry; entry = this.clock.now() < endMs ? entries.pop() : undefined) {
      endings.push(this.run(entry, nowMs));
    }
    for (const ending of endings) ending?.();
  }

  private hasMoreDue(nowMs: number): boolean {
    return this.turn.entries.length > 0 || this.firstSlot() * SLOT_MS <= nowMs;
  }

  private take(slot: number): Entry[] {
    const entries = this.slots.get(slot) ?? [];
    this.slots.delete(slot);
    return entries;
  }

  private takeAllDue(nowMs: number): Entry[] {
    const due = [...this.slots.keys()].filter((slot) => slot * SLOT_MS <= nowMs);
    return ([] as Entry[]).concat(...due.sort((a, b) => a - b).map((slot) => this.take(slot)));
  }

  /** Each due time follows from the last and not from the clock, so lateness never adds up to drift. */
  private run(entry: Entry, nowMs: number): ReturnType<Beat> {
    const behind = Math.floor((nowMs - entry.dueMs) / entry.periodMs);
    if (behind >= MAX_CATCH_UP_BEATS) entry.dueMs += (behind + 1 - MAX_CATCH_UP_BEATS) * entry.periodMs;
    const ending = entry.beat?.(entry.dueMs);
    entry.lastBeatAtMs = nowMs;
    entry.dueMs += entry.periodMs;
    if (entry.beat) this.file(entry);
    return ending;
  }
}

/**
 * A session's need grows as it waits, and is less the larger it is and the more of its owner's sessions are waiting too.
 * So owners get about equal time, a small match stays punctual beside any load, and none stands still for good.
 */
function neediestFirst(entries: readonly Entry[], nowMs: number): Entry[] {
  const counts = new Map<string, number>();
  for (const { claim } of entries) counts.set(claim.owner, (counts.get(claim.owner) ?? 0) + 1);
  const needOf = ({ claim, lastBeatAtMs }: Entry): number =>
    (nowMs - lastBeatAtMs) / (1 + claim.size()) / (counts.get(claim.owner) ?? 1);
  return entries
    .map((entry) => ({ entry, need: needOf(entry) }))
    .sort((a, b) => b.need - a.need)
    .map(({ entry }) => entry);
}
