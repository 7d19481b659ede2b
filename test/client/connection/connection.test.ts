import { once } from "node:events";
import { createServer, connect as dial } from "node:net";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { createSession, getSession, join, resume, watch } from "../../../client/connection/index.ts";
import { createWorld, diffViews, encodeDiff, encodeSnapshot, step, viewOf } from "../../../shared/index.ts";
import { scratchFolder } from "../../support/cli.ts";
import { freePort } from "../../support/process.ts";
import { stoppedClockServer, table } from "../../support/table.ts";
import { useFakeTimeouts } from "../../support/timeouts.ts";
import { until } from "../../support/wait.ts";

const PING_AFTER_MS = 2000;
const SPARE_AFTER_MS = 3000;
const DEAD_AFTER_MS = 5500;
const LONGEST_RETRY_MS = 1000;
const ANA = { name: "Ana", class: "knight" };

async function kept(connecting) {
  const connection = await connecting;
  connection.statuses = [];
  connection.on("status", (status, reason) => connection.statuses.push(reason?.code ?? status));
  onTestFinished(() => connection.close());
  return connection;
}

/** Stands between a client and the server, and can leave the client's socket open with nothing behind it. */
async function unreliablePath(url) {
  const pairs = [];
  let heard = "";
  let isSilent = false;
  const proxy = createServer((near) => {
    const far = dial(Number(new URL(url).port), "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {});
    if (!isSilent) near.pipe(far).pipe(near);
    far.on("data", (bytes) => {
      heard += bytes;
    });
    pairs.push({ near, far });
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => {
    for (const { near, far } of pairs) for (const socket of [near, far]) socket.destroy();
    proxy.close();
  });
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    heard: () => heard,
    dials: () => pairs.length,
    cut: () => pairs.at(-1).near.destroy(),
    /** While it is silent, new sockets are accepted and nothing is forwarded on them. */
    setSilent(silent) {
      isSilent = silent;
    },
    /** From here on the client is heard, and hears nothing. */
    loseAnswers: () => pairs.at(-1).far.unpipe(pairs.at(-1).near),
    deafen() {
      const { near, far } = pairs.at(-1);
      near.unpipe(far);
      far.unpipe(near);
    },
  };
}

test("a way in that fails rejects with the server's code and words", async () => {
  const { url, id } = await table();
  await kept(join(url, id, ANA));
  await expect(join(url, id, ANA)).rejects.toMatchObject({
    code: "name-taken",
    message: expect.stringMatching(/name/),
  });
  await expect(join(url, id, { ...ANA, name: "" })).rejects.toMatchObject({ code: "bad-message" });
  await expect(watch(url, "ZZZZZZ")).rejects.toMatchObject({ code: "unknown-session" });
  await expect(resume(url, id, "stale")).rejects.toMatchObject({ code: "unknown-token" });
  await expect(getSession(url, "ZZZZZZ")).rejects.toMatchObject({ code: "unknown-session" });
  const nowhere = `http://127.0.0.1:${await freePort()}`;
  await expect(createSession(nowhere)).rejects.toMatchObject({ code: "unreachable" });
  await expect(watch(nowhere, id)).rejects.toMatchObject({ code: "unreachable" });
});

test("a dropped socket is dialled again, to the same hero", async () => {
  const { url, id } = await table();
  const path = await unreliablePath(url);
  const ana = await kept(join(path.url, id, ANA));
  const { you } = ana;
  path.cut();
  await until(() => ana.statuses.length === 2);
  expect(ana.statuses).toEqual(["reconnecting", "open"]);
  expect(ana.session.seats).toMatchObject([{ id: you, connected: true }]);
});

test("a socket that is open but dead is noticed by its silence, while a quiet lobby is not mistaken for one", async () => {
  const { url, id } = await table();
  const path = await unreliablePath(url);
  const quietPath = await unreliablePath(url);
  useFakeTimeouts();
  const quiet = await kept(watch(quietPath.url, id));
  const ana = await kept(join(path.url, id, ANA));
  path.deafen();
  path.setSilent(true);
  let pongs = 0;
  quiet.on("pong", () => pongs++);
  for (const count of [1, 2]) {
    await vi.advanceTimersByTimeAsync(PING_AFTER_MS);
    await until(() => pongs === count);
  }
  expect(ana.statuses).toEqual([]);
  await vi.advanceTimersByTimeAsync(DEAD_AFTER_MS - 2 * PING_AFTER_MS);
  expect(ana.statuses).toEqual(["reconnecting"]);
  expect([quiet.statuses, quietPath.dials()]).toEqual([[], 1]);
  quiet.close();
  path.setSilent(false);
  await until(async () => {
    await vi.advanceTimersByTimeAsync(20);
    return ana.statuses.length === 2;
  });
  expect(ana.statuses).toEqual(["reconnecting", "open"]);
});

test("a spare socket takes over from a silent one as soon as it opens, before that one is taken for dead", async () => {
  const { url, id } = await table();
  const path = await unreliablePath(url);
  useFakeTimeouts();
  const ana = await kept(join(path.url, id, ANA));
  const { you } = ana;
  path.deafen();
  await vi.advanceTimersByTimeAsync(SPARE_AFTER_MS);
  await until(() => ana.statuses.length === 2);
  expect([ana.statuses, ana.you, path.dials()]).toEqual([["reconnecting", "open"], you, 2]);
});

test("after 20 s of a silent network a player has the same hero, and no line of chat is lost or repeated", async () => {
  const { url, id, clock, join: joinBare } = await table({ autoStart: true });
  const path = await unreliablePath(url);
  const bo = await joinBare("Bo");
  useFakeTimeouts();
  const ana = await kept(join(path.url, id, ANA));
  const { you } = ana;
  const heard = [];
  ana.on("chat", ({ text }) => heard.push(text));
  const passASecond = () => Promise.all([clock.pass(1000), vi.advanceTimersByTimeAsync(1000)]);
  path.loseAnswers();
  ana.send({ type: "chat", text: "arrived" });
  await bo.next("chat");
  path.deafen();
  path.setSilent(true);
  ana.send({ type: "chat", text: "lost" });
  await bo.say({ type: "chat", text: "missed" });
  for (let second = 0; second < 20; second++) await passASecond();
  expect(ana.status).toBe("reconnecting");
  ana.send({ type: "chat", text: "held" });
  path.setSilent(false);
  await until(async () => {
    await vi.advanceTimersByTimeAsync(20);
    return heard.includes("held");
  });
  await bo.say();
  const lines = ["arrived", "missed", "lost", "held"];
  expect([heard, bo.all("chat").map(({ text }) => text)]).toEqual([lines, lines]);
  expect([ana.you, ana.session.seats.length]).toEqual([you, 2]);
  expect((await kept(resume(url, id, ana.token))).chat.map(({ text }) => text)).toEqual(lines);
});

test("a tab that comes back does not take its hero from the tab that has it now", async () => {
  const { url, id } = await table();
  const path = await unreliablePath(url);
  const keyed = { ...ANA, key: "a key that both tabs have" };
  const older = await kept(join(path.url, id, keyed));
  await expect(join(url, id, { ...keyed, ask: true })).rejects.toMatchObject({ code: "seat-in-use" });
  path.deafen();
  const newer = await kept(join(url, id, keyed));
  path.cut();
  await until(() => older.status === "closed");
  expect([older.statuses.at(-1), newer.statuses]).toEqual(["seat-in-use", []]);
});

test("of two tabs with one token, the older is told and stops trying", async () => {
  const { url, id } = await table();
  const path = await unreliablePath(url);
  useFakeTimeouts();
  const older = await kept(join(path.url, id, ANA));
  const newer = await kept(resume(url, id, older.token));
  await until(() => older.status === "closed");
  await vi.advanceTimersByTimeAsync(LONGEST_RETRY_MS);
  // A redial would have reached the path before this spectator.
  await kept(watch(path.url, id));
  expect([older.statuses, newer.statuses, path.dials()]).toEqual([["replaced"], [], 2]);
});

test("a restart is announced, and players and spectators come back by themselves", async () => {
  const place = { data: scratchFolder(), port: await freePort() };
  const { url, id, close } = await table({}, place);
  const clients = [await kept(join(url, id, ANA)), await kept(watch(url, id))];
  await close();
  await stoppedClockServer(place);
  await until(() => clients.every(({ statuses }) => statuses.length === 2));
  expect(clients.map(({ statuses, you }) => [...statuses, you])).toEqual([
    ["restarting", "open", 1],
    ["restarting", "open", null],
  ]);
});

test("a player whose seat lapsed while they were away joins afresh", async () => {
  const { url, id } = await table();
  const path = await unreliablePath(url);
  const ana = await kept(join(path.url, id, ANA));

  path.deafen();
  (await resume(url, id, ana.token)).leave();
  await until(async () => (await getSession(url, id)).players === 0);
  path.cut();
  await until(() => ana.you === 2 && ana.status === "open");
  expect(ana.me.name).toBe("Ana");
});

test("nothing that a server sends can throw in the client, and a snapshot mends whatever it did", async () => {
  const world = createWorld({ mode: "arena", seed: 1, heroes: [{ id: 1, ...ANA }] });
  const view = viewOf(world);
  const events = step(world, [{ type: "move", unit: 1, dir: "E" }]);
  const frames = [encodeSnapshot(view), encodeDiff(view, diffViews(view, viewOf(world), events))];
  const mend = (socket) => {
    socket.send(JSON.stringify({ type: "welcome", you: 1, token: "t", host: false }));
    socket.send(frames[0]);
  };
  const mock = new WebSocketServer({ port: 0, host: "127.0.0.1" });
  mock.on("connection", (socket) => socket.once("message", () => mend(socket)));
  await once(mock, "listening");
  onTestFinished(() => mock.close());
  useFakeTimeouts();
  const ana = await kept(join(`http://127.0.0.1:${mock.address().port}`, "K7QM2X", ANA));
  const mended = ana.view;
  expect(mended).toEqual(view);

  const spoilt = fc
    .tuple(fc.constantFrom(...frames), fc.nat(), fc.nat(255))
    .map(([frame, at, byte]) => frame.with(at % frame.length, byte));
  const types = fc.constantFrom("welcome", "session", "snapshot", "diff", "error", "chat", "host", "future");
  const odd = fc.record({
    type: types,
    tick: fc.nat(2),
    units: fc.jsonValue(),
    removed: fc.jsonValue(),
    code: fc.jsonValue(),
  });
  const noise = fc.oneof(spoilt, fc.uint8Array(), fc.string(), fc.json(), odd.map(JSON.stringify));
  const hurried = (check) =>
    until(async () => {
      if (ana.status === "reconnecting") await vi.advanceTimersByTimeAsync(50);
      return check();
    });
  await fc.assert(
    fc.asyncProperty(noise, async (message) => {
      await hurried(() => ana.status === "open" && mock.clients.size === 1);
      const [socket] = mock.clients;
      const before = ana.view;
      socket.send(message);
      mend(socket);
      await hurried(() => ana.view !== before && ana.status === "open" && isDeepStrictEqual(ana.view, mended));
    }),
    { numRuns: 120, endOnFailure: true },
  );
});
