import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import {
  createSession,
  fetchReplay,
  getRules,
  getSession,
  join,
  listMatches,
  listSessions,
} from "../../../client/connection/index.ts";
import { momentOf, parseReplay, standingsOf } from "../../../shared/index.ts";
import { admin } from "../../support/admin.ts";
import { call } from "../../support/http.ts";
import { keyOf } from "../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const TICK = 30;
const placesOf = ({ units }) => units.map(({ id, row, col, hp }) => ({ id, row, col, hp }));
const replayOf = async (url, id, pass) => parseReplay(await fetchReplay(url, id, pass)).value;
const oldReplay = (release) => parseReplay(readFileSync(`test/fixtures/${release}/match.tilefray`)).value;

/** A server with one finished match, which Ana has played with three bots. */
async function played(request = {}) {
  const server = await table({ bots: 4, durationTicks: 60, ...request });
  const ana = await server.join("Ana", { hostToken: server.hostToken, key: keyOf("Ana") });
  const finish = (socket) =>
    until(() => server.clock.pass(500).then(() => socket.session.result?.final && socket.session.result));
  await ana.say({ type: "start" });
  const result = await finish(ana);
  const from = { match: result.matchId, tick: TICK };
  const open = async (more = {}, pass = {}) => {
    const created = await createSession(server.url, { from, ...more }, pass);
    return { ...created, ...doorsOf(server.url, created.id) };
  };
  return { ...server, result, from, open, finish, anasHero: ana.welcome.you };
}

test("a try shows its moment, goes on from it in private, and compares its result with the real one", async () => {
  const { url, result, from, open, finish, anasHero } = await played();
  const real = (await replayOf(url, from.match)).at(TICK).view;
  const { id, hostToken, ...doors } = await open({ public: true, matchmade: true, bots: 0 });
  const ana = await doors.join("Ana", { hostToken, key: keyOf("Ana") });
  expect(ana.welcome.you).toBe(anasHero);
  expect(ana.view.tick).toBe(TICK);
  expect(placesOf(ana.view)).toEqual(placesOf(real));
  await ana.say({ type: "configure", public: true, botLevel: "hard" }, { type: "start" });
  const own = await finish(ana);
  expect(ana.session).toMatchObject({ public: false, matchmade: false, botLevel: "hard", from: { tick: TICK } });
  expect(own).toMatchObject({ unrated: "moment" });
  expect(own.comparison).toEqual({ before: standingsOf(real), real: { ticks: 60, standings: result.standings } });
  expect((await listSessions(url)).map((listed) => listed.id)).not.toContain(id);
  expect((await listMatches(url)).map((listed) => listed.id)).toEqual([from.match]);
  expect(JSON.stringify([ana.messages, await getSession(url, id)])).not.toContain(from.match);

  expect((await replayOf(url, own.matchId)).ticks).toEqual(Array.from({ length: 31 }, (_, index) => TICK + index));
  const again = await open({ from: { match: own.matchId, tick: 45 } });
  expect((await again.watch()).view.tick).toBe(45);
  await expect(open({ from: { match: own.matchId, tick: 3 } })).rejects.toThrow(/from tick 30 to tick 59/);
});

test("players take heroes from bots, change them between matches, and give them back as they are", async () => {
  const { url, clock, result, from, open, anasHero } = await played({ objective: "banner" });
  const [first, other] = result.standings.filter(({ bot }) => bot);
  const { id, hostToken, ...doors } = await open({ from: { ...from, hero: first.id } });
  const host = await join(url, id, { name: "Ana", class: "rogue", hostToken });
  onTestFinished(() => host.close());
  const names = () => host.view.units.map(({ name }) => name);
  expect(host.you).toBe(first.id);
  expect(names().filter((name) => name === "Ana")).toHaveLength(1);
  host.takeHero(anasHero);
  await until(() => host.you === anasHero && host.me.name === "Ana" && host.isHost);

  const stranger = await doors.open();
  const joinAs = (hero) => stranger.refusalOf({ type: "join", name: "Cy", class: "rogue", hero });
  expect([await joinAs(anasHero), await joinAs(77)]).toEqual(["not-allowed", "unknown-seat"]);
  host.send({ type: "start" });
  await until(() => host.session.phase === "playing");
  const bo = await doors.join("Bo", { hero: other.id });
  const shows = (name, bot) =>
    until(() =>
      clock
        .pass(100)
        .then(() => host.view.units.some((unit) => unit.id === other.id && unit.name === name && unit.bot === bot)),
    );
  await shows("Bo", false);
  expect(await bo.refusalOf({ type: "takeHero", hero: first.id })).toBe("wrong-phase");
  bo.send({ type: "leave" });
  await shows(other.name, true);
  expect(host.view.units).toHaveLength(4);
  expect(host.view.leavers).toEqual([]);
});

test("one message tries the moment again after a countdown, and the try that it ends keeps its replay", async () => {
  const { url, clock, open, finish } = await played();
  const { id, hostToken, ...doors } = await open({ autoStart: true });
  const ana = await doors.join("Ana", { hostToken });
  const moment = placesOf(ana.view);
  expect(ana.session).toMatchObject({ phase: "lobby", countingDown: true });
  await until(() => clock.pass(100).then(() => ana.view.tick > TICK));
  ana.send({ type: "tryAgain" });
  await until(() => ana.session.matchNumber === 2 && ana.view.tick === TICK);
  expect(ana.session).toMatchObject({ phase: "lobby", countingDown: true });
  expect(placesOf(ana.view)).toEqual(moment);
  await finish(ana);
  expect(await listMatches(url, id)).toMatchObject([{ complete: true }, { complete: true }]);
  ana.send({ type: "rematch" });
  await until(() => ana.session.matchNumber === 3 && ana.view.tick === TICK);
  expect(placesOf(ana.view)).toEqual(moment);
});

test("a try keeps its game and its heroes, and only a try can be tried again", async () => {
  const { open, join: joinOriginal, hostToken: originalToken } = await played({ teams: 2 });
  const { hostToken, ...doors } = await open();
  const ana = await doors.join("Ana", { hostToken });
  const bot = ana.session.seats.find((seat) => seat.bot).id;
  for (const message of [
    ...["addBot", "removeBot", "shuffleTeams"].map((type) => ({ type })),
    { type: "kick", seat: bot },
    { type: "setTeam", team: 2 },
    { type: "movePlayer", seat: ana.welcome.you, team: 2 },
    { type: "setClass", class: "rogue" },
    { type: "startCup", matches: 3 },
    { type: "setHandicap", seat: bot, handicap: 50 },
  ]) {
    expect(await ana.refusalOf(message), message.type).toBe("not-allowed");
  }
  expect(await ana.refusalOf({ type: "configure", mode: "dungeon" })).toBe("bad-request");
  const host = await joinOriginal("Cy", { hostToken: originalToken });
  expect(await host.refusalOf({ type: "tryAgain" })).toBe("not-allowed");
});

test("a moment takes the right to see its replay, and a try's own secrets do not open that", async () => {
  const { url, result, from, open } = await played({ password: "sesame" });
  await expect(open()).rejects.toMatchObject({ code: "bad-password" });
  await expect(open({ password: "sesame" })).rejects.toMatchObject({ code: "bad-password" });
  await open({}, { password: "sesame" });
  await open({}, { key: keyOf("Ana") });
  const { id, hostToken, ...doors } = await open({ password: "other" }, { replayPass: result.replayPass });
  const { invitation } = (await doors.join("Bo", { hostToken, key: keyOf("Bo") })).session;
  expect((await getSession(url, id)).from.heroes).toEqual([]);
  await expect(fetchReplay(url, from.match, { invitation, key: keyOf("Bo") })).rejects.toThrow(/password/);
});

test("a moment that cannot be played is refused with the cause", async () => {
  const { url, from, clock, finish } = await played();
  const dungeon = await createSession(url, { mode: "dungeon", autoStart: true });
  const host = await doorsOf(url, dungeon.id).join("Di", { hostToken: dungeon.hostToken });
  await clock.pass(500);
  host.send({ type: "endMatch" });
  const { matchId } = await finish(host);
  for (const [body, status, cause] of [
    [{ from: { ...from, match: "nosuchmatch" } }, 404, /no such replay/],
    [{ from: { ...from, tick: 61 } }, 400, /from tick 0 to tick 59/],
    [{ from: { ...from, tick: 60 } }, 400, /is over/],
    [{ from: { ...from, tick: 1.5 } }, 400, /from.tick/],
    [{ from: { match: from.match } }, 400, /from.tick/],
    [{ from: { ...from, hero: 99 } }, 400, /no hero 99/],
    [{ from, map: "open" }, 400, /^map: .* keeps/],
    [{ from, durationTicks: TICK }, 400, /last tick/],
    [{ from: { match: matchId, tick: 1 } }, 400, /dungeon cannot/],
  ]) {
    const answer = await call(url, "/api/sessions", { body });
    expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(cause)]);
  }
});

test.each(["v1", "v2"])("a replay file of release %s is played on by its own rules", async (release) => {
  const { url, clock } = await stoppedClockServer();
  const replay = oldReplay(release);
  const from = momentOf(replay, replay.match.ticks - 20);
  const { id } = await createSession(url, { from, autoStart: true, countdown: false });
  const ana = await doorsOf(url, id).join("Zoe", {}, { protocol: "tilefray.v2" });
  expect(placesOf(ana.view)).toEqual(placesOf(from.view));
  expect(await getRules(url, id)).toEqual(from.view.match.rules);
  await until(() => clock.pass(500).then(() => ana.view.tick >= from.view.tick + 15));
});

test("a carried moment is checked as any upload is", async () => {
  const { url, from } = await played();
  const replay = await replayOf(url, from.match);
  for (const [spoil, cause] of [
    [({ view }) => delete view.units, /from.view.units/],
    [({ view }) => view.units.reverse(), /ids must rise/],
    [({ view }) => Object.assign(view.units[0], { row: 999 }), /units.0: is off the map/],
    [({ view }) => Object.assign(view.units[0], { class: "dragon" }), /units.0.class/],
    [({ view }) => Object.assign(view.units[0], { name: "\u001b[2J" }), /control characters/],
    [({ view }) => Object.assign(view.units[0], { team: 9 }), /units.0.team/],
    [({ view }) => Object.assign(view.match.rules.settings, { stepTicks: -1 }), /rules.settings.stepTicks/],
    [({ view }) => Object.assign(view.match, { mode: "dungeon" }), /dungeon cannot/],
    [({ view }) => view.rooms[0].tiles.push("L"), /rooms.0.tiles/],
    [({ real }) => Object.assign(real.standings[0], { class: "dragon" }), /from.real/],
  ]) {
    const spoilt = JSON.parse(JSON.stringify(momentOf(replay, TICK)));
    spoil(spoilt);
    await expect(createSession(url, { from: spoilt })).rejects.toThrow(cause);
  }
});

test("a blocked name is in no try, whether it was blocked before or since", async () => {
  const { url, result, from, open, finish } = await played();
  const hero = result.standings.find(({ bot }) => bot).id;
  const carried = momentOf(await replayOf(url, from.match), TICK);
  const earlier = await open();
  await admin(url, "POST /blocked-names", { name: "Ana" });
  for (const { hostToken, ...doors } of [earlier, await open({ from: carried })]) {
    const bo = await doors.join("Bo", { hostToken, hero });
    await bo.say({ type: "start" });
    await finish(bo);
    expect(JSON.stringify(bo.messages)).not.toContain('"Ana"');
  }
});
