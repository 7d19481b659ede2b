import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { createSession, join, watch } from "../../client/connection/index.ts";
import { PIECE } from "../../shared/protocol/compact.ts";
import { slowLine } from "../e2e/slow-line.ts";
import { startTestServer } from "../support/server.ts";
import { doorsOf } from "../support/socket.ts";
import { table } from "../support/table.ts";
import { until } from "../support/wait.ts";

const ANA = { name: "Ana", class: "knight" };
const HEARTBEAT_MS = 6000;

const dungeonOf = (bytes, name = "Porch") =>
  `# ${"x".repeat(bytes)}\nrooms: [{ id: a, name: ${name}, description: Bare., exits: { E: exit } }]`;

async function kept(opening) {
  const one = await opening;
  onTestFinished(() => one.close());
  return one;
}

/** A session whose host comes through a line. */
async function hosted(request = {}, rates = {}, options = {}) {
  const { url } = await kept(startTestServer(options));
  const { id, hostToken } = await createSession(url, { seed: 1, bots: 0, ...request });
  const line = await kept(slowLine(url, rates));
  const host = await kept(join(line.url, id, { ...ANA, hostToken }));
  return { url, id, line, host, doors: doorsOf(url, id) };
}

test("the first of 60 in a lobby gets under 150 KB, and no more for a late guest than twice an early one", async () => {
  const { url, id, line, host } = await hosted({ seats: 60 });
  const bytesAt = [line.bytes.down];
  for (let count = 2; count <= 60; count++) {
    const guest = await kept(join(url, id, { name: `Guest ${count}`, class: "knight" }));
    guest.send({ type: "setClass", class: "wizard" });
    if (count % 20 > 0 && count > 10) continue;
    await until(() => host.view.units.filter((unit) => unit.class === "wizard").length === count - 1);
    if (count % 20 === 0) bytesAt.push(line.bytes.down);
  }
  expect(bytesAt[3]).toBeLessThan(150_000);
  expect(bytesAt[3] - bytesAt[2]).toBeLessThan(2 * (bytesAt[1] - bytesAt[0]));
  const late = await kept(watch(url, id, { json: true }));
  await until(() => host.session.spectators === 1 && late.session.spectators === 1);
  expect([host.session, host.view]).toEqual([late.session, late.view]);
});

test("so does a plain client of either protocol that offers permessage-deflate, with four coming each second", async () => {
  const { url, id, watch, clock } = await table({ seats: 60, map: "random" });
  const enter = async (protocol) => {
    const line = await kept(slowLine(url, {}));
    return { line, socket: await doorsOf(line.url, id).join(protocol, {}, { protocol, perMessageDeflate: true }) };
  };
  const firsts = [await enter("tilefray.v1.json"), await enter("tilefray.v2")];
  const pass = async (ms) => {
    await clock.pass(ms);
    for (const { socket } of firsts) await socket.say();
  };
  for (let count = 3; count <= 60; count++) {
    const guest = await kept(join(url, id, { name: `Guest ${count}`, class: "knight" }));
    await pass(125);
    guest.send({ type: "setClass", class: "wizard" });
    await pass(125);
  }
  await pass(1100);
  const late = await watch();
  await pass(500);
  for (const { line, socket } of firsts) {
    expect(line.bytes.down).toBeLessThan(150_000);
    expect([socket.session, socket.view]).toEqual([late.session, late.view]);
  }
});

test("a client that does not ask for compact messages gets whole ones, and sees what one that asks does", async () => {
  const { host, doors } = await hosted({ map: "open", bots: 3 });
  const plain = [await doors.watch(), await doors.watch({}, { protocol: "tilefray.v2" })];
  const seeAlike = async (check) => {
    await until(() => plain.every(({ session, view }) => check(session, view)) && check(host.session, host.view));
    for (const socket of plain) expect([socket.session, socket.view]).toEqual([host.session, host.view]);
  };
  const names = (rows) => rows.map(({ name }) => name);
  const bo = await doors.join("Bo");
  await seeAlike(({ seats }, { units }) => names(seats).includes("Bo") && names(units).includes("Bo"));
  bo.send({ type: "leave" });
  await seeAlike(({ seats }, { units }) => !names(seats).includes("Bo") && !names(units).includes("Bo"));
  await host.configure({ objective: "banner", map: "open" });
  await seeAlike((_, { match }) => match.objective === "banner");
  await host.configure({ mode: "dungeon" });
  await seeAlike((_, { match }) => match.mode === "dungeon");
  for (const { messages } of plain) {
    expect(new Set(messages.map(({ type }) => type))).toEqual(new Set(["welcome", "session", "snapshot"]));
  }
});

/** A compact socket that answers no ping by itself, and lists what comes: a ping as 0, and a message as its length. */
async function bareCompact(url, id, greeting) {
  const ws = new WebSocket(`${url.replace("http", "ws")}/ws/${id}?compact`, { autoPong: false });
  onTestFinished(() => ws.terminate());
  const heard = [];
  ws.on("open", () => ws.send(JSON.stringify(greeting)));
  ws.on("ping", () => heard.push(Buffer.alloc(0)));
  ws.on("message", (data) => heard.push(data));
  await until(() => heard.some((data) => data[0] === 0xfe));
  return { ws, heard };
}

test("joining an arena of eight takes under 9 KB, in pieces so small that both ends hear each other at 12 kbit/s", async () => {
  const { url, id } = await table({ bots: 8, map: "random", autoStart: true });
  const { heard } = await bareCompact(url, id, { type: "join", ...ANA });
  const lengths = heard.map(({ length }) => length);
  expect(lengths.reduce((sum, length) => sum + length)).toBeLessThan(9000);
  expect(Math.max(...lengths)).toBeLessThan(1024);
  let sincePing = 0;
  for (const length of lengths) {
    sincePing = length === 0 ? 0 : sincePing + length;
    expect(sincePing).toBeLessThan(4000);
  }
});

test("a host whose pong is stuck behind a file is not cut off while its parts come", async () => {
  const { url, id, hostToken, clock } = await table();
  const { ws, heard } = await bareCompact(url, id, { type: "join", ...ANA, hostToken });
  for (let at = 0; at < 6; at++) {
    ws.send(JSON.stringify({ type: "upload", file: "dungeon", at, text: "x", id: `part ${at}` }));
    await until(() => heard.some((data) => data.includes(`part ${at}`)) || ws.readyState !== WebSocket.OPEN);
    await clock.pass(HEARTBEAT_MS / 2);
  }
  expect(ws.readyState).toBe(WebSocket.OPEN);
  await clock.pass(2 * HEARTBEAT_MS);
  await until(() => ws.readyState === WebSocket.CLOSED);
});

test("a host whose ping waits behind a file that is being read is shown that the server is there", async () => {
  const { url, id, hostToken, clock } = await table();
  const { ws, heard } = await bareCompact(url, id, { type: "join", ...ANA, hostToken });
  // A password is hashed on another thread, for far longer than a turn of this loop takes.
  ws.send(JSON.stringify({ type: "configure", password: "mellon", id: "mine" }));
  const isSign = (data) => data.length === 1 && data[0] === PIECE;
  await until(() => {
    clock.advance(500);
    return heard.some(isSign);
  });
  await until(() => heard.some((data) => data.includes("mine")));
});

test("a large change reports its progress, outlasts a stall, and resolves only once it shows", async () => {
  const { host, line } = await hosted();
  const shares = [];
  let release;
  const onProgress = (share) => {
    if (shares.push(share) === 2) release = line.stall();
  };
  const send = vi.spyOn(host, "send");
  const done = host.configure({ dungeon: dungeonOf(19_000) }, { onProgress });
  await until(() => send.mock.calls.length === 5);
  // These take their turn after several more parts would have.
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(send).toHaveBeenCalledTimes(5);
  release();
  await done;
  expect([host.session.mode, host.view.rooms[0].name]).toEqual(["dungeon", "Porch"]);
  expect(shares).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8].map((parts) => parts / 8));
});

test("a file whose socket is lost is sent again, but not for ever", async () => {
  const { host, line } = await hosted();
  let cuts = 1;
  const onProgress = (share) => {
    if (share === 0 || share === 1 || cuts-- <= 0) return;
    line.cut();
    line.mend();
  };
  await host.configure({ dungeon: dungeonOf(6000) }, { onProgress });
  expect([host.view.rooms[0].name, line.dials()]).toEqual(["Porch", 2]);
  cuts = 99;
  await expect(host.configure({ dungeon: dungeonOf(6000, "Hall") }, { onProgress })).rejects.toMatchObject({
    code: "unreachable",
    message: "The connection was lost 5 times while a file was being sent. The game has not changed.",
  });
});

test("a change rejects with its cause", async () => {
  const { url, id, host, line } = await hosted({}, {}, { limits: { maxUploadBytes: 4000 } });
  const guest = await kept(join(url, id, { name: "Bo", class: "rogue" }));
  const causeOf = (changing) => changing.then(String, ({ code, message }) => `${code}: ${message}`);
  expect(await causeOf(guest.configure({ teams: 2 }))).toMatch(/^not-host/);
  expect(await causeOf(guest.configure({ dungeon: dungeonOf(3000) }))).toMatch(/^not-host/);
  expect(await causeOf(host.configure({ dungeon: "rooms: 7" }))).toMatch(/^bad-dungeon/);
  expect(await causeOf(host.configure({ dungeon: dungeonOf(6000) }))).toMatch(/^bad-dungeon: .*too many bytes/);
  expect(await causeOf(host.configure({ colour: "red" }))).toMatch(/^bad-message/);
  const calledOff = new AbortController();
  const unwanted = host.configure({ dungeon: dungeonOf(3000) }, { signal: calledOff.signal });
  calledOff.abort();
  await expect(unwanted).rejects.toMatchObject({ name: "AbortError" });

  await host.configure({ teams: 3 });
  line.strand();
  const lost = causeOf(host.configure({ teams: 2 }));
  line.cut();
  expect(await lost).toMatch(/^unreachable: The connection was lost before the server answered/);
  const waiting = causeOf(host.configure({ teams: 2 }));
  host.close();
  expect(await waiting).toBe("unreachable: The connection was closed. The game has not changed.");
  expect([guest.session.mode, guest.session.teams]).toEqual(["arena", 3]);
});

test("changes that nobody awaits keep their order, and a refusal still comes as an event", async () => {
  const { host } = await hosted();
  const codes = [];
  host.on("error", ({ code }) => codes.push(code));
  host.configure({ dungeon: "rooms: 7" });
  host.configure({ dungeon: dungeonOf(6000) });
  await host.configure({ dungeon: dungeonOf(6000, "Hall") });
  expect([codes, host.view.rooms[0].name]).toEqual([["bad-dungeon"], "Hall"]);
  host.configure({ mode: "classic" });
  host.send({ type: "start" });
  await until(() => host.session.phase === "playing");
  expect(host.session.mode).toBe("classic");
});
