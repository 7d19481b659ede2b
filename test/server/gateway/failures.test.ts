import { expect, onTestFinished, test, vi } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { PING } from "../../../server/gateway/tuned/wire.ts";
import { DirectWriter } from "../../../server/gateway/tuned/write.ts";
import { call, metric } from "../../support/http.ts";
import { stoppedClockServer, table } from "../../support/table.ts";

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
