import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { Callers } from "../../../server/gateway/callers.ts";
import { Health } from "../../../server/monitoring/health.ts";
import { stoppedClockServer } from "../../support/table.ts";

/** `fetch` would not send a Host of our choice. */
async function ask(url, headers) {
  const [response] = await once(get(url, { headers }), "response");
  return { status: response.statusCode, body: await text(response) };
}

async function seenWith(url, headers) {
  const [metrics, health] = await Promise.all([ask(`${url}/metrics`, headers), ask(`${url}/healthz`, headers)]);
  expect(health.status).toBe(503);
  expect(JSON.parse(health.body).problems).toHaveProperty("store");
  return { metrics: metrics.body.includes("tilefray_sessions"), cause: health.body.includes("/srv/secret") };
}

function failingServer(options) {
  vi.spyOn(Health.prototype, "problems").mockReturnValue({ store: "/srv/secret is gone" });
  return stoppedClockServer(options);
}

test("metrics and causes are hidden from whoever came through a proxy, trusted or not", async () => {
  const { url } = await failingServer({ trustProxy: ["loopback"] });
  expect(await seenWith(url, {})).toEqual({ metrics: true, cause: true });
  expect(await seenWith(url, { host: "game.internal:8080" })).toEqual({ metrics: true, cause: true });
  for (const headers of [
    { "x-forwarded-for": "192.168.1.9" },
    { "x-forwarded-proto": "https" },
    { forwarded: "for=203.0.113.7" },
    { "x-real-ip": "203.0.113.7" },
    { "cf-connecting-ip": "203.0.113.7" },
    { "true-client-ip": "203.0.113.7" },
    { via: "1.1 proxy" },
    { host: "example.org" },
  ]) {
    expect(await seenWith(url, headers), JSON.stringify(headers)).toEqual({ metrics: false, cause: false });
  }
});

test("the operator can show them to everybody", async () => {
  const { url } = await failingServer({ diagnostics: "public" });
  expect(await seenWith(url, { "x-forwarded-for": "203.0.113.7" })).toEqual({ metrics: true, cause: true });
});

test.each([
  ["10.1.2.3", true],
  ["::ffff:192.168.1.9", true],
  ["fd12::9", true],
  ["100.101.102.103", true],
  ["203.0.113.7", false],
  ["2001:db8::7", false],
  [undefined, false],
])("whether a direct caller at %s sees them is %s", (remoteAddress, sees) => {
  expect(new Callers([], []).maySeeDiagnostics({ headers: {}, socket: { remoteAddress } })).toBe(sees);
});
