import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import {
  join as connect,
  fetchReplay,
  join as joinAs,
  listMatches,
  listSessions,
} from "../../../client/connection/index.ts";
import { evenTeams } from "../../../server/session/seats/shuffle.ts";
import { parseReplay } from "../../../shared/index.ts";
import { scratchFolder } from "../../support/cli.ts";
import { whileTimePasses } from "../../support/clock.ts";
import { endMatch, eventually, hangUp, keyOf } from "../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const configure = (changes) => ({ type: "configure", ...changes });

test("the host ends a paused match, which leaves a result and a whole replay", async () => {
  const { url, join, hostToken, clock } = await table({ bots: 3, autoStart: true });
  const host = await join("Ana", { hostToken });
  await clock.pass(500);
  expect(await host.refusalOf(configure({ teams: 2 }))).toBe("wrong-phase");
  await host.say({ type: "pause", paused: true });
  const { matchId } = await endMatch(host);
  const replay = parseReplay(await fetchReplay(url, matchId)).value;
  expect(replay.match).toMatchObject({ complete: true, ticks: host.view.tick });
  expect([replay.at(host.view.tick).view.match.over, host.session.paused]).toEqual([true, false]);
});

test("one link plays arena, teams and dungeon, and the library follows", async () => {
  const { url, id, join, hostToken, clock } = await table({ bots: 4, public: false });
  const host = await join("Ana", { hostToken });
  const ben = await connect(url, id, { name: "Ben", class: "rogue" });
  onTestFinished(() => ben.close());
  const troubles = [];
  for (const event of ["error", "status"]) ben.on(event, (trouble) => troubles.push(trouble));
  for (const changes of [{ map: "random" }, { teams: 2, botLevel: "hard" }, { mode: "dungeon" }, { mode: "classic" }]) {
    await host.say(configure(changes));
    expect(host.session).toMatchObject({ ...changes, phase: "lobby", result: null });
    await host.say({ type: "start" });
    await eventually(clock, () => ben.session.phase === "playing" && ben.view.tick >= 2);
    expect([ben.me.name, ben.view.match.mode]).toEqual(["Ben", host.session.mode]);
    await endMatch(host);
    await until(() => ben.session.phase === "finished");
  }
  expect(host.session).toMatchObject({ matchNumber: 4, teams: 0, tickRate: 2, botLevel: "hard" });
  expect((await listMatches(url, id)).map(({ mode }) => mode)).toEqual(["classic", "dungeon", "arena", "arena"]);
  expect([troubles, host.all("error")]).toEqual([[], []]);
});

test("a change keeps what it does not name, and null brings the default back", async () => {
  const { url, join, hostToken, clock } = await table({ teams: 2, map: "random", durationTicks: 70 });
  const host = await join("Ana", { hostToken });
  await host.say(configure({ map: null, tickRate: 50, seed: 9, public: false, autoStart: true }));
  expect(host.session).toMatchObject({ teams: 2, map: "random", durationTicks: 70, phase: "playing" });
  expect(host.view.rooms).toEqual((await (await table({ map: "random", teams: 2, seed: 9 })).watch()).view.rooms);
  await clock.pass(1000);
  await host.say();
  expect(host.view.tick).toBeGreaterThan(45);
  expect(await listSessions(url)).toEqual([]);
});

test.each([
  [{ seats: 1 }, "bad-request"],
  [{ mode: "dungeon", teams: 2 }, "bad-request"],
  [{ scenario: "1 1\nL\n1\nK 0 0\n0\n" }, "bad-request"],
  [{ dungeon: "?" }, "bad-dungeon"],
  [{ uploaded: ["map"] }, "bad-map"],
  [{ tems: 2 }, "bad-message"],
])("%j is refused, and changes nothing", async (changes, code) => {
  const { join, watch, hostToken } = await table();
  const [host] = [await join("Ana", { hostToken }), await join("Bo")];
  expect(await host.refusalOf(configure(changes))).toBe(code);
  expect((await watch()).session).toMatchObject({ mode: "arena", capacity: 12, teams: 0 });
});

test("the library sends a file that is larger than a message in parts", async () => {
  const { url, id, hostToken, clock } = await table();
  const host = await joinAs(url, id, { name: "Ana", class: "rogue", hostToken });
  onTestFinished(() => host.close());
  const dungeon = `# ${"x".repeat(17_000)}\nrooms: [{ id: a, name: Porch, description: Bare., exits: { E: exit } }]`;
  await whileTimePasses(clock, host.configure({ dungeon }));
  await until(() => host.view.match.mode === "dungeon");
  expect(host.view.rooms[0].name).toBe("Porch");
});

test("the next match starts when most of those who are here are ready", async () => {
  const { join, hostToken, clock } = await table();
  const [host, bo, cy, di] = [await join("Ana", { hostToken }), await join("Bo"), await join("Cy"), await join("Di")];
  await host.say({ type: "start" });
  await di.say({ type: "move", dir: null });
  await endMatch(host);
  for (const voter of [bo, cy]) await voter.say({ type: "ready", ready: true });
  await eventually(clock, () => host.session.seats.filter(({ ready }) => ready).length === 2);
  expect(host.session.phase).toBe("finished");
  await hangUp(di);
  await eventually(clock, () => host.session.phase === "playing");
  expect(host.session.seats.some(({ ready }) => ready)).toBe(false);
});

test("the host moves players, and shuffles them into teams of one size", async () => {
  const { join, hostToken, clock } = await table({ teams: 2 });
  const host = await join("Ana", { hostToken });
  for (const name of ["Bo", "Cy", "Di"]) await join(name);
  const inFirstTeam = () => host.session.seats.filter(({ team }) => team === 1).length;
  await host.say(...[2, 4].map((seat) => ({ type: "movePlayer", seat, team: 1 })));
  await eventually(clock, () => inFirstTeam() === 4);
  await host.say({ type: "shuffleTeams" });
  await eventually(clock, () => inFirstTeam() < 4);
  expect(inFirstTeam()).toBe(2);
});

test("a shuffle deals everybody once, and no two teams differ by more than a player", () => {
  const sum = (team) => team.reduce((total, { rating }) => total + rating, 0);
  const players = fc.array(fc.record({ rating: fc.integer({ min: 0, max: 50 }) }), { maxLength: 20 });
  fc.assert(
    fc.property(players, fc.integer({ min: 2, max: 4 }), (all, count) => {
      const teams = evenTeams(all, count, ({ rating }) => rating);
      const spread = (measure) => Math.max(...teams.map(measure)) - Math.min(...teams.map(measure));
      expect(new Set(teams.flat()).size).toBe(all.length);
      expect(spread((team) => team.length)).toBeLessThanOrEqual(1);
      expect(spread(sum)).toBeLessThanOrEqual(50);
    }),
  );
  const six = [10, 9, 8, 7, 6, 2].map((rating) => ({ rating }));
  expect(evenTeams(six, 2, ({ rating }) => rating).map(sum)).toEqual([21, 21]);
});

test("the game, the chat, the kicks, the queue and the password outlive the server", async () => {
  const data = scratchFolder();
  const { id, join, watch, hostToken, close } = await table({}, { data });
  const host = await join("Ana", { hostToken, key: keyOf("Ana") });
  const [bo, di] = [await join("Bo", { key: keyOf("Bo") }), await watch({ name: "Di", key: keyOf("Di") })];
  await host.say({ type: "chat", text: "Onward" }, { type: "kick", seat: bo.welcome.you });
  await host.say(configure({ mode: "dungeon", seats: 1, password: "mellon" }));
  await di.say({ type: "queue", name: "Di", class: "rogue" });
  await close();

  const doors = doorsOf((await stoppedClockServer({ data })).url, id);
  const back = await doors.join("Ana", { key: keyOf("Ana") });
  expect(back.session).toMatchObject({ mode: "dungeon", host: back.welcome.you, queue: [{ name: "Di" }] });
  expect((await back.next("recentChat")).lines).toMatchObject([{ name: "Ana", text: "Onward" }]);
  expect(await (await doors.open()).refusalOf({ type: "watch" })).toBe("bad-password");
  expect(await (await doors.open()).refusalOf({ type: "watch", key: keyOf("Bo"), password: "mellon" })).toBe("kicked");
});
