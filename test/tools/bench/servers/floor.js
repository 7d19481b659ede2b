// The least that Node can spend on the same traffic. It wakes, reads and writes as Tilefray does, but has no rules, no
// store, no parsing and no pings. A connection opens with `GET /<play|watch|pause>/<session>`, or with
// `GET /start/<session>/<mean bytes of a frame>`. Whatever follows is read and thrown away.

import { channel } from "node:diagnostics_channel";
import { createServer } from "node:net";
import { systemClock } from "../../../../dist/server/clock.js";
import { DEFAULTS } from "../../../../dist/server/defaults.js";
import { Doze } from "../../../../dist/server/gateway/tuned/doze.js";
import { DirectWriter } from "../../../../dist/server/gateway/tuned/write.js";
import { Scheduler } from "../../../../dist/server/running/scheduler.js";
import { TICK_MS } from "../scenarios.js";

const batchFrom = Number(process.argv[2]);
const ticks = channel("tilefray:tick");
const scheduler = new Scheduler(systemClock);
const doze = new Doze(systemClock, DEFAULTS.dozeMs, () => scheduler.nextWakeAtMs);
const sessions = new Map();

/** Shaped like a WebSocket's, so that the load reads it like the others. */
function frameOf(length) {
  const header = length < 126 ? [0x82, length] : [0x82, 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from(header), Buffer.alloc(length)]);
}

function show(writers, bytes) {
  for (const writer of writers) writer.write(bytes);
}

class Session {
  players = [];
  /** In two halves, which take turns to get two ticks in one write. */
  spectators = [[], []];
  isRunning = false;
  tick = 0;
  waiting = null;

  constructor(id) {
    this.id = id;
    scheduler.add(TICK_MS, (dueMs) => this.beat(dueMs));
  }

  start(payloadBytes) {
    this.isRunning = true;
    this.payloadBytes = payloadBytes;
    this.shorter = frameOf(Math.floor(payloadBytes));
    this.longer = frameOf(Math.floor(payloadBytes) + 1);
  }

  beat(dueMs) {
    if (!this.isRunning) return;
    // Two sizes, mixed so that their mean is Tilefray's.
    const frame = (++this.tick * this.payloadBytes) % 1 < this.payloadBytes % 1 ? this.longer : this.shorter;
    show(this.players, frame);
    const [behind, level] = this.spectators;
    show(behind, this.waiting ? Buffer.concat([this.waiting, frame]) : frame);
    this.waiting = behind.length + level.length >= batchFrom ? frame : null;
    if (this.waiting) this.spectators.reverse();
    else show(level, frame);
    ticks.publish({ session: this.id, lateMs: Math.max(0, performance.now() - dueMs) });
  }

  watch(writer) {
    const [behind, level] = this.spectators;
    (behind.length < level.length ? behind : level).push(writer);
  }

  pause() {
    this.isRunning = false;
    if (this.waiting) show(this.spectators[0], this.waiting);
    this.waiting = null;
  }
}

function admit(socket, request) {
  const [, verb, id, payloadBytes] = /^GET \/(\w+)\/(\w+)\/?([\d.]*)/.exec(request) ?? [];
  if (!sessions.has(id)) sessions.set(id, new Session(id));
  const session = sessions.get(id);
  if (verb === "play") session.players.push(new DirectWriter(socket));
  if (verb === "watch") session.watch(new DirectWriter(socket));
  if (verb === "start") session.start(Number(payloadBytes));
  if (verb === "pause") session.pause();
  socket.write("HTTP/1.1 101 Switching Protocols\r\n\r\n");
  socket.push = (chunk) => {
    if (chunk === null) socket.destroy();
    doze.heardMessage();
    return true;
  };
}

const server = createServer({ noDelay: true }, (socket) => {
  doze.heardCall();
  socket.on("error", () => socket.destroy());
  socket.once("data", (request) => admit(socket, request));
});
server.listen(0, "127.0.0.1", () => console.log(`The floor is at http://127.0.0.1:${server.address().port}`));
