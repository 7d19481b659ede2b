import { Line } from "./line.js";

/**
 * One player or spectator. It only counts its diffs. In a sampled session a player also notes when it sent and heard
 * what, and a witness keeps its frames, to be decoded while play is stopped.
 */
export class Client {
  diffs = 0;
  payloadBytes = 0;
  failure = null;
  timer = null;
  playedMs = 0;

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
  play(orders) {
    let shiftMs;
    const wait = () => {
      const { atMs, order } = orders.next().value;
      const press = () => {
        if (order.seq) this.times?.sent.set(order.seq, performance.now());
        this.send(order);
        wait();
      };
      // After a rest the script goes on from where it was.
      shiftMs ??= performance.now() - this.playedMs;
      this.playedMs = atMs;
      this.timer = setTimeout(press, Math.max(0, Math.round(shiftMs + atMs - performance.now())));
    };
    wait();
  }

  rest() {
    clearTimeout(this.timer);
  }
}
