import type { Clock } from "../../clock.ts";

/** Below this many messages a second, waking for each costs too little to matter. */
const BUSY_MESSAGES_PER_SECOND = 100;
/** A handshake or a request takes several turns of the event loop, and should not wait out a doze at each. */
const AWAKE_AFTER_CALL_MS = 20;

/**
 * Lets a busy server read its sockets in batches.
 *
 * Waking for one order costs many times what handling it does, and gains nothing, since it must wait for its tick
 * anyway. So after a message the thread sleeps without reading its sockets, and then reads all that came. It always
 * wakes before the next tick, so no order misses one. This blocks the whole event loop, so it is only for a process
 * that runs nothing but the server.
 */
export class Doze {
  private readonly clock: Clock;
  private readonly longestMs: number;
  private readonly neededAtMs: () => number;
  private readonly neverSignalled = new Int32Array(new SharedArrayBuffer(4));
  private messages = 0;
  private countedFromMs = 0;
  private isBusy = false;
  private isPlanned = false;
  private awakeUntilMs = 0;

  /** `neededAtMs` tells when the server next has work of its own. */
  constructor(clock: Clock, longestMs: number, neededAtMs: () => number) {
    this.clock = clock;
    this.longestMs = longestMs;
    this.neededAtMs = neededAtMs;
  }

  heardMessage(): void {
    this.messages++;
    if (this.isPlanned || this.longestMs === 0) return;
    this.isPlanned = true;
    setImmediate(() => this.sleep());
  }

  heardCall(): void {
    this.awakeUntilMs = this.clock.now() + AWAKE_AFTER_CALL_MS;
  }

  private sleep(): void {
    this.isPlanned = false;
    const nowMs = this.clock.now();
    if (nowMs - this.countedFromMs >= 1000) {
      this.isBusy = (1000 * this.messages) / (nowMs - this.countedFromMs) >= BUSY_MESSAGES_PER_SECOND;
      this.messages = 0;
      this.countedFromMs = nowMs;
    }
    if (!this.isBusy || nowMs < this.awakeUntilMs) return;
    // Node's timers count whole milliseconds. One more makes sure that the tick's timer is ready on waking.
    const ms = Math.min(this.longestMs, this.neededAtMs() + 1 - nowMs);
    if (ms > 1) Atomics.wait(this.neverSignalled, 0, 0, ms);
  }
}
