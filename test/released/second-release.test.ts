import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import {
  fetchReplay,
  getDailyTable,
  getLeaderboard,
  getPersonalPage,
  listMatches,
  listSessions,
} from "../../client/connection/index.ts";
import { createWorld, parseMap, parseReplay, parseRuleset } from "../../shared/index.ts";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { keyOf } from "../support/people.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { comeBack, readKilled, unpackDatabase } from "./killed-server.ts";
import { ADVENTURE_GOES_ON, clockAt, fixture, PASSWORD, playOn, readFixture } from "./second-release.ts";

// Every expected value is what the second release made of the same files; see make-second-fixtures.ts.
// Later releases may add fields, so these compare with `toMatchObject`.
const RELEASED = JSON.parse(readKilled("contents.json", "v2").toString());
const named = (name) => RELEASED.sessions.find((stored) => stored.name === name);
const inPhase = (phase) => RELEASED.sessions.filter(({ session }) => session.phase === phase);

/** Rules that are put together anew get today's wording of the built-in summaries. */
const withoutSummaries = (value) =>
  JSON.parse(JSON.stringify(value, (key, part) => (key === "summary" ? undefined : part)));

function upgradedServer() {
  const data = scratchFolder();
  unpackDatabase(data, "v2");
  return stoppedClockServer({ data, clock: clockAt(RELEASED.killedAt) });
}

function expectWhole(file, match, lastView) {
  const replay = parseReplay(file).value;
  expect(replay.match).toMatchObject(match);
  expect(replay.ticks).toEqual(Array.from({ length: match.ticks + 1 }, (_, tick) => tick));
  if (lastView) expect(replay.at(match.ticks).view).toMatchObject(lastView);
}

test("every match in flight goes on from its last stored tick, and without bots as the release plays it", async () => {
  const server = await upgradedServer();
  for (const { stored, sockets, session, view, lastView } of await playOn(server, inPhase("playing"))) {
    const { name, seats } = stored;
    const [host] = sockets;
    expect(sockets.flatMap(({ welcome }) => welcome.you ?? [])).toEqual(seats.map(({ you }) => you));
    expect(session, name).toMatchObject(stored.session);
    expect(view, name).toMatchObject(stored.view);
    expect(host.all("recentChat")[0].lines, name).toMatchObject(stored.chat);
    expect(lastView.tick, name).toBeGreaterThan(view.tick);
    if (!stored.hasBots) expect(lastView, name).toMatchObject(stored.lastView);
    const { matchId, standings } = host.session.result;
    if (stored.standings) expect(standings, name).toMatchObject(stored.standings);
    const file = await fetchReplay(server.url, matchId, { password: PASSWORD });
    expectWhole(file, { complete: true, ticks: host.view.tick, standings }, { units: host.view.units });
  }
  // Hal's match had lasted over a minute before the kill, and only seconds since.
  expect((await getPersonalPage(server.url, keyOf("Hal"))).entry).toMatchObject({ matches: 1 });
});

test("the lists, the ratings and the day's table keep their entries and values", async () => {
  const { url } = await upgradedServer();
  expect((await listSessions(url)).map(({ id }) => id).sort()).toEqual(RELEASED.listed);
  expect(await listMatches(url)).toMatchObject(RELEASED.publicMatches);
  expect(await getDailyTable(url)).toMatchObject(RELEASED.daily);
  expect(await getLeaderboard(url)).toMatchObject(RELEASED.leaderboard);
  for (const name of ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]) {
    expect(await getPersonalPage(url, keyOf(name))).toMatchObject(RELEASED.pages[name]);
  }
});

test("finished matches keep their results, and their replays open to a password, an invitation or a key", async () => {
  const { url } = await upgradedServer();
  for (const stored of inPhase("finished")) {
    const sockets = await comeBack(doorsOf(url, stored.id), stored);
    expect(sockets.at(-1).session, stored.name).toMatchObject(stored.session);
    expect(sockets[0].view, stored.name).toMatchObject(stored.view);
  }
  for (const { id, invitation, seats, matches, view } of [...inPhase("finished"), RELEASED.expired]) {
    const passes = invitation ? [{ password: PASSWORD }, { invitation }] : [{}];
    for (const pass of passes) expect(await listMatches(url, id, pass)).toMatchObject(matches);
    const [match] = matches;
    for (const pass of [...passes, { key: keyOf(seats[0].name) }]) {
      expectWhole(await fetchReplay(url, match.id, pass), match, view);
    }
    if (invitation) await expect(fetchReplay(url, match.id)).rejects.toMatchObject({ code: "bad-password" });
  }
});

test("a lobby keeps its chat, its password, its kick, its mute, its house rules and its host", async () => {
  const stored = named("a lobby");
  const { url, clock } = await upgradedServer();
  const doors = doorsOf(url, stored.id);
  const [first, muted] = await comeBack(doors, stored);
  expect(muted.session).toMatchObject(stored.session);
  const heroesIn = ({ units }) => units.map((hero) => [hero.id, hero.name, hero.class]);
  expect([heroesIn(first.view), first.view.rooms]).toMatchObject([heroesIn(stored.view), stored.view.rooms]);
  expect(first.all("recentChat")[0].lines).toMatchObject(stored.chat);
  expect(await muted.refusalOf({ type: "chat", text: "hello" })).toBe("muted");

  const refusalOf = async (more) => (await doors.open()).refusalOf({ type: "join", class: "rogue", ...more });
  expect(await refusalOf({ name: "Stranger" })).toBe("bad-password");
  expect(await refusalOf({ name: "Pest", key: keyOf("Pest"), password: PASSWORD })).toBe("kicked");
  expect((await doors.join("Lu", { password: PASSWORD, class: "ferryman" })).welcome.you).not.toBeNull();
  expect((await doors.join("Max", { invitation: stored.invitation })).welcome.you).not.toBeNull();
  expect((await doors.join("Bo", { key: keyOf("Bo") })).welcome.you).toBe(stored.seats[1].you);

  await first.say({ type: "start" });
  await until(() => clock.pass(100).then(() => first.view.tick > 0));
  // A match that had not begun is played by today's rules, with the same house rules laid over them.
  expect(first.view.match.rules).toMatchObject({
    name: "Marsh league",
    settings: { killPoints: 8, respawn: { afterTicks: 50 }, healing: null, rockStopsShots: false },
    weapons: { Axe: { damage: 9 } },
    classes: {
      rogue: { hp: { base: 12_000 } },
      ferryman: { looksLike: "knight", home: "woods", abilities: ["slam", "drain"], skill: "hook" },
    },
  });
});

test("a host token still makes its holder the host", async () => {
  const { id, hostToken } = named("a scenario");
  const { url } = await upgradedServer();
  expect((await doorsOf(url, id).watch({ hostToken })).welcome.host).toBe(true);
});

test("a downloaded replay plays to its end", () => {
  const { matches, view } = named("a public match");
  expectWhole(readFileSync(fixture("match.tilefray")), matches[0], view);
});

test.each([
  ["rules.yaml", "dungeon"],
  ["arena-rules.yaml", "arena"],
])("%s, as `tilefray rules` printed it, gives every value that it gave", (name, mode) => {
  const { value, warnings } = parseRuleset(readFixture(name));
  expect(warnings).toBeUndefined();
  expect(value).toMatchObject(RELEASED.rules[name]);
  expect(createWorld({ mode, seed: 1, ruleset: value }).rules).toMatchObject(withoutSummaries(RELEASED.rules[name]));
});

test("a map from the editor gives the same tiles", () => {
  expect(parseMap(readFixture("map.txt")).value).toEqual(named("an arena on a drawn map").view.rooms[0].tiles);
});

test("a saved adventure goes on with the same numbers", async () => {
  const args = ["dungeon", "--restore", fileURLToPath(fixture("adventure.save"))];
  const { code, stdout } = await runTilefray(args, { input: ADVENTURE_GOES_ON });
  // The words are free to change.
  const numbersIn = (text) => text.match(/^Zoë, you are .*/gm).map((line) => line.match(/\d+/g));
  expect(code).toBe(0);
  expect(stdout).toContain("Zoë");
  const released = numbersIn(RELEASED.adventure);
  expect(numbersIn(stdout)).toEqual(released.map(([level, hp, maxHp, _xp, points]) => [level, hp, maxHp, points]));
  // The release gave the XP, of which a level took 100,000. The status now gives the share of a level.
  const shares = released.map(([, , , xp]) => `${Math.floor((xp % 100_000) / 1000)}% of the way`);
  expect(stdout.match(/\d+% of the way/g)).toEqual(shares);
});
