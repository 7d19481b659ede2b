import { expect, onTestFinished, test, vi } from "vitest";
import { createSession, getSession } from "../../../client/connection/index.ts";
import { Store } from "../../../server/store/store.ts";
import { scratchFolder, TILEFRAY } from "../../support/cli.ts";
import { call } from "../../support/http.ts";
import { launchServer } from "../../support/process.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const JOIN = { type: "join", name: "Ana", class: "knight" };
const key = "the-lasting-key-of-Ana";

test("a session that was answered and every seat that was welcomed survive a kill -9 at that instant", async () => {
  const data = scratchFolder();
  const server = await launchServer(TILEFRAY, ["--port", 0, "--data", data]);
  onTestFinished(() => server.stop());
  const [lobby, match] = [await createSession(server.url), await createSession(server.url, { autoStart: true })];
  await doorsOf(server.url, lobby.id).join("Ana", { key });
  // A first seat in a lobby and in a match, and a seat that its key takes over with a new token.
  const joins = [
    [lobby, { name: "Bo" }],
    [match, {}],
    [lobby, { key }],
  ];
  const sockets = await Promise.all(joins.map(([{ id }]) => doorsOf(server.url, id).open()));
  const created = createSession(server.url);
  const welcomes = sockets.map((socket, index) => {
    socket.send({ ...JOIN, ...joins[index][1] });
    return socket.next("welcome");
  });
  const [{ id }, ...seats] = await Promise.all([created, ...welcomes]);
  await server.stop("SIGKILL");

  const { url, clock } = await stoppedClockServer({ data });
  expect((await getSession(url, id)).phase).toBe("lobby");
  for (const [index, { token, you }] of seats.entries()) {
    const back = await doorsOf(url, joins[index][0].id).resume(token);
    await clock.pass(100);
    await back.say();
    expect([back.welcome, back.me.id]).toEqual([{ type: "welcome", you, token, host: false }, you]);
  }
});

test("a slow store delays a welcome by at most 2 s, a failing one not at all, and both make it provisional", async () => {
  const { url, id, clock, open, watch, join } = await table();
  let fail;
  const stalled = new Promise((_resolve, reject) => {
    fail = reject;
  });
  const write = vi.spyOn(Store.prototype, "write").mockReturnValue(stalled);
  const ana = await open();
  for (const message of [JOIN, { type: "start" }, { type: "ping" }]) ana.send(message);
  await until(async () => (await getSession(url, id)).players === 1);
  expect((await watch()).welcome.provisional).toBeUndefined();
  expect(ana.messages).toEqual([]);
  clock.advance(2000);
  await ana.next("pong");
  expect(ana.messages.map(({ type }) => type)).toEqual(["welcome", "session", "snapshot", "error", "pong"]);
  expect(ana.messages[0]).toMatchObject({ you: 1, provisional: true });

  fail(new Error("the disk is full"));
  expect((await join("Bo")).welcome).toMatchObject({ you: 2, provisional: true });
  expect(await createSession(url)).toMatchObject({ provisional: true });
  expect((await call(url, "/healthz")).status).toBe(503);

  write.mockRestore();
  expect((await join("Cy")).welcome.provisional).toBeUndefined();
});

test("a change that the host has been told of survives a kill -9 at that instant", async () => {
  const data = scratchFolder();
  const server = await launchServer(TILEFRAY, ["--port", 0, "--data", data]);
  onTestFinished(() => server.stop());
  const { id, hostToken } = await createSession(server.url);
  const host = await doorsOf(server.url, id).join("Ana", { hostToken });
  host.send({ type: "configure", mode: "dungeon", password: "word" });
  host.send({ type: "lock", locked: true });
  await until(() => host.session.locked);
  await server.stop("SIGKILL");
  const { url } = await stoppedClockServer({ data });
  expect(await getSession(url, id)).toMatchObject({ mode: "dungeon", hasPassword: true, locked: true });
});

test("nobody hears of a new game, or of its ticks, until it is stored or the store has taken 2 s", async () => {
  const { url, id, clock, join, hostToken } = await table();
  const [host, bo] = [await join("Ana", { hostToken }), await join("Bo")];
  let finish;
  const stalled = new Promise((resolve) => {
    finish = resolve;
  });
  const write = vi.spyOn(Store.prototype, "write").mockReturnValue(stalled);
  host.send({ type: "configure", mode: "dungeon", autoStart: true });
  await until(async () => (await getSession(url, id)).mode === "dungeon");
  await clock.pass(1900);
  await bo.say();
  expect([bo.session.mode, bo.view.match.mode, bo.all("diff")]).toEqual(["arena", "arena", []]);
  await clock.pass(400);
  await bo.say();
  expect([bo.session.mode, bo.view.match.mode, bo.all("diff")[0].tick]).toEqual(["dungeon", "dungeon", 1]);
  write.mockRestore();
  finish(new Set());
});
