import { TICK_MS } from "../scenarios.js";
import { Line } from "./line.js";

/** A script that is further ahead of its match waits for it. So a server whose ticks slow down gets the same game. */
const MOST_AHEAD_MS = 3 * TICK_MS;

/**
 * One player or spectator. It only counts its diffs. In a sampled session a player also notes when it sent and heard
 * what, and a witness keeps its frames, to be decoded while play is stopped.
 */
export class Client {
  diffs = 0;
  payloadBytes = 0;
  failure = null;
  timer = null;
  seq = 0;

  constructor(dialect, { url, protocol, greeting }, { isWitness = false, isTimed = false } = {}) {
    this.dialect = dialect;
    this.greeting = greeting;
    this.frames = isWitness ? [] : null;
    /** By a move's `seq`, and by a diff's tick. */
    this.times = isTimed ? { sent: new Map(), heard: [] } : null;
    this.admitted = new Promise((resolve, reject) => {
      this.admit = resolve;
      this.refuse = reject;
    });
    this.line = new Line(url, protocol, this);
  }

  opened() {
    this.dialect.opened(this);
  }

  heard(opcode, buffer, start, end) {
    const kind = this.dialect.heard(this, opcode, buffer, start, end);
    if (!kind) return;
    this.frames?.push(Buffer.from(buffer.subarray(start, end)));
    if (kind === "snapshot") {
      this.admit();
    } else {
      if (kind === "diff") this.diffs++;
      if (this.times) this.times.heard[this.diffs] ??= performance.now();
      this.payloadBytes += end - start;
    }
  }

  failed(why) {
    this.failure ??= why;
    this.refuse(new Error(`a client could not join: ${why}`));
  }

  send(message) {
    this.dialect.send(this.line, message);
  }

  /** Each order goes at its own moment, as people's do, and not in a burst that would spare the server wake-ups. */
  play(script) {
    const playedMs = () => this.diffs * TICK_MS;
    let startMs = performance.now() - playedMs();
    const waitFor = (index) => {
      if (!script[index]) return;
      const { atMs, order } = script[index];
      const press = () => {
        if (atMs - playedMs() > MOST_AHEAD_MS) {
          startMs += TICK_MS;
          return waitFor(index);
        }
        this.give(order);
        waitFor(index + 1);
      };
      this.timer = setTimeout(press, Math.max(0, Math.round(startMs + atMs - performance.now())));
    };
    waitFor(script.findIndex(({ atMs }) => atMs >= playedMs()));
  }

  /** A walk is numbered, as the page's are. */
  give(order) {
    if (order.type !== "goto") return this.send(order);
    this.seq++;
    this.times?.sent.set(this.seq, performance.now());
    this.send({ ...order, seq: this.seq });
  }

  rest() {
    clearTimeout(this.timer);
  }
}
