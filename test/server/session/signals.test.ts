import { expect, onTestFinished, test } from "vitest";
import { createSession, fetchReplay, join as joinByLibrary } from "../../../client/connection/index.ts";
import { parseReplay, sideView } from "../../../shared/index.ts";
import { endMatch, hangUp, keyOf } from "../../support/people.ts";
import { recordViews, table } from "../../support/table.ts";
import { THICKET_MAP } from "../../support/thicket-map.ts";
import { expectTrueViews, seenBy } from "../../support/views.ts";
import { until } from "../../support/wait.ts";

const BINARY = { protocol: "tilefray.v2" };
const HERE = { type: "signal", signal: "here", row: 4, col: 9 };
const CHEER = { type: "emote", emote: "cheer" };

/** Ana and Cy are team 1, and Bo is team 2. */
async function teams(request = {}) {
  const session = await table({ teams: 2, ...request });
  const ana = await session.join("Ana", { hostToken: session.hostToken, key: keyOf("Ana") });
  const bo = await session.join("Bo", { key: keyOf("Bo") }, BINARY);
  const cy = await session.join("Cy", { key: keyOf("Cy") }, BINARY);
  return { ...session, ana, bo, cy, watcher: await session.watch({ name: "Wes" }) };
}

async function start(host) {
  await host.say({ type: "start" });
  await until(() => host.session.phase === "playing");
}

const settle = (...sockets) => Promise.all(sockets.map((socket) => socket.say()));
const historyOf = (socket) => socket.all("recentChat").flatMap(({ lines }) => lines.map(({ text }) => text));

test.each([
  ["an open map", "open"],
  ["a map with thickets", THICKET_MAP],
])("on %s a signal reaches only its team, an emote reaches all, and the replay has both", async (_name, map) => {
  const { ana, bo, cy, watcher, id, url, clock, resume, watch } = await teams({ map });
  const truth = recordViews(id);
  await start(ana);
  await ana.say(HERE, CHEER);
  await clock.pass(500);
  const again = [await resume(cy.welcome.token), await resume(bo.welcome.token, BINARY), await watch({}, BINARY)];
  await clock.pass(8000);
  await settle(ana, watcher, ...again);

  for (const socket of [ana, cy]) expect(socket.all("signal")).toEqual([{ ...HERE, seat: ana.welcome.you }]);
  for (const socket of [ana, bo, watcher]) expect(socket.all("emote")).toEqual([{ ...CHEER, seat: ana.welcome.you }]);
  expect(again[0].views[0].signals).toMatchObject([{ id: ana.welcome.you, signal: "here", row: 4, col: 9 }]);
  for (const socket of [bo, watcher, ...again.slice(1)])
    expect(JSON.stringify(socket.messages)).not.toContain('"here"');
  for (const socket of [ana, bo, cy, watcher, ...again]) {
    const played = socket.views.filter(({ tick }) => tick > 0);
    expectTrueViews(played, (tick) => seenBy(truth.get(tick), socket.welcome.you));
  }
  expect(ana.view.signals).toEqual([]);

  const { view } = parseReplay(await fetchReplay(url, (await endMatch(ana)).matchId)).value.at(3);
  expect([view.emotes, view.signals, sideView(view, 2).signals].map(({ length }) => length)).toEqual([1, 1, 0]);
});

test.each([
  ["arena", "only its sender", 0],
  ["dungeon", "the whole party", 1],
])("without teams, a signal in the %s reaches %s", async (mode, _whom, count) => {
  const { ana, bo, watcher, clock } = await teams({ mode, teams: undefined, map: undefined });
  await start(ana);
  await ana.say({ ...HERE, row: 2, col: 2 });
  await clock.pass(200);
  await settle(ana, bo, watcher);
  const counts = [ana, bo, watcher].map((socket) => [socket.all("signal").length, socket.view.signals.length]);
  expect(counts).toEqual([1, count, 0].map((one) => [one, one]));
  expect(await ana.refusalOf({ type: "chat", text: "psst", team: true })).toBe("not-allowed");
});

test("signals and emotes are limited in rate through a reconnect, obey a mute, and need a seat and a tile", async () => {
  const { ana, bo, cy, watcher, clock, resume } = await teams();
  await start(ana);
  await bo.say(...Array(5).fill(HERE), ...Array(4).fill(CHEER));
  const back = await resume(bo.welcome.token);
  expect([await back.refusalOf(HERE), await back.refusalOf(CHEER)]).toEqual(["rate-limit", "rate-limit"]);
  await clock.pass(2100);
  await back.say(HERE);
  expect(back.all("signal")).toHaveLength(1);

  await ana.say({ type: "mute", seat: cy.welcome.you, muted: true });
  for (const message of [HERE, CHEER, { type: "chat", text: "psst", team: true }]) {
    expect([await cy.refusalOf(message), await watcher.refusalOf(message)]).toEqual(["muted", "not-player"]);
  }
  for (const wrong of [{ row: 999 }, { col: -1 }, { signal: "there" }, { row: undefined }]) {
    expect(await ana.refusalOf({ ...HERE, ...wrong })).toBe("bad-message");
  }
  await clock.pass(200);
  await ana.say();
  expect([ana.all("signal"), ana.view.signals]).toEqual([[], []]);
});

test("a team's line is read only by those who were on the team when it was said", async () => {
  const { ana, bo, cy, watcher, resume, watch, join } = await teams();
  await ana.say({ type: "chat", text: "to all" }, { type: "chat", text: "plan", team: true });
  await settle(bo, cy, watcher);
  expect(cy.all("chat").at(-1)).toMatchObject({ name: "Ana", text: "plan", team: 1 });
  for (const socket of [bo, watcher]) expect(socket.all("chat").map(({ text }) => text)).toEqual(["to all"]);
  await hangUp(cy);
  await ana.say({ type: "chat", text: "while away", team: 1 });
  const cyBack = await resume(cy.welcome.token);
  expect(historyOf(cyBack)).toEqual(["to all", "plan", "while away"]);

  await bo.say({ type: "setTeam", team: 1 });
  await cyBack.say({ type: "setTeam", team: 2 });
  await ana.say({ type: "chat", text: "new plan", team: true });
  expect(await cyBack.refusalOf({ type: "chat", text: "typed before the move", team: 1 })).toBe("not-allowed");
  expect(JSON.stringify(cyBack.messages)).not.toContain("new plan");
  expect(historyOf(await resume(bo.welcome.token))).toEqual(["to all", "new plan"]);
  const others = [
    await resume(cy.welcome.token),
    await watch({ key: keyOf("Ana") }),
    await join("Di"),
    await join("Ed"),
  ];
  for (const socket of others) expect(historyOf(socket)).toEqual(["to all"]);
});

test("a player who has asked for another team stays in the old one's talk until the match ends", async () => {
  const { ana, bo, cy } = await teams();
  await start(ana);
  await bo.say({ type: "setTeam", team: 1 });
  await ana.say(HERE, { type: "chat", text: "plan", team: true });
  await bo.say({ type: "chat", text: "ours", team: true });
  await settle(ana, cy);
  expect([bo.all("signal"), bo.all("chat"), cy.all("chat")]).toMatchObject([
    [],
    [{ text: "ours" }],
    [{ text: "plan" }],
  ]);
});

test("the library sends and hears all three", async () => {
  const { url } = await table();
  const { id } = await createSession(url, { teams: 2 });
  const ana = await joinByLibrary(url, id, { name: "Ana", class: "rogue" });
  onTestFinished(() => ana.close());
  const heard = [];
  for (const event of ["signal", "emote", "chat"]) ana.on(event, (message) => heard.push(message));
  ana.signal("here", 4, 9);
  ana.emote("cheer");
  ana.sayToTeam("plan");
  await until(() => heard.length === 3);
  expect(heard).toMatchObject([HERE, CHEER, { text: "plan", team: 1 }]);
});
