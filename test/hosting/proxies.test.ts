import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { codeOf, joinAs, mapOf, serve, useChromium } from "../e2e/support.ts";
import { metric } from "../support/http.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { SELF_SIGNED, startCaddy, startNginx } from "./proxies.ts";

const open = useChromium();
const TRUSTING = { trustProxy: ["127.0.0.1"] };

/** Options for the socket of one of many people, each at an address of their own. */
const from = (person) => ({ ...SELF_SIGNED, localAddress: `127.0.0.${2 + (person % 250)}` });
const linkOn = (page) => page.getByRole("textbox", { name: "Link to play" }).inputValue();

/** How many of 1,000 sockets are open at the server, after they have been dialled through nginx. */
async function socketsHeldByNginx(limits = undefined) {
  const { url: direct } = await stoppedClockServer(TRUSTING);
  // On a stopped clock the server sends no pings. TLS takes no more connections, but would be most of the test's time.
  const changes = { proxy_pass: "proxy_read_timeout 1h; proxy_pass", " ssl;": ";" };
  const url = (await startNginx(direct, { limits, changes })).replace("https:", "http:");
  const doors = doorsOf(url, (await createSession(direct)).id);
  const sockets = [];
  onTestFinished(() => {
    for (const { ws } of sockets) ws.terminate();
  });
  for (let isFull = false; sockets.length < 1000 && !isFull; ) {
    const dials = await Promise.allSettled(Array.from({ length: 50 }, (_, n) => doors.open(from(sockets.length + n))));
    sockets.push(...dials.flatMap(({ value }) => value ?? []));
    isFull = dials.some(({ status }) => status === "rejected");
  }
  return metric(direct, "connections");
}

describe.each([
  ["nginx", startNginx],
  ["Caddy", startCaddy],
])("behind %s", (_name, startProxy) => {
  test("under /game/ with TLS, pages, links and sockets all work, and the metrics are hidden", async () => {
    const { url: direct } = await serve(TRUSTING);
    const url = await startProxy(direct);
    const { id } = await createSession(direct);
    const asked = [];
    const before = (page) => {
      page.on("request", (request) => asked.push(request.url()));
      page.on("websocket", (socket) => asked.push(socket.url().replace("wss:", "https:")));
    };
    const page = await open(`${url}/#/${id}`, { ignoreHTTPSErrors: true, before });
    await joinAs(page, "Ana");
    expect(await linkOn(page)).toBe(`${url}/#/${id}`);

    await page.goto(url);
    await page.getByRole("button", { name: /^Play/ }).click();
    await mapOf(page).waitFor();
    expect(asked).toContain(`${url}/ws/${codeOf(page)}?compact`);
    expect(asked.filter((address) => !`${address}/`.startsWith(`${url}/`) && !address.startsWith("data:"))).toEqual([]);
    for (const path of ["metrics", "%6detrics", "metrics?a"]) {
      expect((await page.request.get(`${url}/${path}`)).status()).toBe(404);
    }
  });

  test("fifty players are each counted by their own address, which they cannot forge", async () => {
    const { url: direct } = await serve({ ...TRUSTING, limits: { connectionsPerAddress: 1 } });
    const doors = doorsOf(await startProxy(direct), (await createSession(direct, { seats: 50 })).id);
    const players = await Promise.all(
      Array.from({ length: 50 }, (_, player) => doors.join(`Player ${player}`, {}, from(player))),
    );
    expect(new Set(players.map(({ welcome }) => welcome.you)).size).toBe(50);
    const forger = await doors.open({ ...from(0), headers: { "x-forwarded-for": "203.0.113.7" } });
    expect((await forger.next("error")).code).toBe("too-many-connections");
  });
});

test("one worker of nginx holds a thousand sockets", async () => {
  expect(await socketsHeldByNginx()).toBe(1000);
});

test("with Debian's own limits, nginx stops short of 384 sockets", async () => {
  const held = await socketsHeldByNginx("events { worker_connections 768; }");
  expect(held).toBeGreaterThan(300);
  expect(held).toBeLessThan(384);
});

describe("behind a proxy that is set up wrongly", () => {
  const VISITOR = { ignoreHTTPSErrors: true, expects: /WebSocket connection|status of 40[03]/ };
  const HOST_LINE = "proxy_set_header Host $http_host;";

  async function behindNginxWithout(line) {
    const warnings = [];
    const logger = pino({ level: "warn" }, { write: (text) => warnings.push(JSON.parse(text)) });
    const { url: direct } = await serve({ ...TRUSTING, logger });
    const url = await startNginx(direct, { changes: { [line]: "" } });
    return { url, warnings, id: (await createSession(direct)).id };
  }

  test("a changed Host is named to players on every way in, and logged once with the line that is missing", async () => {
    const { url, id, warnings } = await behindNginxWithout(HOST_LINE);
    const page = await open(`${url}/`, VISITOR);
    const told = () => page.getByRole("alert").filter({ hasText: "changing the Host header" }).waitFor();
    await page.getByRole("button", { name: /^Play/ }).click();
    await told();
    await page.goto(`${url}/#/${id}`);
    await joinAs(page, "Ana");
    await told();
    await page.goto(`${url}/#/${id}/tv`);
    await page.getByRole("heading", { name: "Nothing to show" }).waitFor();
    await told();
    expect(warnings).toMatchObject([
      { origin: new URL(url).origin, msg: expect.stringContaining(HOST_LINE.slice(0, -1)) },
    ]);
  });

  test("so is a dropped Upgrade", async () => {
    const { url, id, warnings } = await behindNginxWithout("proxy_set_header Upgrade $http_upgrade;");
    const page = await open(`${url}/#/${id}/watch`, VISITOR);
    await page.getByRole("alert").filter({ hasText: "no WebSocket got through" }).waitFor();
    expect(warnings).toMatchObject([{ msg: expect.stringContaining("proxy_set_header Upgrade $http_upgrade") }]);
  });
});
