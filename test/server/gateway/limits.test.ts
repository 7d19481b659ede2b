import { describe, expect, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { Callers } from "../../../server/gateway/callers.ts";
import { call, metric } from "../../support/http.ts";
import { Socket } from "../../support/socket.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

/** A refusal gives the limit, and no flag: players read it. */
const naming = (code, words) =>
  expect.objectContaining({ code, message: expect.stringMatching(`${words}.* The limit is \\d+\\.$`) });
const from = (address) => ({ headers: { "x-forwarded-for": address } });

test("a club of fifty behind one address never meets a limit", async () => {
  const { url, id, join, watch } = await table({ seats: 50 });
  for (let member = 0; member < 50; member++) {
    expect((await call(url, "/api/sessions/TYP222")).status).toBe(404);
    expect((await call(url, `/api/sessions/${id}`)).status).toBe(200);
    await createSession(url);
  }
  const club = await Promise.all(Array.from({ length: 50 }, (_, member) => [join(`Member ${member}`), watch()]).flat());
  expect(club.filter(({ welcome }) => welcome.you !== null)).toHaveLength(50);
});

describe("past a limit, the answer names it", () => {
  test("rematches", async () => {
    const { watch, hostToken, clock } = await table({ scenario: "1 1\nL\n1\nK 0 0\n0", autoStart: true });
    const host = await watch({ hostToken });
    for (let match = 1; match <= 21; match++) {
      await until(() => host.session.matchNumber === match && host.session.result);
      host.send({ type: "rematch" });
    }
    expect((await host.next("error")).code).toBe("rate-limit");
    await clock.pass(5100);
    await host.say({ type: "rematch" });
    expect(host.session.matchNumber).toBe(22);
  });

  test("chat lines", async () => {
    const { join, clock } = await table();
    const ana = await join("Ana");
    await ana.say(...Array.from({ length: 6 }, () => ({ type: "chat", text: "spam" })));
    expect(ana.all("error")).toMatchObject([
      { code: "rate-limit", message: "Too many chat lines. The limit is 5 at once, and then 60 a minute." },
    ]);
    await clock.pass(1100);
    await ana.say({ type: "chat", text: "sorry" });
    expect(ana.all("chat")).toHaveLength(6);
  });

  test("the time to greet", async () => {
    const { open, clock } = await table();
    const socket = await open();
    await clock.pass(9900);
    await socket.say();
    await clock.pass(200);
    expect(await socket.next("error")).toEqual(naming("greeting-timeout", "seconds"));
  });

  test("sockets an address, which closed ones and failed handshakes do not count toward", async () => {
    const { url, open, watch } = await table({}, { limits: { connectionsPerAddress: 2 } });
    for (let tried = 0; tried < 3; tried++) await expect(open({ finishRequest: withoutKey })).rejects.toThrow("400");
    const first = await watch();
    await watch();
    expect(await (await open()).next("error")).toEqual(naming("too-many-connections", "sockets"));
    first.ws.close();
    await until(async () => (await metric(url, "connections")) === 1);
    await watch();
  });

  test("spectators a server, over all its sessions", async () => {
    const { url, watch, join } = await table({}, { limits: { maxSpectators: 1 } });
    await watch();
    const extra = await doorsOf(url, (await createSession(url)).id).open();
    extra.send({ type: "watch" });
    expect(await extra.next("error")).toEqual(naming("too-many-spectators", "spectators"));
    expect((await join("Ana")).welcome.you).toBe(1);
  });

  test.each([
    [{ sessionsPerMinute: 1 }, {}, 429, "new sessions"],
    [{ maxSessions: 1 }, {}, 503, "full"],
    [{ maxUploadBytes: 100 }, { dungeon: "x".repeat(100) }, 413, "bytes"],
    [{ maxTickRate: 20 }, { tickRate: 21 }, 400, "tickRate"],
  ])("new sessions: %j", async (limits, body, status, words) => {
    const { url } = await table({}, { limits });
    expect(await call(url, "/api/sessions", { body })).toMatchObject({
      status,
      body: naming(expect.any(String), words),
    });
  });

  test("API requests", async () => {
    const { url } = await stoppedClockServer({ limits: { requestsPerMinute: 1 } });
    await call(url, "/api/sessions");
    expect((await call(url, "/api/matches")).body).toEqual(naming("rate-limit", "requests"));
  });

  test("guessed codes, by any route, after which even the right code must wait", async () => {
    const { url, id, open, watch, clock } = await table({ public: false }, { limits: { guessesPerMinute: 3 } });
    await call(url, "/api/sessions/AAAAAA");
    await call(url, "/api/matches?session=BBBBBB");
    await (await Socket.open(url, "CCCCCC")).closed();
    const refusal = naming("too-many-guesses", "unknown codes");
    expect(await call(url, `/api/sessions/${id}`)).toMatchObject({ status: 429, body: refusal });
    expect(await (await open()).next("error")).toEqual(refusal);
    await clock.pass(21_000);
    await watch();
  });
});

function withoutKey(request) {
  request.removeHeader("sec-websocket-key");
  request.end();
}

describe("X-Forwarded-For", () => {
  test("is not believed from just anybody", async () => {
    const { open, watch } = await table({}, { limits: { connectionsPerAddress: 1 } });
    await watch({}, from("203.0.113.1"));
    expect((await (await open(from("203.0.113.2"))).next("error")).code).toBe("too-many-connections");
  });

  test("from a trusted proxy tells clients apart, by the entry that the proxy added and by IPv6 network", async () => {
    const { open, watch } = await table({}, { limits: { connectionsPerAddress: 1 }, trustProxy: ["loopback"] });
    for (const address of ["203.0.113.1", "203.0.113.2", "2001:db8::1"]) await watch({}, from(address));
    for (const address of ["203.0.113.9, 203.0.113.1", "2001:db8::2", "::ffff:203.0.113.2"]) {
      expect((await (await open(from(address))).next("error")).code).toBe("too-many-connections");
    }
  });
});

test("no Origin header can make the check throw, however often it runs", () => {
  const callers = new Callers([], []);
  const request = { headers: { origin: Buffer.from("http://À.org").toString("latin1"), host: "a" }, socket: {} };
  expect(Array.from({ length: 50_000 }, () => callers.mayCall(request))).not.toContain(true);
});

test("a page must come from the server's own origin, or from a listed one", async () => {
  const { url, open, watch } = await table({}, { origins: ["https://club.example/"] });
  const create = (origin) => call(url, "/api/sessions", { body: {}, headers: { origin } });
  for (const origin of ["https://evil.example", "null", "http://127.0.0.1:1"]) {
    await expect(open({ origin })).rejects.toThrow("403");
    expect(await create(origin)).toMatchObject({ status: 403, body: { code: "bad-origin" } });
  }
  for (const origin of [url, "https://club.example"]) {
    await watch({}, { origin });
    expect((await create(origin)).status).toBe(201);
  }
  const preflight = await call(url, "/api/sessions", {
    method: "OPTIONS",
    headers: { origin: "https://club.example" },
  });
  expect(preflight.headers.get("access-control-allow-origin")).toBe("https://club.example");
});
