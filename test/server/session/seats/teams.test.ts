import fc from "fast-check";
import { expect, test } from "vitest";
import { table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

/** Each team as its players' names, and a * for each bot: "Ana** ***". */
function sidesOf({ session: { teams, seats } }) {
  const sides = Array.from({ length: teams }, (_, index) => seats.filter(({ team }) => team === index + 1));
  const marks = (side) => side.toSorted((a, b) => a.bot - b.bot).map(({ bot, name }) => (bot ? "*" : name));
  return sides.map((side) => marks(side).join("")).join(" ");
}

/** Lets notices and queued commands through, and checks that every hero is on its seat's team. */
async function settled(clock, socket) {
  await socket.say();
  await clock.pass(200);
  await socket.say();
  const teamsOf = (rows) => Object.fromEntries(rows.map(({ id, team }) => [id, team]));
  if (socket.session.phase !== "finished") expect(teamsOf(socket.view.units)).toEqual(teamsOf(socket.session.seats));
  return sidesOf(socket);
}

async function playUntil(clock, check) {
  await until(() => clock.pass(500).then(check));
}

test.each([
  [{ teams: 2, bots: 6 }, "A** ***"],
  [{ teams: 2, bots: 5 }, "A** ***"],
  [{ teams: 3, bots: 4 }, "A* ** **"],
  [{ teams: 3, bots: 8, seats: 8 }, "A* ** **"],
  [{ teams: 4, bots: 1 }, "A * * *"],
  [{ teams: 2, bots: 0 }, "A "],
])("bots make the sides of %j equal, unless there are to be none", async (request, sides) => {
  const { join, clock } = await table(request);
  expect(await settled(clock, await join("A"))).toBe(sides);
});

test("a late player takes a bot's place on the side with the fewest people, and a bot takes a leaver's", async () => {
  const { join, clock } = await table({ teams: 2, bots: 4, autoStart: true });
  const a = await join("A");
  const b = await join("B");
  expect(await settled(clock, a)).toBe("A* B*");
  await join("C");
  await join("D");
  expect(await settled(clock, a)).toBe("AC BD");
  await join("E");
  expect(await settled(clock, a)).toBe("ACE BD*");
  b.send({ type: "leave" });
  await b.closed();
  expect(await settled(clock, a)).toBe("ACE D**");
});

test("of two sides with as many people, a late player gets the one that is behind", async () => {
  const { join, watch, hostToken, clock } = await table({ teams: 2, bots: 2, autoStart: true });
  const host = await watch({ hostToken });
  // On a tie the first team would be chosen, so that one must get ahead.
  await host.say({ type: "kick", seat: host.session.seats.find(({ team }) => team === 2).id });
  await playUntil(clock, () => host.view.teams[0].points > 0);
  const late = await join("A");
  await settled(clock, late);
  expect(late.me.team).toBe(2);
});

test("friends may gather on one side in the lobby, and bots fill the other", async () => {
  const { join, clock } = await table({ teams: 2, bots: 4 });
  const [a, b] = [await join("A"), await join("B"), await join("C")];
  await b.say({ type: "setTeam", team: 1 });
  expect(await settled(clock, a)).toBe("ABC ***");
});

test("a change of team during a match waits for its end, and the win goes to the side that was played for", async () => {
  const { join, clock } = await table({ teams: 2, bots: 6, autoStart: true, durationTicks: 250, tickRate: 100 });
  const [a, b] = [await join("A"), await join("B")];
  await a.say({ type: "setTeam", team: 2 });
  await b.say({ type: "setTeam", team: 1 }, { type: "setTeam", team: 2 });
  expect(await settled(clock, a)).toBe("A** B**");
  expect(a.session.seats.filter(({ bot }) => !bot).map(({ nextTeam }) => nextTeam)).toEqual([2, null]);

  await playUntil(clock, () => a.session.result?.final);
  const [first, second] = a.view.teams;
  expect(first.points).not.toBe(second.points);
  const winner = first.points > second.points ? 1 : 2;
  const { standings } = a.session.result;
  expect(standings.map(({ team, rank }) => [team, rank])).toEqual(
    [1, 1, 1, 2, 2, 2].map((rank) => [rank === 1 ? winner : 3 - winner, rank]),
  );
  for (const [index, { me }] of [a, b].entries()) {
    const totals = { wins: Number(index + 1 === winner), points: me.points };
    expect(a.session.seats.find(({ id }) => id === me.id)).toMatchObject(totals);
  }

  await a.say({ type: "rematch" });
  expect(await settled(clock, a)).toBe("*** AB*");
});

test("the host adds a bot to the smallest side and removes one from the largest, and the match starts so", async () => {
  const { join, hostToken, clock } = await table({ teams: 2, bots: 4 });
  const host = await join("A", { hostToken });
  await host.say({ type: "addBot" }, { type: "addBot" }, { type: "addBot" });
  expect(await settled(clock, host)).toBe("A*** ***");
  await host.say({ type: "removeBot" }, { type: "removeBot" }, { type: "start" });
  expect(await settled(clock, host)).toBe("A* ***");
});

test("setTeam is refused for a team that the session lacks, without teams, and for a spectator", async () => {
  const [withTeams, without] = await Promise.all([table({ teams: 2 }), table()]);
  const a = await withTeams.join("A");
  for (const team of [0, 3, 1.5, "2"]) expect(await a.refusalOf({ type: "setTeam", team })).toBe("bad-message");
  expect(await (await withTeams.watch()).refusalOf({ type: "setTeam", team: 1 })).toBe("not-player");
  const b = await without.join("B");
  expect(await b.refusalOf({ type: "setTeam", team: 1 })).toBe("not-allowed");
  expect(b.session).toMatchObject({ teams: 0, seats: [{ team: 0 }] });
});

test("however people come, go and ask to change sides in a match, the sides stay equal", async () => {
  const { join, watch, clock } = await table({ teams: 3, bots: 6, seats: 30, autoStart: true });
  const viewer = await watch();
  const players = [];
  const turns = fc.sample(fc.tuple(fc.constantFrom("join", "join", "leave", "setTeam"), fc.nat()), {
    numRuns: 24,
    seed: 1,
  });
  for (const [index, [act, number]] of turns.entries()) {
    const chosen = number % players.length;
    if (act === "join" || players.length === 0) players.push(await join(`P${index}`));
    else if (act === "setTeam") await players[chosen].say({ type: "setTeam", team: 1 + (number % 3) });
    else {
      const [leaver] = players.splice(chosen, 1);
      leaver.send({ type: "leave" });
      await leaver.closed();
    }
    await settled(clock, viewer);
    const sizes = [1, 2, 3].map((team) => viewer.view.units.filter((unit) => unit.team === team).length);
    expect(new Set(sizes).size).toBe(1);
  }
});
