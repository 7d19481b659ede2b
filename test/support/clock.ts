import { setImmediate } from "node:timers/promises";

/** A clock that moves only when a test says so. */
export class ManualClock {
  nowMs = 0;
  startDate = Date.now();
  timers = new Set();

  now() {
    return this.nowMs;
  }

  date() {
    return this.startDate + this.nowMs;
  }

  after(ms, act) {
    const timer = { at: this.nowMs + ms, act };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Fires every timer that falls due, in order, with no I/O in between. */
  advance(ms) {
    const end = this.nowMs + ms;
    for (let next = this.earliest(); next && next.at <= end; next = this.earliest()) {
      this.timers.delete(next);
      this.nowMs = Math.max(this.nowMs, next.at);
      next.act();
    }
    this.nowMs = end;
  }

  /** Like `advance`, but sockets get their turns, so clients answer pings in time. */
  async pass(ms) {
    for (let left = ms; left > 0; left -= 100) {
      this.advance(Math.min(left, 100));
      await setImmediate();
    }
  }

  earliest() {
    return [...this.timers].reduce((first, timer) => (first && first.at <= timer.at ? first : timer), null);
  }
}

/**
 * Keeps a clock going until some work is done. A client that waits for a slow worker gives its socket up unless it gets
 * the server's signs of life, and those go by the server's clock.
 */
export async function whileTimePasses(clock, work) {
  const timer = setInterval(() => clock.advance(250), 250);
  try {
    return await work;
  } finally {
    clearInterval(timer);
  }
}
