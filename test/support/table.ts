import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { onTestFinished } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { ManualClock } from "./clock.ts";
import { startTestServer } from "./server.ts";
import { doorsOf } from "./socket.ts";

export { doorsOf };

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

/** A server and one session on it. */
export async function table(request = {}, options = {}) {
  const server = await stoppedClockServer(options);
  const created = await createSession(server.url, { seed: 1, map: "open", bots: 0, ...request });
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
