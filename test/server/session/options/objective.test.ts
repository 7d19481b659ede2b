import { expect, test } from "vitest";
import {
  createSession,
  getContent,
  getLeaderboard,
  listMatches,
  listSessions,
} from "../../../../client/connection/index.ts";
import { DEFAULT_OBJECTIVE, OBJECTIVE_NAMES } from "../../../../shared/modes/arena/objectives/all.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { endMatch, eventually, keyOf } from "../../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const objectivesOf = ({ session, view }) => [session.objective, view.match.objective];

test.each(OBJECTIVE_NAMES)("the objective %s is played and listed, also after a restart", async (objective) => {
  const data = scratchFolder();
  const { id, close } = await table({ objective }, { data });
  await close();
  const { url } = await stoppedClockServer({ data });
  expect(await listSessions(url)).toMatchObject([{ id, objective }]);
  expect(objectivesOf(await doorsOf(url, id).watch())).toEqual([objective, objective]);
});

test("only an arena has an objective, and a change of mode brings the mode's default", async () => {
  const { url, join, hostToken } = await table();
  await expect(createSession(url, { objective: "tag" })).rejects.toThrow(`objective: `);
  await expect(createSession(url, { mode: "classic", objective: DEFAULT_OBJECTIVE })).rejects.toThrow("has none");
  const host = await join("Ana", { hostToken });
  await host.say({ type: "configure", mode: "classic" });
  expect(objectivesOf(host)).toEqual([null, null]);
  expect(await host.refusalOf({ type: "configure", objective: DEFAULT_OBJECTIVE })).toBe("bad-request");
  await host.say({ type: "configure", mode: "arena" });
  expect(objectivesOf(host)).toEqual([DEFAULT_OBJECTIVE, DEFAULT_OBJECTIVE]);
});

test.each([
  [{ objective: "laststand" }, 'objective: there is no objective called "laststand"; the nearest is "last-stand"'],
  [{ modifiers: ["giants", "pinbal"] }, 'modifiers.1: there is no modifier called "pinbal"; the nearest is "pinball"'],
  [{ modifiers: ["giants"], mode: "classic" }, "modifiers: the mode classic takes none"],
  [{ objective: "banner", seats: 1 }, "seats: banner is played in teams"],
  [{ rotate: true, seats: 1 }, "seats: banner is played in teams"],
])("%j is refused with its cause", async (request, cause) => {
  await expect(createSession((await stoppedClockServer()).url, request)).rejects.toThrow(cause);
});

test("an objective that needs teams has two, and the next has those that the host chose", async () => {
  const { join, hostToken } = await table({ objective: "banner", bots: 4 });
  const host = await join("Ana", { hostToken });
  const teamsAfter = async (changes) => {
    await host.say({ type: "configure", ...changes });
    await until(() => host.session.objective === changes.objective);
    return [host.session.teams, host.view.teams.length, new Set(host.session.seats.map(({ team }) => team)).size];
  };
  expect(host.session).toMatchObject({ teams: 2, chosenTeams: 0 });
  expect(await teamsAfter({ objective: "turf" })).toEqual([0, 0, 1]);
  expect(await teamsAfter({ objective: "banner", teams: 3 })).toEqual([3, 3, 3]);
  expect(await teamsAfter({ objective: "turf" })).toEqual([3, 3, 3]);
});

test("modifiers last through a restart, change the rules, and are named in the match's summary", async () => {
  const data = scratchFolder();
  const { id, hostToken, close } = await table({ modifiers: ["giants", "all-wizards", "giants"] }, { data });
  await close();
  const { url } = await stoppedClockServer({ data });
  const host = await doorsOf(url, id).join("Ana", { hostToken });
  const modifiers = ["all-wizards", "giants"];
  await host.say({ type: "start" });
  expect([host.session.modifiers, host.view.match.modifiers, host.me.class]).toEqual([modifiers, modifiers, "wizard"]);
  await endMatch(host);
  expect(await listMatches(url, id)).toMatchObject([{ objective: DEFAULT_OBJECTIVE, modifiers }]);
});

test("rematches go round the objectives on their own maps, until the host picks one", async () => {
  const { url, join, hostToken } = await table({ rotate: true, autoStart: true, bots: 4 });
  const [first, ...others] = (await getContent(url)).objectives;
  const host = await join("Ana", { hostToken });
  expect(host.session.objective).toBe(first.name);
  for (const { name, map, needsTeams } of [...others, first]) {
    await endMatch(host);
    await host.say({ type: "rematch" });
    // A contributor's objective need not bring a map.
    const game = { objective: name, map: map ?? "random", teams: needsTeams ? 2 : 0 };
    expect(host.session).toMatchObject({ phase: "playing", ...game });
    expect(host.view).toMatchObject({ match: { objective: name }, units: { length: 4 } });
  }
  await endMatch(host);
  await host.say({ type: "configure", objective: first.name });
  await until(() => host.session.rotate === false);
});

test("a match that is won early goes to the side with the wins, in the totals and on the ladder", async () => {
  const request = { objective: "last-stand", seats: 2, durationTicks: 5000 };
  const { url, join, hostToken, clock } = await table(request);
  const ana = await join("Ana", { hostToken, key: keyOf("Ana") });
  const bo = await join("Bo", { key: keyOf("Bo") });
  await ana.say({ type: "start" });
  // Bo keeps to the middle, and Ana to a corner, which the lava takes first.
  while (!bo.session.result) {
    const [{ row, col }] = bo.view.rounds;
    await Promise.all([bo.say({ type: "goto", row, col }), ana.say({ type: "goto", row: 0, col: 0 })]);
    await clock.pass(3000);
  }
  await eventually(clock, () => bo.session.result.final);
  expect(bo.view.tick).toBeLessThan(request.durationTicks);
  expect(bo.session.result.standings[0]).toMatchObject({ name: "Bo", wins: bo.view.match.winsNeeded });
  expect(bo.session.seats.map(({ wins }) => wins)).toEqual([0, 1]);
  expect((await getLeaderboard(url)).map(({ name }) => name)).toEqual(["Bo", "Ana"]);
});

test("of both skills in one tick the first is cast, and a fallen hero casts in a last stand", async () => {
  const { join, hostToken, clock } = await table({ objective: "last-stand", bots: 3 });
  const ana = await join("Ana", { hostToken });
  const castAfter = async (...slots) => {
    await ana.say(...slots.map((slot) => ({ type: "skill", slot, row: 5, col: 5 })));
    await clock.pass(100);
    await ana.say();
    return ana.view.casts.find(({ id }) => id === ana.me.id)?.skill;
  };
  await ana.say({ type: "start" });
  await eventually(clock, () => ana.view.tick >= ana.me.shieldedUntil);
  const { classes, settings } = ana.view.match.rules;
  expect(await castAfter(2, 1)).toBe(classes.knight.secondSkill);
  // One who comes late into a round waits among the fallen.
  await clock.pass(5000);
  const bo = await join("Bo");
  await eventually(clock, () => bo.me?.hp === 0);
  await bo.say({ type: "skill", row: 0, col: 0 });
  await eventually(clock, () =>
    bo.view.casts.some(({ id, skill }) => id === bo.me.id && skill === settings.fallenSkill),
  );
});
