import { expect, onTestFinished, test, vi } from "vitest";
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
    const ceilingMs = Math.min(100 * 2 ** index, 1000);
    expect(waitMs).toBeGreaterThanOrEqual(ceilingMs / 2);
    expect(waitMs).toBeLessThanOrEqual(ceilingMs);
  }
  expect(new Set(waits.slice(4)).size).toBeGreaterThan(10);
});

/** A socket that is in play, on a network where each new dial hangs until the test opens it. */
async function inPlay(handshakeMs = 0) {
  const dials = [];
  const events = [];
  class HangingSocket {
    readyState = 0;
    constructor() {
      dials.push(Object.assign(this, { atMs: Date.now() }));
    }
    open() {
      this.readyState = 1;
      this.onopen();
    }
    send() {}
    close() {
      this.readyState = 3;
    }
  }
  useFakeTimeouts();
  vi.stubGlobal("WebSocket", HangingSocket);
  const listener = { opened: () => events.push("opened"), received() {}, lost: () => events.push("lost") };
  const socket = new ReconnectingSocket("ws://127.0.0.1", "tilefray.v2", listener);
  onTestFinished(() => socket.close());
  await vi.advanceTimersByTimeAsync(handshakeMs);
  dials[0].open();
  return { dials, events, startMs: Date.now() };
}

test("in an outage a fresh dial is made every second at first, and only one is ever pending", async () => {
  const { dials, startMs } = await inPlay();
  await vi.advanceTimersByTimeAsync(5000);
  expect(dials.slice(1).map(({ atMs }) => atMs - startMs)).toEqual([3000, 4000, 5000]);
  expect(dials.map(({ readyState }) => readyState)).toEqual([1, 3, 3, 0]);
});

test("a socket that was only stalled is kept, and its spare is dropped", async () => {
  const { dials, events } = await inPlay();
  await vi.advanceTimersByTimeAsync(3000);
  dials[0].onmessage({ data: "{}" });
  await vi.advanceTimersByTimeAsync(2500);
  expect([events, dials.map(({ readyState }) => readyState)]).toEqual([["opened"], [1, 3]]);
});

test.each([
  ["was slow from the start", 2000, 0],
  ["has become slow", 0, 120_000],
])("a dial is given seconds on a line that %s", async (_when, handshakeMs, outageMs) => {
  const { dials } = await inPlay(handshakeMs);
  await vi.advanceTimersByTimeAsync(outageMs + 20_000);
  expect(dials.at(-1).atMs - dials.at(-2).atMs).toBeGreaterThanOrEqual(5000);
});
