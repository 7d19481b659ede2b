import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { Audience } from "../../../server/gateway/audience.ts";
import { CommandQueue } from "../../../server/session/series/command-queue.ts";
import { Participants } from "../../../server/session/series/participants.ts";
import { openStore } from "../../../server/store/open.ts";
import { writeReplay } from "../../../shared/formats/replay.ts";
import { scratchFolder } from "../../support/cli.ts";
import { call, metric } from "../../support/http.ts";
import { eventually, hangUp, keyOf } from "../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const chat = { type: "chat", text: "spam" };

test("coming back refills no chat allowance: by token, by key or as the host", async () => {
  const { join, resume, watch, hostToken } = await table();
  const key = keyOf("Bo");
  const first = [await join("Ana"), await join("Bo", { key }), await watch({ hostToken })];
  for (const socket of first) await socket.say(...Array(5).fill(chat));
  expect(first.flatMap((socket) => socket.all("error"))).toEqual([]);
  first[1].send({ type: "leave" });
  await first[1].closed();
  const back = [await resume(first[0].welcome.token), await join("Cy", { key }), await watch({ hostToken })];
  for (const socket of back) expect(await socket.refusalOf(chat)).toBe("rate-limit");
});

test("an address that closes too many sockets must wait, and sockets that stay open do not count", async () => {
  const { url, open, watch, clock } = await table({}, { limits: { reconnectsPerMinute: 2 } });
  const sockets = [await watch(), await watch(), await watch()];
  await Promise.all(sockets.map(hangUp));
  await until(async () => (await metric(url, "connections")) === 0);
  expect(await (await open()).next("error")).toMatchObject({
    code: "too-many-connections",
    message: "Too many new sockets in a minute. The limit is 2.",
  });
  clock.advance(31_000);
  await watch();
});

test("a large lobby is not dealt anew for every change, and its preview catches up", async () => {
  const { url, join, clock } = await table({ seats: 65 });
  const players = [];
  for (let index = 0; index < 8; index++) players.push(await join(`Eve ${index}`));
  const last = players.at(-1);
  expect(last.session.seats).toHaveLength(8);
  expect(last.view.units.length).toBeLessThan(8);
  await eventually(clock, () => last.view.units.length === 8);
  const small = doorsOf(url, (await createSession(url)).id);
  for (let index = 0; index < 8; index++) expect((await small.join(`Ana ${index}`)).me).toBeDefined();
});

test("a flood of routes costs a tick one search for each hero", () => {
  const goto = (unit, col) => ({ type: "goto", unit, row: 0, col });
  const strike = { type: "strike", unit: 1 };
  const queued = [goto(1, 1), goto(2, 1), strike, goto(1, 2), goto(1, 3)];
  expect(new CommandQueue({ queued, seats: [{}, {}] }).forTick()).toEqual([goto(2, 1), strike, goto(1, 3)]);
});

test("a match remembers 400 of those who came and went, and never forgets one who counts for the ladder", () => {
  const state = { seats: [], participants: [], countedTicks: 0, options: { tickRate: 1, daily: null } };
  const participants = new Participants(state, { date: () => 0 });
  for (let tick = 1; tick <= 500; tick++) {
    const keys = tick <= 60 ? ["ana", "bo"] : ["ana", `eve ${tick}`];
    state.seats = keys.map((keyHash, id) => ({ id, keyHash, team: 0 }));
    participants.count({ tick, match: { winsNeeded: 0 }, units: state.seats, teams: [], wins: [] });
  }
  const remembered = state.participants.map(({ keyHash }) => keyHash);
  expect([remembered.length, ...remembered.slice(0, 2), remembered.at(-1)]).toEqual([400, "ana", "bo", "eve 500"]);
});

test("requests sent at once are answered in turn, and too many of them cost the connection", async () => {
  const { url } = await stoppedClockServer({ data: scratchFolder() });
  const send = (count) => {
    const socket = connect(new URL(url).port, "127.0.0.1").on("error", () => {});
    onTestFinished(() => socket.destroy());
    const heard = { text: "", socket };
    socket
      .on("data", (bytes) => (heard.text += bytes))
      .write("GET /api/matches HTTP/1.1\r\nHost: a\r\n\r\n".repeat(count));
    return heard;
  };
  const few = send(20);
  await until(() => few.text.split("200 OK").length === 21);
  const flood = send(2200);
  await until(() => flood.socket.destroyed);
  expect(few.socket.destroyed).toBe(false);
});

test("megabytes for an audience are written a socket at a time, through the pacer", () => {
  const paced = [];
  const audience = new Audience(100, { run: (_address, write) => paced.push(write) }, () => {});
  const done = [];
  for (const id of ["a", "b"]) {
    const cork = () => done.push(`cork ${id}`) && (() => done.push(`write ${id}`));
    audience.add({ id, link: { wantsJson: id === "a", cork } });
  }
  audience.broadcast({ bytes: new Uint8Array(200_000) });
  expect(done).toEqual([]);
  audience.broadcast({ bytes: new Uint8Array(300_000) });
  expect(done).toEqual(["cork a", "cork b"]);
  for (const write of paced) write();
  expect(done.slice(2)).toEqual(["write a", "write b"]);
});

test("a stored session's rules are read by themselves, in a lobby and in a match", async () => {
  const data = scratchFolder();
  const { url, close } = await stoppedClockServer({ data });
  const ruleset = `name: Long\nskills: { meteor: { summary: ${"x".repeat(150)} } }`;
  const expected = new Map();
  for (const request of [{}, { ruleset: "name: Short" }, { ruleset }, { ruleset, autoStart: true }]) {
    const { id } = await createSession(url, request);
    expected.set(id, (await call(url, `/api/sessions/${id}/rules`)).body);
  }
  await close();
  const store = await openStore(data);
  onTestFinished(() => store.close());
  for (const [id, rules] of expected) expect(await store.sessionRules(id)).toEqual(rules);
});

test("messages keep their order behind a file that is being read, and only the host is told of its faults", async () => {
  const { join, hostToken } = await table();
  const [host, guest] = [await join("Ana", { hostToken }), await join("Bo")];
  expect(await guest.refusalOf({ type: "configure", dungeon: "?" })).toBe("not-host");
  await host.say({ type: "configure", map: "LLLL\nLLLL\nLLLL" }, { type: "start" });
  expect(host.session).toMatchObject({ map: "custom", phase: "playing" });
});

test("a body is parsed only by a route that wants it, and unknown paths are limited too", async () => {
  const { url } = await stoppedClockServer({ limits: { requestsPerMinute: 2 } });
  const body = "[".repeat(10_000);
  const statuses = [];
  for (const path of ["/nowhere", "/api/nowhere", "/nowhere", "/api/transfers", "/api/sessions"]) {
    statuses.push((await call(url, path, { body })).status);
  }
  expect(statuses).toEqual([404, 404, 429, 413, 400]);
  const streamed = (text) =>
    fetch(`${url}/api/sessions`, { method: "POST", body: new Blob([text]).stream(), duplex: "half" });
  expect((await streamed('{"bots":1}')).status).toBe(201);
});

test("a replay of several slices comes whole, while a download of it is never read", async () => {
  const data = scratchFolder();
  const [match, frames] = [{ id: "m" }, Buffer.alloc(4_200_000, "0123456")];
  const store = await openStore(data);
  const row = { id: "m", session_id: "AAAAAA", public: 1, finished_at: Date.now(), summary: JSON.stringify(match) };
  await store.database
    .insertInto("matches")
    .values({ ...row, frames })
    .execute();
  await store.close();
  const { url } = await stoppedClockServer({ data });
  const unread = connect(new URL(url).port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => unread.destroy());
  unread.write("GET /api/matches/m/replay HTTP/1.1\r\nHost: a\r\n\r\n");
  await once(unread, "readable");
  const file = Buffer.from(await (await fetch(`${url}/api/matches/m/replay`)).arrayBuffer());
  expect(file.equals(writeReplay(match, frames))).toBe(true);
});
