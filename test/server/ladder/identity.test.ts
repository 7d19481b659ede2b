import { pino } from "pino";
import { expect, test } from "vitest";
import {
  fetchReplay,
  forgetPlayer,
  getLeaderboard,
  getPersonalPage,
  offerIdentity,
  takeIdentity,
} from "../../../client/connection/index.ts";
import { hashKey } from "../../../server/session/tokens.ts";
import { runTilefray, scratchFolder } from "../../support/cli.ts";
import { call } from "../../support/http.ts";
import { stoppedClockServer } from "../../support/table.ts";
import { contest, keyOf } from "./support.ts";

const namesOn = async (url) => (await getLeaderboard(url)).map(({ name }) => name).sort();

async function afterOneMatch(options, request) {
  const server = await stoppedClockServer(options);
  const match = await contest(server, ["Ana", "Bo"], { durationTicks: 600, ...request });
  return { ...server, ...match, ...(await match.finish()) };
}

test("neither a key nor its hash is in any message, reply, replay or log", async () => {
  const log = [];
  const logger = pino({ level: "trace" }, { write: (line) => log.push(line) });
  const { url, id, players, matchId } = await afterOneMatch({ logger });
  const paths = ["leaderboard", "me", "me?before=x", "matches", `matches/${matchId}/replay`, `sessions/${id}`];
  const headers = { "x-tilefray-key": encodeURIComponent(keyOf("Ana")) };
  const replies = await Promise.all(paths.map(async (path) => (await fetch(`${url}/api/${path}`, { headers })).text()));
  await forgetPlayer(url, keyOf("Ana"));
  const all = JSON.stringify([log, replies, players.map((player) => player.messages)]);
  expect(replies[1]).toContain("Ana");
  expect(all).not.toContain("lasting-key");
  for (const name of ["Ana", "Bo"]) expect(all).not.toContain(hashKey(keyOf(name)).slice(0, 10));
});

test("whoever is forgotten is never rated in a seat from before, and may begin anew in another", async () => {
  const server = await afterOneMatch();
  const { url, players, join, seconds, finish } = server;
  await forgetPlayer(url, keyOf("Ana"));
  await seconds(1);
  await players[0].say({ type: "rematch" });
  await finish();
  expect(await getPersonalPage(url, keyOf("Ana"))).toEqual({ entry: null, matches: [] });
  expect(await getLeaderboard(url)).toMatchObject([{ name: "Bo", matches: 2 }]);
  players[0].send({ type: "leave" });
  await players[0].closed();
  await join("Ana");
  await players[1].say({ type: "rematch" });
  await finish(players[1]);
  expect((await getPersonalPage(url, keyOf("Ana"))).entry.matches).toBe(1);
});

test("a key opens the guarded replay of a match that it played, and of no other", async () => {
  const { url, matchId } = await afterOneMatch({}, { password: "swordfish" });
  expect((await fetchReplay(url, matchId, { key: keyOf("Bo") })).length).toBeGreaterThan(0);
  await expect(fetchReplay(url, matchId, { key: keyOf("Cy") })).rejects.toMatchObject({ code: "bad-password" });
});

test("the operator finds and removes an entry while the server runs", async () => {
  const { url, data } = await afterOneMatch({ data: scratchFolder() });
  const { stdout } = await runTilefray(["ladder", "list", "an", "--data", data]);
  expect(stdout).toMatch(/^\w{12} +\d+ {2}Ana \(won 0 of 1\)\n$/);
  const remove = () => runTilefray(["ladder", "remove", stdout.slice(0, 12), "--data", data]);
  expect(await remove()).toMatchObject({ code: 0, stdout: "Removed Ana from the ladder.\n" });
  expect(await namesOn(url)).toEqual(["Bo"]);
  expect(await remove()).toMatchObject({ code: 1, stderr: expect.stringContaining("no player has the id") });
});

test("a ladder that is off rates nobody and shows nothing, and keeps what it had", async () => {
  const data = scratchFolder();
  await (await afterOneMatch({ data })).close();
  const off = await afterOneMatch({ data, ladder: false });
  await expect(getLeaderboard(off.url)).rejects.toMatchObject({ code: "no-ladder" });
  expect((await call(off.url, "/api/server")).body.ladder).toBe(false);
  const unrated = { rating: null };
  expect(await getPersonalPage(off.url, keyOf("Ana"))).toMatchObject({ entry: null, matches: [unrated, unrated] });
  await off.close();
  expect(await getLeaderboard((await stoppedClockServer({ data })).url)).toMatchObject([
    { matches: 1 },
    { matches: 1 },
  ]);
});

test("a ticket fetches an identity once, within ten minutes, and the server never holds the key", async () => {
  const { url, clock } = await stoppedClockServer();
  const identity = { key: keyOf("Ana"), name: "Ana 🦊" };
  const offer = () => offerIdentity(url, identity);
  const [used, seen, cut, late] = await Promise.all([offer(), offer(), offer(), offer()]);
  clock.advance(599_000);
  expect(await takeIdentity(url, used)).toEqual(identity);
  await expect(takeIdentity(url, used)).rejects.toMatchObject({ code: "unknown-transfer" });
  const [id, pad] = seen.split(".");
  const { sealed } = (await call(url, `/api/transfers/${id}`, { method: "DELETE" })).body;
  for (const half of [sealed, pad]) expect(Buffer.from(half, "hex").toString()).not.toContain("lasting");
  await expect(takeIdentity(url, cut.slice(0, -20))).rejects.toThrow(/Part of this link is missing/);
  clock.advance(1000);
  await expect(takeIdentity(url, late)).rejects.toMatchObject({ code: "unknown-transfer" });
});

test("a bad request is told which part is wrong", async () => {
  const { url } = await stoppedClockServer();
  for (const [path, init, cause] of [
    ["leaderboard?limit=0", {}, /^limit/],
    ["leaderboard?limit=many", {}, /^limit/],
    ["transfers", { body: { sealed: "a key in the clear" } }, /^sealed/],
    ["me", {}, /tilefray-key/],
    ["me", { method: "DELETE", headers: { "x-tilefray-key": "short" } }, /20 to 200/],
    ["me?before=1e99", { headers: { "x-tilefray-key": "%".repeat(20) } }, /^before/],
  ]) {
    const { status, body } = await call(url, `/api/${path}`, init);
    expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
  }
});
