// The least that Node can spend on the same traffic: no rules, no store, no parsing and no pings.
// A connection opens with `GET /<play|watch|start|pause>/<session>`. Whatever follows is read and thrown away.

import { channel } from "node:diagnostics_channel";
import { createServer } from "node:net";
import { TICK_MS } from "../scenarios.js";

const SLOT_MS = 10;
const [payloadBytes, batchFrom] = process.argv.slice(2).map(Number);
const ticks = channel("tilefray:tick");

/** Shaped like a WebSocket's, so that the load reads it like the others. */
function frameOf(length) {
  const header = length < 126 ? [0x82, length] : [0x82, 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from(header), Buffer.alloc(length)]);
}

const SHORTER = frameOf(Math.floor(payloadBytes));
const LONGER = frameOf(Math.floor(payloadBytes) + 1);

function show(sockets, bytes) {
  for (const socket of sockets) socket.write(bytes);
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
  }

  beat(dueMs) {
    if (!this.isRunning) return;
    // Two sizes, mixed so that their mean is Tilefray's.
    const frame = (++this.tick * payloadBytes) % 1 < payloadBytes % 1 ? LONGER : SHORTER;
    show(this.players, frame);
    const [behind, level] = this.spectators;
    show(behind, this.waiting ? Buffer.concat([this.waiting, frame]) : frame);
    this.waiting = behind.length + level.length >= batchFrom ? frame : null;
    if (this.waiting) this.spectators.reverse();
    else show(level, frame);
    ticks.publish({ session: this.id, lateMs: Math.max(0, performance.now() - dueMs) });
  }

  watch(socket) {
    const [behind, level] = this.spectators;
    (behind.length < level.length ? behind : level).push(socket);
  }

  pause() {
    this.isRunning = false;
    if (this.waiting) show(this.spectators[0], this.waiting);
    this.waiting = null;
  }
}

/** The sessions that share one wake-up in each tick. */
function openSlot(index) {
  const sessions = [];
  let dueMs = Math.ceil(performance.now() / TICK_MS) * TICK_MS + index * SLOT_MS;
  const sleep = () => setTimeout(wake, Math.max(0, Math.ceil(dueMs - performance.now())));
  function wake() {
    for (const session of sessions) session.beat(dueMs);
    dueMs += TICK_MS;
    sleep();
  }
  sleep();
  return sessions;
}

function serve() {
  const sessions = new Map();
  const slots = [];

  function sessionOf(id) {
    if (sessions.has(id)) return sessions.get(id);
    const session = new Session(id);
    const index = sessions.size % (TICK_MS / SLOT_MS);
    slots[index] ??= openSlot(index);
    slots[index].push(session);
    sessions.set(id, session);
    return session;
  }

  const server = createServer({ noDelay: true }, (socket) => {
    socket.on("error", () => socket.destroy());
    socket.once("data", (request) => {
      const [, verb, id] = /^GET \/(\w+)\/(\w+)/.exec(request) ?? [];
      const session = sessionOf(id);
      if (verb === "play") session.players.push(socket);
      if (verb === "watch") session.watch(socket);
      if (verb === "start") session.isRunning = true;
      if (verb === "pause") session.pause();
      socket.write("HTTP/1.1 101 Switching Protocols\r\n\r\n");
    });
  });
  server.listen(0, "127.0.0.1", () => console.log(`The floor is at http://127.0.0.1:${server.address().port}`));
}

serve();
