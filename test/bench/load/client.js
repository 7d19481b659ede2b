import { Line } from "./line.js";

/** One player or spectator. It only counts its diffs; a sampled one also keeps them, to be decoded after the run. */
export class Client {
  diffs = 0;
  payloadBytes = 0;
  failure = null;
  timer = null;

  constructor(dialect, { url, protocol, greeting }, isSampled) {
    this.dialect = dialect;
    this.greeting = greeting;
    this.frames = isSampled ? [] : null;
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
    const startMs = performance.now();
    const wait = () => {
      const { atMs, order } = orders.next().value;
      const press = () => {
        this.send(order);
        wait();
      };
      this.timer = setTimeout(press, Math.max(0, Math.round(startMs + atMs - performance.now())));
    };
    wait();
  }

  rest() {
    clearTimeout(this.timer);
  }
}
