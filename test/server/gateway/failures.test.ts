import { expect, onTestFinished, test, vi } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { PING } from "../../../server/gateway/tuned/wire.ts";
import { DirectWriter } from "../../../server/gateway/tuned/write.ts";
import { call, metric } from "../../support/http.ts";
import { inward, recordViews, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

test("a client that vanishes is noticed within 15 s; its hero stops and its seat waits", async () => {
  const { join, watch, resume, clock } = await table({ autoStart: true, seats: 200 });
  const viewer = await watch();
  const ana = await join("Ana", {}, { autoPong: false });
  await clock.pass(100);
  await ana.say();
  await ana.say({ type: "move", dir: inward(ana) });
  await clock.pass(12_500);
  await viewer.say();
  expect(viewer.session.seats).toMatchObject([{ name: "Ana", connected: false }]);
  const { col } = viewer.view.units[0];
  expect(col).toBeGreaterThan(0);
  expect(col).toBeLessThan(viewer.view.rooms[0].tiles[0].length - 1);
  await clock.pass(2000);
  expect((await resume(ana.welcome.token)).me).toMatchObject({ id: ana.welcome.you, col });
});

test("a spectator who stops reading is dropped, while the others keep pace", async () => {
  const { url, watch, clock } = await table({ autoStart: true, bots: 8 });
  const [stalled, other] = [await watch(), await watch()];
  stalled.ws.pause();
  await clock.pass(13_000);
  await until(() => other.view.tick === 130);
  expect(other.all("diff")).toHaveLength(130);
  expect(await metric(url, "connections")).toBe(1);
});

test("a spectator who falls behind is sent nothing more, and gets a snapshot on catching up", async () => {
  const request = { autoStart: true, seats: 200, bots: 200, tickRate: 200 };
  const { url, id, watch, clock } = await table(request, { limits: { maxBacklogBytes: 20_000 } });
  const truth = recordViews(id);
  const slow = await watch();
  await clock.pass(100);
  await slow.say();
  // The kernel's buffers would take minutes of frames to fill. A corked socket backs up the same way at once.
  const serverSide = process._getActiveHandles().find((handle) => handle.remotePort === slow.ws._socket.localPort);
  serverSide.cork();
  const sentBefore = await metric(url, "sent_bytes_total");
  await clock.pass(1000);
  expect(serverSide.writableLength).toBeGreaterThan(20_000);
  expect((await metric(url, "sent_bytes_total")) - sentBefore).toBeLessThan(100_000);
  serverSide.uncork();
  await until(() => slow.all("snapshot").length === 2);
  await clock.pass(100);
  await slow.say();
  expect(slow.view).toEqual(truth.get(truth.size));
});

test.each([
  ["an oversized message", 1009, (ws) => ws.send("x".repeat(16_385))],
  ["a frame with an unknown opcode", 1002, (ws) => ws._socket.write(Buffer.from([0x8f, 0x80, 0, 0, 0, 0]))],
  ["text that is not UTF-8", 1007, (ws) => ws.send(Buffer.from([0xff, 0xfe]), { binary: false })],
])("%s closes only its own socket", async (_what, closeCode, offend) => {
  const { join, clock } = await table({ autoStart: true });
  const [ana, bo] = [await join("Ana"), await join("Bo")];
  offend(ana.ws);
  expect(await ana.closed()).toBe(closeCode);
  await clock.pass(500);
  await until(() => bo.view.tick === 5);
});

test("an oversized message is answered with the limit", async () => {
  const ana = await (await table()).join("Ana");
  ana.send("x".repeat(16_385));
  expect(await ana.next("error")).toMatchObject({ code: "too-large", message: expect.stringContaining("16384") });
});

test("a socket that has not greeted is also told when its session ends", async () => {
  const { open, clock } = await table({}, { limits: { abandonedSeconds: 2 } });
  const lingering = await open();
  await clock.pass(2500);
  expect((await lingering.next("error")).code).toBe("session-ended");
  expect((await (await open()).next("error")).code).toBe("unknown-session");
});

test("a burst of changes is announced to the others only once or twice", async () => {
  const { join, watch, clock } = await table();
  const [ana, viewer] = [await join("Ana"), await watch()];
  await clock.pass(500);
  await viewer.say();
  const before = viewer.messages.length;
  for (let round = 0; round < 10; round++) {
    await ana.say({ type: "setClass", class: round % 2 ? "rogue" : "wizard" });
    clock.advance(4);
  }
  await clock.pass(500);
  await viewer.say();
  expect(viewer.messages.slice(before).map(({ type }) => type)).toEqual([
    "session",
    "snapshot",
    "session",
    "snapshot",
    "pong",
  ]);
  expect(viewer.view.units[0].class).toBe("rogue");
});

test("a resumed seat stays with the new socket when the old one closes later, and the old one is told", async () => {
  const { join, resume, clock } = await table({ autoStart: true });
  const old = await join("Ana");
  old.ws.pause();
  const fresh = await resume(old.welcome.token);
  old.send({ type: "leave" });
  old.ws.resume();
  expect((await old.next("error")).code).toBe("replaced");
  await old.closed();
  await clock.pass(11_000);
  await fresh.say();
  expect(fresh.session.seats).toMatchObject([{ name: "Ana", connected: true }]);
  expect(fresh.me.bot).toBe(false);
});

test("a client that only answers pings stays in an idle lobby, and hears one every 6 s", async () => {
  const { join, clock } = await table();
  const ana = await join("Ana");
  let pings = 0;
  ana.ws.on("ping", () => pings++);
  await clock.pass(900_000);
  await ana.say();
  expect(pings).toBe(150);
});

test("during a match a ping goes in the same write as a frame", async () => {
  const { join, clock } = await table({ autoStart: true });
  const ana = await join("Ana");
  const write = vi.spyOn(DirectWriter.prototype, "write");
  onTestFinished(() => write.mockRestore());
  let pings = 0;
  ana.ws.on("ping", () => pings++);
  await clock.pass(30_200);
  await ana.say();
  expect(pings).toBe(5);
  expect(write).not.toHaveBeenCalledWith(PING);
});

test("sessions that nobody joins expire, and leave no timer behind", async () => {
  const { url, clock } = await stoppedClockServer();
  const timers = clock.timers.size;
  const created = await Promise.all(Array.from({ length: 50 }, () => createSession(url)));
  await clock.pass(599_000);
  expect(await metric(url, "sessions")).toBe(50);
  await clock.pass(2000);
  expect(await metric(url, "sessions")).toBe(0);
  expect((await call(url, `/api/sessions/${created[0].id}`)).status).toBe(404);
  expect(clock.timers.size).toBe(timers);
});

test("a large audience gets two ticks in one write and misses none, while players never wait", async () => {
  const { id, join, watch, clock } = await table({ autoStart: true, bots: 4 }, { limits: { batchSpectatorsFrom: 2 } });
  const truth = recordViews(id);
  const ana = await join("Ana");
  const audience = [await watch(), await watch({}, { protocol: "tilefray.v1" })];
  const ticksAfter = async (ms) => {
    await clock.pass(ms);
    await Promise.all([ana, ...audience].map((socket) => socket.say()));
    return [ana, ...audience].map(({ view }) => view.tick);
  };
  expect(await ticksAfter(200)).toEqual([2, 2, 1]);
  expect(await ticksAfter(100)).toEqual([3, 2, 3]);
  audience.push(await watch({}, { protocol: "tilefray.v1" }));
  expect(await ticksAfter(300)).toEqual([6, 6, 5, 5]);
  for (const { views } of audience) for (const view of views.slice(1)) expect(view).toEqual(truth.get(view.tick));
  expect(audience[0].all("diff").map(({ tick }) => tick)).toEqual([1, 2, 3, 4, 5, 6]);
});
