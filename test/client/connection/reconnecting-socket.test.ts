import { expect, test, vi } from "vitest";
import { ReconnectingSocket } from "../../../client/connection/reconnecting-socket.ts";
import { useFakeTimeouts } from "../../support/timeouts.ts";

/** The waits between the first dials to a server that refuses each one with these events. */
async function waitsBetweenDials(events) {
  const dialledAt = [];
  class RefusedSocket {
    constructor() {
      dialledAt.push(Date.now());
      for (const event of events) queueMicrotask(() => this[event]?.());
    }
    close() {}
  }
  useFakeTimeouts();
  vi.stubGlobal("WebSocket", RefusedSocket);
  const socket = new ReconnectingSocket("ws://127.0.0.1", "tilefray.v2", { lost() {} });
  await vi.advanceTimersByTimeAsync(30_000);
  socket.close();
  return dialledAt.slice(1).map((at, index) => at - dialledAt[index]);
}

test.each([
  ["a close", ["onclose"]],
  ["an error and a close", ["onerror", "onclose"]],
  ["an error alone, as on Node 22", ["onerror"]],
])("after %s, redials back off to a ceiling, with jitter", async (_refusal, events) => {
  const waits = await waitsBetweenDials(events);
  expect(waits.length).toBeGreaterThan(20);
  for (const [index, waitMs] of waits.entries()) {
    const ceilingMs = Math.min(100 * 2 ** index, 1500);
    expect(waitMs).toBeGreaterThanOrEqual(ceilingMs / 2);
    expect(waitMs).toBeLessThanOrEqual(ceilingMs);
  }
  expect(new Set(waits.slice(4)).size).toBeGreaterThan(10);
});
