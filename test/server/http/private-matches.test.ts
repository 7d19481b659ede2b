import { expect, test } from "vitest";
import { fetchReplay, getMatch, getPersonalPage, listMatches } from "../../../client/connection/index.ts";
import { parseReplay } from "../../../shared/index.ts";
import { call } from "../../support/http.ts";
import { endMatch, keyOf } from "../../support/people.ts";
import { table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const SHUT = { code: "bad-password" };
const key = keyOf("Ana");

async function hosted(request) {
  const server = await table(request);
  const host = await server.join("Ana", { hostToken: server.hostToken, key });
  const change = async (changes) => {
    const told = host.all("session").length;
    host.send({ type: "configure", ...changes });
    await until(() => host.all("session").length > told);
  };
  const play = async () => {
    host.send({ type: "start" });
    await until(() => host.session.phase === "playing");
    return endMatch(host);
  };
  const listed = async (pass) => (await listMatches(server.url, server.id, pass)).map(({ id }) => id);
  return { ...server, host, change, play, listed };
}

test("a match keeps the password that it was played under", async () => {
  const { url, host, change, play, listed } = await hosted({ public: false, password: "first" });
  const { matchId: first } = await play();
  const { invitation } = host.session;
  await change({ password: "second" });
  const { matchId: second } = await play();
  await change({ public: true, password: null });
  const { matchId: open } = await play();

  expect((await listMatches(url)).map(({ id }) => id)).toEqual([open]);
  expect(await listed()).toEqual([open]);
  for (const pass of [{ password: "first" }, { invitation }]) {
    expect((await listed(pass)).sort()).toEqual([open, first].sort());
    expect(await fetchReplay(url, first, pass)).not.toHaveLength(0);
    await expect(fetchReplay(url, second, pass)).rejects.toMatchObject(SHUT);
  }
  await expect(fetchReplay(url, first)).rejects.toMatchObject(SHUT);
  await expect(getMatch(url, first)).rejects.toMatchObject(SHUT);
  expect(await listed({ key })).toHaveLength(3);
  expect((await call(url, `/api/matches/${first}?invitation=${invitation}`)).status).toBe(200);
});

test("a private match is listed by its code only until that code has been public", async () => {
  const { url, change, play, listed } = await hosted({ public: false });
  const { matchId } = await play();
  expect(await listed()).toEqual([matchId]);
  await change({ public: true });
  expect([await listed(), await listMatches(url)]).toEqual([[], []]);
  await change({ public: false });
  expect([await listed(), await listed({ key })]).toEqual([[], [matchId]]);
  await play();
  expect(await listed()).toEqual([]);
  expect(await listed({ key })).toHaveLength(2);
});

test("a public match stays public when its session gets a password", async () => {
  const { url, change, play, listed } = await hosted({});
  const { matchId } = await play();
  await change({ password: "later" });
  expect(await listMatches(url)).toMatchObject([{ id: matchId }]);
  expect(await fetchReplay(url, matchId)).not.toHaveLength(0);
  await expect(listed()).rejects.toMatchObject(SHUT);
});

test("a replay's pass opens that replay and nothing else", async () => {
  const { url, id, open, change, play, listed } = await hosted({ password: "word" });
  const { matchId, replayPass } = await play();
  await change({});
  const other = await play();
  const file = await fetchReplay(url, matchId, { replayPass });
  expect(parseReplay(file).value.match).not.toHaveProperty("replayPass");
  const details = await getMatch(url, matchId, { replayPass });
  expect(details).toMatchObject({ replayPass, expiresAt: details.finishedAt + 30 * 24 * 3_600_000 });
  expect(JSON.stringify(details)).not.toContain(id);
  expect((await getPersonalPage(url, key)).matches.map((match) => match.replayPass)).toContain(replayPass);

  await expect(fetchReplay(url, other.matchId, { replayPass })).rejects.toMatchObject(SHUT);
  await expect(listed({ replayPass, invitation: replayPass })).rejects.toMatchObject(SHUT);
  expect(await (await open()).refusalOf({ type: "watch", invitation: replayPass })).toBe("bad-password");
});
