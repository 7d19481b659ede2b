import { pino } from "pino";
import { expect, test } from "vitest";
import { Callers } from "../../../server/gateway/callers.ts";
import { call } from "../../support/http.ts";
import { table } from "../../support/table.ts";

test("each fault of a proxy is logged once a minute, with its cure", async () => {
  const lines = [];
  const logger = pino(
    { level: "warn" },
    { write: (line) => JSON.parse(line).msg.includes("proxy") && lines.push(JSON.parse(line)) },
  );
  const { url, id, open, clock } = await table({}, { logger });
  const origin = "https://example.org";
  const create = () => call(url, "/api/sessions", { body: {}, headers: { origin } });

  await expect(open({ origin })).rejects.toThrow("403");
  expect((await create()).body).toEqual({ code: "bad-origin", message: expect.stringMatching(/proxy.*Host/) });
  expect(lines).toMatchObject([{ origin, host: new URL(url).host, msg: expect.stringMatching(/Host \$http_host/) }]);

  expect((await call(url, `/ws/${id}`, { method: "POST" })).body.code).toBe("no-upgrade");
  expect(lines).toHaveLength(1);
  await call(url, `/ws/${id}`, { headers: { "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==" } });
  expect(lines[1].msg).toMatch(/Upgrade \$http_upgrade/);

  await clock.advance(60_000);
  await Promise.all([create(), create()]);
  expect(lines).toHaveLength(3);
});

test.each([
  [{ host: "Example.org:443" }, true],
  [{ host: "example.org:8443" }, false],
  [{ host: "game:8080", "x-forwarded-host": "example.org, inner.example" }, true],
  [{ host: "example.org", "x-forwarded-host": "other.example" }, false],
])("behind a proxy that sends %j, whether https://example.org may call is %s", (headers, mayCall) => {
  const request = { headers: { ...headers, origin: "https://example.org" }, socket: { remoteAddress: "127.0.0.1" } };
  expect(new Callers(["loopback"], []).mayCall(request)).toBe(mayCall);
});
