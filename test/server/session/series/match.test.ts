import { describe, expect, test } from "vitest";
import { join, resume, watch } from "../../../../client/connection/index.ts";
import { winnersOf } from "../../../../shared/index.ts";
import { call } from "../../../support/http.ts";
import { inward, recordViews, table } from "../../../support/table.ts";
import { expectTrueViews, seenBy } from "../../../support/views.ts";
import { until } from "../../../support/wait.ts";

test("four players and two spectators hold the server's view at every tick of a whole match", async () => {
  const { url, id, hostToken, clock } = await table({ bots: 6, durationTicks: 3000 });
  const truth = recordViews(id);
  const seen = new Map();
  const follow = (name, connection) => {
    seen.set(name, seen.get(name) ?? new Map());
    seen.get(name).set(connection.view.tick, connection.view);
    connection.on("view", (view) => {
      seen.get(name).set(view.tick, view);
      if (!connection.me || view.tick % 7 !== 0) return;
      connection.goto(view.shrines[0].row, view.shrines[0].col, view.tick);
      connection.strike();
    });
    return connection;
  };
  const ana = follow("Ana", await join(url, id, { name: "Ana", class: "knight", hostToken }));
  const bo = follow("Bo", await join(url, id, { name: "Bo", class: "rogue", json: true }));
  let cy = follow("Cy", await join(url, id, { name: "Cy", class: "wizard" }));
  const early = follow("early", await watch(url, id, { json: true }));
  ana.send({ type: "start" });
  await until(() => ana.session.phase === "playing");

  await clock.pass(50_000);
  const dee = follow("Dee", await join(url, id, { name: "Dee", class: "pyromancer" }));
  const late = follow("late", await watch(url, id));
  await clock.pass(50_000);
  await until(() => cy.view.tick === truth.size);
  const { you, token } = cy;
  cy.close();
  await clock.pass(2000);
  cy = follow("Cy", await resume(url, id, token));
  await clock.pass(200_000);
  const everybody = [ana, bo, cy, dee, early, late];
  await until(() => everybody.every(({ session }) => session.phase === "finished"));

  expect(cy.you).toBe(you);
  expect(truth.size).toBe(3000);
  expect(ana.view.units.filter((unit) => !unit.bot && unit.deaths + unit.kills > 0)).toHaveLength(4);
  const ticksSeen = Object.fromEntries([...seen].map(([name, views]) => [name, views.size]));
  expect(ticksSeen).toEqual({ Ana: 3001, Bo: 3001, Cy: 2982, Dee: 2501, early: 3001, late: 2501 });
  const heroes = { Ana: ana.you, Bo: bo.you, Cy: you, Dee: dee.you };
  for (const [name, views] of seen) {
    views.delete(0);
    expectTrueViews(views.values(), (tick) => seenBy(truth.get(tick), heroes[name]));
  }
  for (const connection of everybody) connection.close();
});

describe("phases", () => {
  test("a joiner hears welcome, session and snapshot, in that order, and no diff in the lobby", async () => {
    const { join, clock } = await table();
    const ana = await join("Ana");
    expect(ana.messages.map(({ type }) => type).slice(-3)).toEqual(["welcome", "session", "snapshot"]);
    expect(ana.messages[0].type).toBe("welcome");
    expect(ana.me).toMatchObject({ name: "Ana", class: "knight", xp: 0, level: 0 });
    await clock.pass(1000);
    await ana.say();
    expect(ana.all("diff")).toEqual([]);
  });

  test("a session goes from lobby to playing to finished, and the host's rematch has a new map", async () => {
    const { url, id, join, hostToken, clock } = await table({ durationTicks: 20, bots: 4 });
    const ana = await join("Ana", { hostToken });
    const bo = await join("Bo");
    expect(await bo.refusalOf({ type: "rematch" })).toBe("wrong-phase");
    await ana.say({ type: "start" });
    expect(await ana.refusalOf({ type: "start" })).toBe("wrong-phase");
    const firstMap = ana.view.rooms[0].tiles;
    await clock.pass(2100);
    await until(() => bo.session.result?.final);
    expect(bo.session.result.standings).toHaveLength(4);
    expect((await call(url, `/api/sessions/${id}`)).body.phase).toBe("finished");
    const winners = winnersOf("arena", bo.session.result.standings).map((hero) => hero.id);
    expect(bo.session.seats.filter((seat) => seat.wins === 1).map((seat) => seat.id)).toEqual(winners);

    await bo.say({ type: "setClass", class: "wizard" }, { type: "rematch" });
    expect(bo.session.phase).toBe("finished");
    await ana.say({ type: "rematch" });
    await until(() => bo.session.phase === "playing" && bo.view.tick === 0);
    expect(bo.session).toMatchObject({ phase: "playing", matchNumber: 2, result: null });
    expect(bo.view.tick).toBe(0);
    expect(bo.me.class).toBe("wizard");
    expect(bo.view.rooms[0].tiles).not.toEqual(firstMap);
  });

  test.each([
    ["guests", false, ["Bo", "Cy"]],
    ["the host of a matchmade session and a guest", true, ["Ana", "Bo"]],
  ])("from %s, a rematch is a vote, and most must agree", async (_who, matchmade, [first, second]) => {
    const { join, watch, hostToken, clock } = await table({ durationTicks: 2, matchmade });
    const players = { Ana: await join("Ana", { hostToken }), Bo: await join("Bo"), Cy: await join("Cy") };
    await players.Ana.say({ type: "start" });
    await clock.pass(300);
    await until(() => players[first].session.result?.final);
    expect(await (await watch()).refusalOf({ type: "rematch" })).toBe("not-player");
    await players[first].say({ type: "rematch" }, { type: "rematch" });
    await clock.pass(500);
    const votes = () => players[first].session.seats.filter(({ ready }) => ready).map(({ name }) => name);
    await until(() => votes().length > 0);
    expect([players[first].session.phase, votes()]).toEqual(["finished", [first]]);
    await players[second].say({ type: "rematch" });
    expect(players[second].session).toMatchObject({ phase: "playing", matchNumber: 2 });
  });

  test("the same seed deals the same match", async () => {
    const [first, second] = [await table({ seed: 7, bots: 4 }), await table({ seed: 7, bots: 4 })];
    expect((await first.watch()).view).toEqual((await second.watch()).view);
  });

  test("a scenario plays out for spectators, and has no seats", async () => {
    const scenario = "1 2\r\nll\r\n2\r\nk 0 0\r\nw 0 1\r\n2\r\nr_\r\n__";
    const { join, clock } = await table({ scenario, autoStart: true });
    const ana = await join("Ana");
    expect(ana.welcome).toMatchObject({ you: null, reason: "scenario" });
    await clock.pass(1100);
    await until(() => ana.session.phase === "finished");
    expect(ana.view.units.map(({ col, hp }) => [col, hp > 0])).toEqual([
      [1, true],
      [1, false],
    ]);
  });

  test("a match pauses after 30 s with nobody there, and goes on when somebody comes", async () => {
    const { watch, clock } = await table({ autoStart: true, bots: 2 });
    await clock.pass(60_000);
    const viewer = await watch();
    expect(viewer.view.tick).toBe(299);
    await clock.pass(1000);
    await until(() => viewer.view.tick === 309);
  });
});

describe("seats", () => {
  test("a late player replaces a bot, arrives whole in a diff, and is replaced by a bot on leaving", async () => {
    const { join, watch, clock } = await table({ autoStart: true, bots: 4 });
    const viewer = await watch();
    const ana = await join("Ana");
    await clock.pass(100);
    const diff = await viewer.next("diff");
    expect(diff.removed).toHaveLength(1);
    expect(diff.units.find((unit) => unit.id === ana.welcome.you)).toMatchObject({ name: "Ana", xp: 0, bot: false });
    ana.send({ type: "leave" });
    expect(await ana.closed()).toBe(1000);
    await clock.pass(100);
    await viewer.say();
    expect(viewer.view.units.map((unit) => unit.bot)).toEqual([true, true, true, true]);
  });

  test("with no seat left a player watches, and can sit down when one frees", async () => {
    const { url, id, join } = await table({ seats: 1 });
    const ana = await join("Ana");
    const bo = await join("Bo");
    expect(bo.welcome).toMatchObject({ you: null, reason: "full" });
    expect((await call(url, `/api/sessions/${id}`)).body).toMatchObject({ players: 1, spectators: 1 });
    ana.send({ type: "leave" });
    await ana.closed();
    bo.send({ type: "join", name: "Bo", class: "rogue" });
    expect((await bo.next("welcome")).you).toBeGreaterThan(0);
    expect((await call(url, `/api/sessions/${id}`)).body).toMatchObject({ players: 1, spectators: 0 });
  });

  test("a name is taken whatever its case or composition, and the socket may try another", async () => {
    const { join, open } = await table();
    await join("\u00c9owyn");
    const other = await open();
    expect(await other.refusalOf({ type: "join", name: " e\u0301OWYN ", class: "rogue" })).toBe("name-taken");
    other.send({ type: "join", name: "__proto__", class: "rogue" });
    expect((await other.next("welcome")).you).toBe(2);
  });

  test("a bot covers for a dropped player after 10 s, until the token brings the player back", async () => {
    const { join, watch, resume, clock } = await table({ autoStart: true });
    const viewer = await watch();
    const ana = await join("Ana");
    await ana.say({ type: "move", dir: null });
    ana.ws.close();
    await ana.closed();
    const isBotAfter = async (ms) => {
      await clock.pass(ms);
      await viewer.say();
      return viewer.view.units[0].bot;
    };
    expect(await isBotAfter(9800)).toBe(false);
    expect(await isBotAfter(800)).toBe(true);
    const back = await resume(ana.welcome.token);
    expect(back.welcome.you).toBe(ana.welcome.you);
    expect(await isBotAfter(100)).toBe(false);
  });

  test("a seat whose player stays away from the lobby is freed for others", async () => {
    const { join, open, clock } = await table();
    const ana = await join("Ana");
    const bo = await join("Bo");
    await ana.say({ type: "ready", ready: true });
    ana.ws.close();
    await ana.closed();
    await clock.pass(121_000);
    await bo.say();
    expect(bo.session.seats.map((seat) => seat.name)).toEqual(["Bo"]);
    expect(await (await open()).refusalOf({ type: "resume", token: ana.welcome.token })).toBe("unknown-token");
  });
});

describe("steering", () => {
  test("a client steers only its own hero, whatever the message names", async () => {
    const { join, watch, clock } = await table({ autoStart: true });
    const [ana, bo, viewer] = [await join("Ana"), await join("Bo"), await watch()];
    await clock.pass(100);
    await Promise.all([ana.say(), bo.say()]);
    const [anaBefore, boBefore] = [ana.me, bo.me];
    const other = bo.welcome.you;
    await ana.say({ type: "move", dir: inward(ana), unit: other, id: other, you: other });
    expect(await viewer.refusalOf({ type: "move", dir: "N" })).toBe("not-player");
    await clock.pass(100);
    await Promise.all([ana.say(), bo.say()]);
    expect(Math.abs(ana.me.col - anaBefore.col)).toBe(1);
    expect(bo.me).toEqual(boBefore);
  });

  test("many moves walk no faster than one, and the last seq is acknowledged", async () => {
    const { join, clock } = await table({ autoStart: true });
    const ana = await join("Ana");
    await clock.pass(100);
    await ana.say();
    const start = ana.me.col;
    const dir = inward(ana);
    for (let tick = 0; tick < 9; tick++) {
      await ana.say(...Array.from({ length: 10 }, (_, index) => ({ type: "move", dir, seq: tick * 10 + index })));
      await clock.pass(100);
    }
    await ana.say();
    expect(Math.abs(ana.me.col - start)).toBe(3);
    expect(ana.me.seq).toBe(89);
  });
});
