import { expect, test } from "vitest";
import { fetchReplay, listMatches, listSessions } from "../../client/connection/index.ts";
import { parseReplay } from "../../shared/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { ManualClock } from "../support/clock.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { comeBack, playToTheEnd, readKilled, unpackDatabase } from "./killed-server.ts";

// Every expected value is what the first release made of the same database; see make-fixtures.ts.
const SESSIONS = JSON.parse(readKilled("sessions.json").toString());
const inPhase = (phase) => SESSIONS.filter(({ session }) => session.phase === phase);
const [LOBBY] = inPhase("lobby");
const [FINISHED] = inPhase("finished");

function upgradedServer(data = scratchFolder()) {
  unpackDatabase(data);
  return serverOn(data);
}

function serverOn(data) {
  // On today's date the finished match would have expired.
  const clock = Object.assign(new ManualClock(), { startDate: FINISHED.matches[0].finishedAt });
  return stoppedClockServer({ data, clock });
}

async function expectSeatsBack(url, stored) {
  const sockets = await comeBack(doorsOf(url, stored.id), stored);
  expect(sockets.flatMap(({ welcome }) => welcome.you ?? [])).toEqual(stored.seats.map(({ you }) => you));
  expect(sockets.at(-1).session).toMatchObject(stored.session);
  return sockets;
}

async function wholeReplayOf(url, { session, view }) {
  const replay = parseReplay(await fetchReplay(url, session.result.matchId)).value;
  expect(replay.match).toMatchObject({ complete: true, ticks: view.tick, standings: session.result.standings });
  expect(replay.ticks).toEqual(Array.from({ length: view.tick + 1 }, (_, tick) => tick));
  expect(replay.at(view.tick).view.units).toMatchObject(view.units);
  return replay;
}

async function expectToGoOn({ url, clock }, stored) {
  const sockets = await expectSeatsBack(url, stored);
  const [socket] = sockets;
  expect(socket.view).toMatchObject(stored.view);

  await playToTheEnd(clock, sockets, stored);
  expect(socket.view.tick).toBeGreaterThan(stored.view.tick);
  const heroes = socket.views.flatMap((view) => view.units.filter((unit) => unit.class && unit.hp > 0));
  expect(heroes.filter((hero) => hero.maxHp !== stored.maxHp[hero.class][hero.level])).toEqual([]);
  // Bots may learn to play otherwise, so only a match without them has one right ending.
  if (!stored.hasBots) expect(socket.view).toMatchObject(stored.lastView);

  const replay = await wholeReplayOf(url, socket);
  expect(replay.at(stored.view.tick).view).toMatchObject(stored.view);
}

test("every session of a killed first release is listed", async () => {
  const listed = await listSessions((await upgradedServer()).url);
  expect(listed.map(({ id }) => id).sort()).toEqual(SESSIONS.map(({ id }) => id).sort());
  const modesInPlay = listed.filter(({ phase }) => phase === "playing").map(({ mode }) => mode);
  expect(new Set(modesInPlay)).toEqual(new Set(["arena", "classic", "dungeon"]));
});

test.each(inPhase("playing"))("$name goes on from its last stored tick, under its own rules", async (stored) => {
  await expectToGoOn(await upgradedServer(), stored);
});

test("a match keeps its rules through a second restart after the upgrade", async () => {
  const data = scratchFolder();
  const stored = SESSIONS.find(({ name }) => name === "an arena of two people");
  const first = await upgradedServer(data);
  await expectSeatsBack(first.url, stored);
  await first.close();
  await expectToGoOn(await serverOn(data), stored);
});

test("a lobby keeps its seats and its host, who can start the match", async () => {
  const { url, clock } = await upgradedServer();
  const sockets = await expectSeatsBack(url, LOBBY);
  await sockets[0].say({ type: "start" });
  await playToTheEnd(clock, sockets, LOBBY);
  await wholeReplayOf(url, sockets[0]);
});

test("a finished match keeps its result and its replay, and can have a rematch", async () => {
  const { url, clock } = await upgradedServer();
  const [host] = await expectSeatsBack(url, FINISHED);
  expect(host.view).toMatchObject(FINISHED.view);
  expect(await listMatches(url, FINISHED.id)).toMatchObject(FINISHED.matches);
  await wholeReplayOf(url, FINISHED);

  await host.say({ type: "rematch" });
  await until(() => host.session.matchNumber === 2);
  await playToTheEnd(clock, [host], FINISHED);
  await wholeReplayOf(url, host);
});
