import { expect, test } from "vitest";
import {
  createDailySession,
  createSession,
  forgetPlayer,
  getDailyTable,
  getLeaderboard,
  getMatch,
  listMatches,
  listSessions,
} from "../../client/connection/index.ts";
import { getReturnCode, redeemReturnCode } from "../../client/connection/transfer.ts";
import { contest, keyOf } from "../server/ladder/support.ts";
import { call } from "../support/http.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";

const idsOf = (list) => list.map(({ id }) => id);
const namesOf = (list) => list.map(({ name }) => name).sort();
const ANA = { key: keyOf("Ana"), name: "Ana" };

async function shared(options) {
  const server = await stoppedClockServer(options);
  return { ...server, tunnel: (await server.openTunnelPort()).url };
}

test("a visitor is not local even with no header, and only the tunnel may name an address", async () => {
  const { url, tunnel } = await shared({ limits: { guessesPerMinute: 1 } });
  expect([(await call(url, "/metrics")).status, (await call(tunnel, "/metrics")).status]).toEqual([200, 404]);
  const guess = async (at, address) =>
    (await call(at, "/api/sessions/AAAAAA", { headers: { "cf-connecting-ip": address } })).status;
  expect([await guess(tunnel, "192.0.2.1"), await guess(tunnel, "192.0.2.1")]).toEqual([404, 429]);
  expect([await guess(tunnel, "192.0.2.2"), await guess(tunnel, "nonsense")]).toEqual([404, 404]);
  expect([await guess(url, "192.0.2.3"), await guess(url, "192.0.2.4")]).toEqual([404, 429]);
});

test("a foreign page is refused through the tunnel, whatever host it claims", async () => {
  const { tunnel } = await shared({ trustProxy: ["loopback"] });
  const headers = { origin: "https://other.example", "x-forwarded-host": "other.example" };
  expect((await call(tunnel, "/api/server", { headers })).status).toBe(403);
});

test("no list shows a visitor what was played before sharing, and the host still sees all", async () => {
  const server = await stoppedClockServer();
  const { url, clock } = server;
  const earlier = await contest(server, ["Ana", "Bo"], { durationTicks: 600, public: true });
  const { matchId } = await earlier.finish();
  const daily = await createDailySession(url, { bots: 0, public: true });
  const cy = await doorsOf(url, daily.id).join("Cy", { key: keyOf("Cy"), hostToken: daily.hostToken });
  await cy.say({ type: "start" });
  await clock.pass(200);
  await cy.say({ type: "endMatch" });
  await until(() => clock.pass(100).then(() => cy.session.result?.final));

  const { url: tunnel } = await server.openTunnelPort();
  const lists = async (at) => ({
    sessions: idsOf(await listSessions(at)),
    matches: idsOf(await listMatches(at)),
    ofSession: idsOf(await listMatches(at, earlier.id)),
    players: namesOf(await getLeaderboard(at)),
    runs: (await getDailyTable(at, cy.session.daily)).runs.length,
  });
  const none = { sessions: [], matches: [], ofSession: [], players: [], runs: 0 };
  expect(await lists(tunnel)).toEqual(none);
  expect(await lists(url)).toEqual({
    sessions: [earlier.id, daily.id],
    matches: [cy.session.result.matchId, matchId],
    ofSession: [matchId],
    players: ["Ana", "Bo"],
    runs: 1,
  });
  expect(idsOf(await listMatches(tunnel, earlier.id, { key: keyOf("Ana") }))).toEqual([matchId]);
  expect((await getMatch(tunnel, matchId)).id).toBe(matchId);

  await createSession(url, { public: false });
  const later = await contest({ url: tunnel, clock }, ["Ana", "Di"], { durationTicks: 600, public: true });
  const matches = [(await later.finish()).matchId];
  expect(await lists(tunnel)).toEqual({ ...none, sessions: [later.id], matches, players: ["Ana", "Di"] });
});

test("a return code stays the same, fetches its player however it is typed, and goes with Forget me", async () => {
  const { url, tunnel } = await shared();
  const code = await getReturnCode(tunnel, { ...ANA, name: "An" });
  expect(code).toMatch(/^[2-9A-Z]{12}$/);
  expect(await getReturnCode(tunnel, ANA)).toBe(code);
  expect(await redeemReturnCode(url, ` ${code.slice(0, 4)}-${code.slice(4).toLowerCase()}`)).toEqual(ANA);
  await forgetPlayer(tunnel, ANA.key);
  await expect(redeemReturnCode(tunnel, code)).rejects.toMatchObject({ code: "unknown-return-code" });
});

test("wrong return codes count as guesses, and a server that is not shared gives out none", async () => {
  const { url } = await stoppedClockServer({ limits: { guessesPerMinute: 1 } });
  await expect(getReturnCode(url, ANA)).rejects.toMatchObject({ code: "not-shared" });
  await expect(redeemReturnCode(url, "AAAA")).rejects.toMatchObject({ code: "unknown-return-code" });
  await expect(redeemReturnCode(url, "BBBB")).rejects.toMatchObject({ code: "too-many-guesses" });
});
