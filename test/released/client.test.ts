import { describe, expect, onTestFinished, test } from "vitest";
import { parseReplay } from "../../shared/index.ts";
import * as released from "../fixtures/v1/client.js";
import { recordViews, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";

// `released` is the first release's client library, frozen by make-fixtures.ts.

const SCENARIO = "2 3\nLWD\nVVL\n4\nK 0 0\nR 0 2\nP 1 0\nW 1 2\n4\nRLRL\n__UU\nD__L\n_R__\n";
const SHOWN = [
  "id",
  "name",
  "class",
  "monster",
  "room",
  "row",
  "col",
  "hp",
  "maxHp",
  "xp",
  "level",
  "weapon",
  "points",
];

const shownOf = ({ units }) => units.map((unit) => SHOWN.map((field) => unit[field]));

/** Keeps what a connection is shown and any trouble that it has. It would hide a frame that it cannot read by redialling. */
function observed(connection) {
  onTestFinished(() => connection.close());
  Object.assign(connection, { views: [], chats: [], troubles: [] });
  connection.on("view", (view) => connection.views.push(view));
  connection.on("chat", (line) => connection.chats.push(line));
  connection.on("error", (error) => connection.troubles.push(error.code));
  connection.on("status", (status) => status === "closed" || connection.troubles.push(status));
  return connection;
}

function playUntil(clock, check) {
  return until(async () => {
    await clock.pass(100);
    return check();
  });
}

async function expectResult({ url, clock }, id, connection, truth) {
  await playUntil(clock, () => connection.session.result?.final);
  const { matchId, standings } = connection.session.result;
  expect(await released.listMatches(url, id)).toMatchObject([{ id: matchId, standings, complete: true }]);
  const replay = parseReplay(await released.fetchReplay(url, matchId)).value;
  expect(replay.match.ticks).toBe(connection.view.tick);
  const played = connection.views.filter(({ tick }) => tick > 0);
  expect(played.map(shownOf)).toEqual(played.map(({ tick }) => shownOf(truth.get(tick))));
  expect(connection.view.match.over).toBe(true);
  expect(connection.troubles).toEqual([]);
}

describe.each([
  ["binary", false],
  ["JSON", true],
])("the first release's client, reading %s frames,", (_frames, json) => {
  test.each(["arena", "classic", "dungeon"])("joins, moves, chats, resumes and gets a result in %s", async (mode) => {
    const server = await stoppedClockServer();
    const { url, clock } = server;
    const request = { mode, seed: 3, seats: 4, bots: 4, tickRate: 100, durationTicks: 400 };
    const { id, hostToken } = await released.createSession(url, request);
    const truth = recordViews(id);
    const ann = observed(await released.join(url, id, { name: "Ann", class: "knight", hostToken, json }));
    const spectator = observed(await released.watch(url, id, { json }));
    expect(await released.listSessions(url)).toMatchObject([{ id, mode, phase: "lobby", players: 1 }]);

    ann.send({ type: "start" });
    await until(() => ann.session.phase === "playing");
    const { row, col } = ann.me;
    ann.move(col < ann.view.rooms[0].tiles[0].length / 2 ? "E" : "W", 7);
    ann.send({ type: "chat", text: "Onward" });
    await until(() => spectator.chats.length > 0);
    expect(spectator.chats).toMatchObject([{ seat: ann.you, name: "Ann", text: "Onward" }]);
    await playUntil(clock, () => ann.me.seq === 7 && (ann.me.row !== row || ann.me.col !== col));
    expect(ann.troubles).toEqual([]);

    ann.close();
    const back = observed(await released.resume(url, id, ann.token, { json }));
    expect(back.me).toMatchObject({ id: ann.you, name: "Ann", class: "knight", seq: 7 });
    await expectResult(server, id, back, truth);
    await expectResult(server, id, spectator, truth);
    expect(back.session.result.standings.map(({ name }) => name)).toContain("Ann");
  });

  test("watches a scenario to its result", async () => {
    const server = await stoppedClockServer();
    const { id, hostToken } = await released.createSession(server.url, { scenario: SCENARIO, tickRate: 20 });
    const truth = recordViews(id);
    const host = observed(await released.watch(server.url, id, { hostToken, json }));
    host.send({ type: "start" });
    await expectResult(server, id, host, truth);
  });
});
