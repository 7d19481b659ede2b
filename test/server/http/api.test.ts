import { pino } from "pino";
import { expect, test } from "vitest";
import { createSession, fetchReplay, listMatches, listSessions } from "../../../client/connection/index.ts";
import { parseReplay } from "../../../shared/index.ts";
import { call, metric } from "../../support/http.ts";
import { doorsOf, recordViews, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

test("an empty request makes a public arena with the defaults", async () => {
  const { url } = await stoppedClockServer();
  const { status, body } = await call(url, "/api/sessions", { method: "POST" });
  expect(status).toBe(201);
  expect(body).toEqual({ id: expect.stringMatching(/^[2-9A-HJKMNP-Z]{6}$/), hostToken: expect.any(String) });
  expect(await listSessions(url)).toMatchObject([
    { id: body.id, mode: "arena", map: "random", phase: "lobby", players: 0, spectators: 0 },
  ]);
  const { session, view } = await doorsOf(url, body.id).watch();
  expect(session).toMatchObject({ capacity: 12, tickRate: 10, public: true });
  expect(view.units).toHaveLength(4);
  expect(view.match.endsAt).toBe(3000);
});

test.each([
  ["{", /JSON/],
  ["[]", /object/],
  [{ mode: "chess" }, /mode/],
  [{ seat: 4 }, /seat/],
  [{ seats: 0 }, /seats/],
  [{ seats: 201 }, /seats.*200/],
  [{ mode: "dungeon", seats: 9 }, /seats.*8/],
  [{ bots: 1e6 }, /bots/],
  [{ durationTicks: 1.5 }, /durationTicks/],
  [{ seed: 2 ** 60 }, /seed/],
  [{ rooms: 4 }, /rooms/],
  [{ mode: "arena", rooms: 9 }, /dungeon/],
  [{ scenario: "1 2\nLX\n0\n0" }, /scenario file, line 2/],
  [{ dungeon: "rooms:\n  - id: 1\n    nmae: Hall\n" }, /dungeon file, line \d/],
])("the request %j is refused with its cause", async (body, cause) => {
  const { url } = await stoppedClockServer();
  const answer = await call(url, "/api/sessions", { body });
  expect(answer).toMatchObject({
    status: 400,
    body: { code: expect.any(String), message: expect.stringMatching(cause) },
  });
  expect(await listSessions(url)).toEqual([]);
});

test("a scenario too large for a session is refused with the limit", async () => {
  const { url } = await stoppedClockServer();
  const scenario = `101 100\n${`${"L".repeat(100)}\n`.repeat(101)}0\n0`;
  await expect(createSession(url, { scenario })).rejects.toThrow(/10000 tiles/);
});

test.each([
  ["/api/sessions/ZZZZZZ", 404],
  ["/api/matches/nothing/replay", 404],
  ["/api/matches/%00/replay", 404],
  ["/api/sessions/%E0%A4", 400],
  ["/nowhere", 404],
  ["/..%2f..%2fpackage.json", expect.toBeOneOf([400, 403, 404])],
])("%s answers with a code and a message", async (path, status) => {
  const { url } = await stoppedClockServer();
  expect(await call(url, path)).toMatchObject({
    status,
    body: { code: expect.any(String), message: expect.any(String) },
  });
});

test("a private session and its matches are never listed, but its code finds them", async () => {
  const { url, id, clock } = await table({ public: false, autoStart: true, bots: 2, durationTicks: 5 });
  const open = await createSession(url, { autoStart: true, durationTicks: 5 });
  await clock.pass(700);
  const [secret] = await until(async () => (await listMatches(url, id)).length && listMatches(url, id));
  const [listed] = await until(async () => (await listMatches(url, open.id)).length && listMatches(url, open.id));
  expect((await listSessions(url)).map((session) => session.id)).toEqual([open.id]);
  expect(await listMatches(url)).toEqual([listed]);
  expect(Buffer.from(await fetchReplay(url, secret.id)).includes(id)).toBe(false);
});

test("a replay holds every tick as it was played, and names at full length survive it", async () => {
  const { url, id, join, hostToken, clock } = await table({ bots: 4, durationTicks: 200 });
  const truth = recordViews(id);
  const names = ["👨‍👩‍👧‍👦".repeat(20), "e\u0301\u0323".repeat(20)];
  const host = await join(names[0], { hostToken }, { protocol: "tilefray.v2" });
  await join(names[1]);
  await host.say({ type: "start" });
  await clock.pass(20_100);
  await until(() => host.session.result?.final);
  const [match] = await listMatches(url, id);
  expect(match).toMatchObject({ id: host.session.result.matchId, mode: "arena", complete: true, ticks: 200 });
  expect(match.standings.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  const replay = parseReplay(await fetchReplay(url, match.id)).value;
  expect(replay.ticks).toHaveLength(201);
  for (const tick of [200, 1, 51, 50, 49, 150]) expect(replay.at(tick).view).toEqual(truth.get(tick));
  expect(replay.at(200).view.units.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test("matches come newest first, and expire after --keep-days", async () => {
  const { url, id, join, clock } = await table({ autoStart: true, durationTicks: 5 }, { limits: { keepDays: 1 } });
  const ana = await join("Ana");
  const played = [];
  for (const number of [1, 2]) {
    await clock.pass(700);
    await until(() => ana.session.matchNumber === number && ana.session.result?.final);
    played.unshift(ana.session.result.matchId);
    if (number === 1) await ana.say({ type: "rematch" });
  }
  clock.advance(23 * 3_600_000);
  expect((await listMatches(url, id)).map((match) => match.id)).toEqual(played);
  clock.advance(3 * 3_600_000);
  await until(async () => (await listMatches(url)).length === 0);
});

test("/metrics counts sessions, sockets, ticks and bytes, and /healthz is ok", async () => {
  const { url, watch, clock } = await table({ autoStart: true });
  await watch();
  await clock.pass(1000);
  const names = ["sessions", "connections", "spectators", "tick_duration_seconds_count", "tick_lateness_seconds_count"];
  expect(await Promise.all(names.map((name) => metric(url, name)))).toEqual([1, 1, 1, 10, 10]);
  expect(await metric(url, "sent_bytes_total")).toBeGreaterThan(1000);
  expect(await call(url, "/healthz")).toMatchObject({ status: 200, body: { status: "ok" } });
});

test("the log names the session, and has no token and no line for a tick", async () => {
  const lines = [];
  const logger = pino({ level: "debug" }, { write: (line) => lines.push(line) });
  const { join, resume, hostToken, clock } = await table({ autoStart: true }, { logger });
  const { token } = (await join("Ana", { hostToken })).welcome;
  await resume(token);
  const before = lines.length;
  await clock.pass(2000);
  expect(lines).toHaveLength(before);
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ session: expect.any(String), msg: "player joined" }),
  );
  expect(lines.filter((line) => line.includes(token) || line.includes(hostToken))).toEqual([]);
});

test("a listed origin may read every answer of the API, errors included, and nothing outside it", async () => {
  const origin = "https://club.example";
  const { url } = await stoppedClockServer({ origins: [origin] });
  const ask = async (path, init = {}) => {
    const { status, headers } = await call(url, path, { headers: { origin }, ...init });
    return [status, headers.get("access-control-allow-origin"), headers.get("vary")?.toLowerCase() ?? null];
  };
  expect(await ask("/api/sessions")).toEqual([200, origin, "origin"]);
  expect(await ask("/api/sessions", { body: "{" })).toEqual([400, origin, "origin"]);
  expect(await ask("/api/nothing")).toEqual([404, origin, "origin"]);
  expect(await ask("/api/sessions", { headers: {} })).toEqual([200, null, "origin"]);
  expect(await ask("/healthz")).toEqual([200, null, null]);
  expect(await ask("/healthz", { method: "OPTIONS" })).toEqual([404, null, null]);
  const preflight = await call(url, "/api/sessions", { method: "OPTIONS", headers: { origin } });
  expect([preflight.status, preflight.headers.get("access-control-allow-headers")]).toEqual([
    204,
    "content-type, x-tilefray-password, x-tilefray-invitation, x-tilefray-key, x-tilefray-replay-pass",
  ]);
});
