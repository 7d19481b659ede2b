import { expect, test } from "vitest";
import { call } from "../support/http.ts";
import { stoppedClockServer, table } from "../support/table.ts";
import { until } from "../support/wait.ts";

// The first release's routes. An answer may gain fields.

const METRICS = [
  "tick_duration_seconds",
  "tick_lateness_seconds",
  "dropped_clients_total",
  "sent_bytes_total",
  "store_lag_seconds",
  "store_unsaved_bytes",
  "sessions",
  "connections",
  "spectators",
];

test.each([
  { mode: "arena", seats: 6, bots: 2, public: false, autoStart: true, tickRate: 7.5, durationTicks: 50, seed: -3 },
  { mode: "classic", scenario: "1 2\nLL\n2\nK 0 0\nW 0 1\n1\nR_\n" },
  { mode: "dungeon", dungeon: "rooms: [{ id: a, name: Porch, description: Bare., exits: { E: exit } }]" },
  { mode: "dungeon", rooms: 5 },
])("POST /api/sessions takes %j", async (body) => {
  const { url } = await stoppedClockServer();
  const created = await call(url, "/api/sessions", { body });
  expect(created).toMatchObject({ status: 201, body: { id: expect.any(String), hostToken: expect.any(String) } });
  expect((await call(url, `/api/sessions/${created.body.id}`)).body.mode).toBe(body.mode);
});

test("sessions, matches and replays are where they were", async () => {
  const { url, clock, id, hostToken, join } = await table({ seats: 3, tickRate: 100, durationTicks: 5 });
  const ann = await join("Ann", { hostToken });
  const summary = { id, mode: "arena", phase: "lobby", players: 1, spectators: 0, seats: 3, locked: false };
  expect((await call(url, `/api/sessions/${id}`)).body).toMatchObject(summary);
  expect((await call(url, "/api/sessions")).body).toMatchObject([summary]);

  await ann.say({ type: "start" });
  await clock.pass(200);
  const { matchId } = await until(() => ann.session.result?.final && ann.session.result);
  const counts = Object.fromEntries(
    ["points", "kills", "deaths", "level", "xp", "hp"].map((n) => [n, expect.any(Number)]),
  );
  const standings = [{ rank: 1, id: ann.welcome.you, name: "Ann", class: "knight", bot: false, ...counts }];
  const match = { id: matchId, mode: "arena", standings, ticks: 5, tickRate: 100, complete: true };
  for (const path of ["/api/matches", `/api/matches?session=${id}`]) {
    expect((await call(url, path)).body).toMatchObject([{ ...match, finishedAt: expect.any(Number) }]);
  }
  const replay = await fetch(`${url}/api/matches/${matchId}/replay`);
  expect(replay.headers.get("content-disposition")).toBe(`attachment; filename="${matchId}.tilefray"`);
  expect(await replay.text()).toMatch(/^tilefray-replay \d+\n/);
});

test("refusals keep their statuses and codes", async () => {
  const { url } = await stoppedClockServer();
  const refusals = [
    ["/api/sessions/AAAAAA", {}, 404, "unknown-session"],
    ["/api/matches/none/replay", {}, 404, "unknown-match"],
    ["/api/sessions", { body: { seats: 0 } }, 400, "bad-request"],
    ["/api/sessions", { body: { scenario: "?" } }, 400, "bad-scenario"],
    ["/api/sessions", { body: { dungeon: "?" } }, 400, "bad-dungeon"],
    ["/api/sessions", { headers: { origin: "https://stranger.example" } }, 403, "bad-origin"],
  ];
  for (const [path, request, status, code] of refusals) {
    expect(await call(url, path, request)).toMatchObject({ status, body: { code, message: expect.any(String) } });
  }
});

test("a listed origin's preflight is allowed", async () => {
  const origin = "https://friend.example";
  const { url } = await stoppedClockServer({ origins: [origin] });
  const asks = { origin, "access-control-request-method": "POST", "access-control-request-headers": "content-type" };
  const { status, headers } = await call(url, "/api/sessions", { method: "OPTIONS", headers: asks });
  expect(status).toBe(204);
  expect(headers.get("access-control-allow-origin")).toBe(origin);
  expect(headers.get("access-control-allow-headers")).toMatch(/content-type/i);
});

test("the server describes itself, its health and its figures", async () => {
  const { url } = await stoppedClockServer();
  expect((await call(url, "/api/server")).body).toMatchObject({ lanUrl: null, maxUploadBytes: 1_048_576 });
  expect(await call(url, "/healthz")).toMatchObject({ status: 200, body: { status: "ok" } });
  const metrics = await (await fetch(`${url}/metrics`)).text();
  for (const name of METRICS) expect(metrics).toContain(`# TYPE tilefray_${name} `);
});
