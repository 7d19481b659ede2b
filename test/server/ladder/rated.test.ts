import { expect, test } from "vitest";
import { getLeaderboard, getPersonalPage, listMatches, setListed } from "../../../client/connection/index.ts";
import { scratchFolder } from "../../support/cli.ts";
import { doorsOf, stoppedClockServer } from "../../support/table.ts";
import { until } from "../../support/wait.ts";
import { contest, keyOf, movesOf } from "./support.ts";

/** A match in which Bo takes the lead from Ana, its host. */
async function ledByBo(seconds, request, names = ["Ana", "Bo"], options = {}) {
  const server = await stoppedClockServer(options);
  const match = await contest(server, names, request);
  const [ana, bo] = match.players;
  await match.lead(bo);
  await match.seconds(seconds);
  await bo.say();
  expect(bo.me.points).toBeGreaterThan(0);
  return { ...server, ...match, ana, bo };
}

test("people with keys are rated, and neither bots nor people without one are", async () => {
  const server = await stoppedClockServer();
  const { doors, players, seconds, finish } = await contest(server, ["Ana", "Bo"], { bots: 4 });
  await doors.join("Cy");
  await seconds(61);
  await players[0].say({ type: "endMatch" });
  expect((await finish()).standings).toHaveLength(4);
  expect((await getLeaderboard(server.url)).map(({ name }) => name).sort()).toEqual(["Ana", "Bo"]);
});

test("the winner rises, the loser falls, and the leaderboard has the best first", async () => {
  const { url, finish, bo } = await ledByBo(30);
  const { matchId } = await finish();
  const [first, second] = await getLeaderboard(url);
  expect(first).toEqual({ player: expect.any(String), name: "Bo", rating: expect.any(Number), matches: 1, wins: 1 });
  expect(second).toMatchObject({ name: "Ana", matches: 1, wins: 0 });
  expect(await getPersonalPage(url, keyOf("Bo"))).toMatchObject({
    entry: { ...first, rank: 1 },
    matches: [{ id: matchId, you: bo.welcome.you, rating: { before: 1000, after: first.rating } }],
  });
  expect(await movesOf(url, "Ana", "Bo")).toEqual(["down", "up"]);
});

test.each([
  ["of exactly a minute", { durationTicks: 600 }, undefined],
  ["a tick short of a minute", { durationTicks: 599 }, "too-short"],
  ["at 1 tick a second", { durationTicks: 61, tickRate: 1 }, "speed"],
  ["at 11 ticks a second", { durationTicks: 661, tickRate: 11 }, "speed"],
  ["under house rules", { durationTicks: 600, ruleset: "name: Mine\n" }, "house-rules"],
  ["with a modifier", { durationTicks: 600, modifiers: ["giants"] }, "modifiers"],
  ["in a dungeon", { durationTicks: 600, mode: "dungeon" }, "mode"],
])("a match %s is listed for its players, and says why if it is not rated", async (_what, request, reason) => {
  const server = await stoppedClockServer();
  const { matchId, unrated } = await (await contest(server, ["Ana", "Bo"], request)).finish();
  expect(await getLeaderboard(server.url)).toHaveLength(reason ? 0 : 2);
  const [match] = (await getPersonalPage(server.url, keyOf("Bo"))).matches;
  expect([match.id, match.unrated, unrated]).toEqual([matchId, reason, reason]);
});

test("an added character keeps a match from being rated, and is refused once the match counts", async () => {
  const server = await stoppedClockServer();
  const { players, seconds, finish } = await contest(server, ["Ana", "Bo"], { durationTicks: 650 });
  const character = { name: "Mouse", hp: 1, xp: 0, weapon: "Pin", damage: 1 };
  await players[0].say({ type: "addCharacter", character }, { type: "setCharacters", characters: [] });
  expect((await finish()).unrated).toBe("characters");
  await players[0].say({ type: "rematch" });
  await seconds(61);
  expect(await players[0].refusalOf({ type: "addCharacter", character })).toBe("not-allowed");
  expect(await players[0].refusalOf({ type: "setCharacters", characters: [character] })).toBe("not-allowed");
  await finish();
  expect(await getLeaderboard(server.url)).toMatchObject([{ matches: 1 }, { matches: 1 }]);
});

test("a key that plays three matches at once is rated for one", async () => {
  const server = await stoppedClockServer();
  const matches = [];
  for (const other of ["Bo", "Cy", "Di"]) matches.push(await contest(server, ["Ana", other], { durationTicks: 600 }));
  for (const { finish } of matches) await finish();
  const { entry, matches: played } = await getPersonalPage(server.url, keyOf("Ana"));
  expect([entry.matches, played.filter(({ unrated }) => unrated === "other-match").length]).toEqual([1, 2]);
});

test.each([{ public: false }, { password: "word" }])(
  "a match with %o lists a player only after their yes",
  async (request) => {
    const server = await stoppedClockServer();
    await expect(setListed(server.url, keyOf("Bo"), true)).rejects.toMatchObject({ code: "not-rated" });
    await (await contest(server, ["Ana", "Bo"], { durationTicks: 600, ...request })).finish();
    expect(await getLeaderboard(server.url)).toEqual([]);
    await setListed(server.url, keyOf("Bo"), true);
    expect(await getLeaderboard(server.url)).toMatchObject([{ name: "Bo", matches: 1 }]);
  },
);

test("only the time against another person counts, so a latecomer rates nobody", async () => {
  const server = await stoppedClockServer();
  const { join, seconds, finish } = await contest(server, ["Ana"], { bots: 2 });
  await seconds(45);
  await join("Bo");
  await finish();
  expect(await movesOf(server.url, "Ana", "Bo")).toEqual([null, null]);
});

test("a draw is a win for nobody, and leaves the two equal", async () => {
  const server = await stoppedClockServer();
  await (await contest(server, ["Ana", "Bo"])).finish();
  const pages = await Promise.all(["Ana", "Bo"].map((name) => getPersonalPage(server.url, keyOf(name))));
  expect(pages.map(({ entry }) => [entry.rank, entry.wins])).toEqual([
    [1, 0],
    [1, 0],
  ]);
});

test.each([
  ["leaving", ({ ana }) => ana.send({ type: "leave" })],
  ["closing the tab", ({ ana }) => ana.ws.terminate()],
  ["ending the match", ({ ana }) => ana.say({ type: "endMatch" })],
  [
    "leaving and coming back under another name",
    async ({ ana, join }) => {
      ana.send({ type: "leave" });
      await ana.closed();
      await join("Annie", { key: keyOf("Ana") });
    },
  ],
])("%s does not dodge a loss", async (_how, dodge) => {
  const match = await ledByBo(65, { botLevel: "hard" });
  await dodge(match);
  await match.finish(match.bo);
  expect(await movesOf(match.url, "Ana", "Bo")).toEqual(["down", "up"]);
});

test("being kicked does not dodge a loss", async () => {
  const { url, ana, players, finish } = await ledByBo(65, {}, ["Ana", "Bo", "Cy"]);
  await ana.say({ type: "kick", seat: players[2].welcome.you });
  await finish();
  expect(await movesOf(url, "Bo", "Cy")).toEqual(["up", "down"]);
});

test("of two with no points, the one who stays beats the one who leaves", async () => {
  const server = await stoppedClockServer();
  const { players, seconds, finish } = await contest(server, ["Ana", "Bo"]);
  await seconds(61);
  players[1].send({ type: "leave" });
  await finish();
  expect(await movesOf(server.url, "Ana", "Bo")).toEqual(["up", "down"]);
});

test.each([
  ["is kicked stays ahead", "kick", ["down", "up"]],
  ["leaves can be overtaken", "leave", ["up", "down"]],
])("a leader who %s", async (_what, type, moves) => {
  const { url, ana, bo, lead, seconds, finish } = await ledByBo(62, { durationTicks: 3000 });
  const { points } = bo.me;
  if (type === "kick") ana.send({ type, seat: bo.welcome.you });
  else bo.send({ type });
  await bo.closed();
  while (ana.me.points <= points) await lead(ana).then(() => seconds(10));
  await ana.say({ type: "endMatch" });
  await finish();
  expect(await movesOf(url, "Ana", "Bo")).toEqual(moves);
});

test("a match that everybody walks away from still counts", async () => {
  const options = { limits: { abandonedSeconds: 40 } };
  const { url, id, ana, bo, seconds } = await ledByBo(65, { durationTicks: 10_000 }, ["Ana", "Bo"], options);
  for (const player of [ana, bo]) player.send({ type: "leave" });
  await Promise.all([ana.closed(), bo.closed()]);
  await seconds(41);
  await until(async () => (await listMatches(url, id)).length === 1);
  expect(await movesOf(url, "Ana", "Bo")).toEqual(["down", "up"]);
});

test("a team shares its result, also with one who has left it", async () => {
  const { url, players, finish } = await ledByBo(65, { teams: 2 }, ["Ana", "Bo", "Cy", "Di"]);
  players[2].send({ type: "leave" });
  const { standings } = await finish();
  // With several shrines, one may open under a hero who never moves, so either team may have won.
  const moves = standings[0].team === players[0].me.team ? ["up", "down"] : ["down", "up"];
  expect(await movesOf(url, "Ana", "Bo", "Cy", "Di")).toEqual([...moves, ...moves]);
});

test("teammates who meet only bots are not rated", async () => {
  const server = await stoppedClockServer();
  const { players, finish } = await contest(server, ["Ana", "Bo"], { teams: 2, bots: 4 });
  await players[1].say({ type: "setTeam", team: 1 });
  await players[0].say({ type: "endMatch" });
  await finish();
  await players[0].say({ type: "rematch" });
  await finish();
  expect((await getPersonalPage(server.url, keyOf("Bo"))).matches).toMatchObject([
    { ticks: 1000, rating: null, unrated: "no-opponent" },
    {},
  ]);
});

test("a restart forgets neither the time played nor who has left", async () => {
  const data = scratchFolder();
  const { id, ana, close } = await ledByBo(65, {}, ["Ana", "Bo"], { data });
  ana.send({ type: "leave" });
  await ana.closed();
  await close();
  const { url, clock } = await stoppedClockServer({ data });
  const bo = await doorsOf(url, id).join("Bo", { key: keyOf("Bo") });
  await until(() => clock.pass(1000).then(() => bo.session.result?.final));
  expect(await movesOf(url, "Ana", "Bo")).toEqual(["down", "up"]);
});
