import type { Clock } from "../clock.ts";
import { Lanes } from "./fair-queue.ts";

/** A stint: clients' work runs for this long at a stretch, and then leaves the thread to the ticks. */
const STINT_MS = 15;
/** The rest after a stint is this share of its length, and a pause between two pieces of work counts as this much. */
const REST_SHARE = 0.5;
/** A stint can only call for a longer rest if the process was frozen during it. */
const LONGEST_REST_MS = 50;
/** An address keeps its turn for this long, so that its many small pieces weigh as much as another's one large. */
const TURN_MS = 3;

type Work = () => void;

/**
 * Shares out the ticks' thread. All that a client causes there comes through here, in small pieces. Nearly always a
 * piece runs at once. When too many come together they wait, each address in its own lane, and ticks go in between.
 */
export class Pacer {
  private readonly clock: Clock;
  private readonly waiting = new Lanes<Work>();
  private usedMs = 0;
  private startedAtMs = 0;
  private endedAtMs = 0;
  private isWorking = false;
  private isResting = false;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get hasWaiting(): boolean {
    return !this.waiting.isEmpty;
  }

  /** A lane has no bound of its own. Each caller keeps to one piece for each socket, or checks this. */
  waitingFrom(address: string): number {
    return this.waiting.lengthOf(address);
  }

  run(address: string, work: Work): void {
    if (!this.tryNow(work)) this.defer(address, work);
  }

  /** Like `run`, for work that has a result. */
  call<T>(address: string, work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.run(address, () => {
        try {
          resolve(work());
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  /** Does the work if the stint has time left, and returns whether it did. */
  tryNow(work: Work): boolean {
    if (this.isResting) return false;
    const nowMs = this.clock.now();
    if (!this.isWorking) {
      this.usedMs = Math.max(0, this.usedMs - REST_SHARE * (nowMs - this.endedAtMs));
      this.time(work, nowMs);
      return true;
    }
    // Work within other work is timed with it.
    if (this.usedMs + nowMs - this.startedAtMs >= STINT_MS) return false;
    work();
    return true;
  }

  /** Only the end of a rest starts waiting work. So call this when `tryNow` has declined, or from work that has waited. */
  defer(address: string, work: Work): void {
    this.waiting.add(address, work);
  }

  private time(work: Work, nowMs: number): void {
    this.isWorking = true;
    this.startedAtMs = nowMs;
    try {
      work();
    } finally {
      this.isWorking = false;
      this.endedAtMs = this.clock.now();
      this.usedMs += this.endedAtMs - nowMs;
      if (this.usedMs >= STINT_MS) this.rest();
    }
  }

  private rest(): void {
    this.isResting = true;
    this.clock.after(Math.min(LONGEST_REST_MS, REST_SHARE * this.usedMs), () => {
      this.isResting = false;
      this.usedMs = 0;
      while (!this.isResting && this.hasWaiting) this.giveTurn(this.waiting.nextTurn() as string);
    });
  }

  private giveTurn(address: string): void {
    const endMs = this.usedMs + TURN_MS;
    while (!this.isResting && this.usedMs < endMs) {
      const work = this.waiting.take(address);
      if (!work) return;
      this.time(work, this.clock.now());
    }
  }
}
