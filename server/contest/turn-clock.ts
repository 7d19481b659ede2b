/** The time that one process has spent on working out look-aheads, for all its bots together. */
export interface Workload {
  busyMs: number;
}

/**
 * A bot's time for one turn. While a look-ahead is worked out, nobody's lines are read. So the clock of the bot that
 * asked runs on, and the clocks of all who share its `Workload` stand still.
 */
export class TurnClock {
  readonly limitMs: number;
  private readonly workload: Workload;
  private startMs: number;

  constructor(limitMs: number, workload: Workload = { busyMs: 0 }) {
    this.limitMs = limitMs;
    this.workload = workload;
    this.startMs = this.nowMs;
  }

  get spentMs(): number {
    return this.nowMs - this.startMs;
  }

  get leftMs(): number {
    return this.limitMs - this.spentMs;
  }

  /** Does some work on this bot's time. */
  charge<T>(work: () => T): T {
    const beganMs = performance.now();
    const result = work();
    const tookMs = performance.now() - beganMs;
    this.workload.busyMs += tookMs;
    this.startMs -= tookMs;
    return result;
  }

  private get nowMs(): number {
    return performance.now() - this.workload.busyMs;
  }
}
