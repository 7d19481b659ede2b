import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { onTestFinished } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { ManualClock } from "./clock.ts";
import { startTestServer } from "./server.ts";
import { Socket } from "./socket.ts";

/** A server that lasts as long as the test, on a clock that the test moves. */
export async function stoppedClockServer(options = {}) {
  const clock = options.clock ?? new ManualClock();
  const server = await startTestServer({ ...options, clock });
  const close = async () => {
    // Sockets that do not answer a close are cut off by a timer.
    const ticking = setInterval(() => clock.advance(20), 20);
    await server.close().finally(() => clearInterval(ticking));
  };
  let closing;
  onTestFinished(() => (closing ? undefined : close()));
  return { ...server, clock, close: () => (closing ??= close()) };
}

/** Ways into one session. */
export function doorsOf(url, id) {
  const enter = (greeting, options) => Socket.enter(url, id, greeting, options);
  return {
    open: (options) => Socket.open(url, id, options),
    join: (name, more = {}, options = {}) => enter({ type: "join", name, class: "knight", ...more }, options),
    watch: (more = {}, options = {}) => enter({ type: "watch", ...more }, options),
    resume: (token, options = {}) => enter({ type: "resume", token }, options),
  };
}

/** A server and one session on it. */
export async function table(request = {}, options = {}) {
  const server = await stoppedClockServer(options);
  const created = await createSession(server.url, { seed: 1, bots: 0, ...request });
  return { ...server, ...created, ...doorsOf(server.url, created.id) };
}

/** The server's own view of a session at each tick, for as long as the test lasts. */
export function recordViews(id) {
  const views = new Map();
  const record = ({ session, view }) => session === id && views.set(view.tick, view);
  subscribe("tilefray:tick", record);
  onTestFinished(() => unsubscribe("tilefray:tick", record));
  return views;
}

/** The direction in which a hero has the most room to walk. */
export function inward(socket) {
  return socket.me.col < socket.view.rooms[0].tiles[0].length / 2 ? "E" : "W";
}
