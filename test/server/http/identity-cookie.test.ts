import { pino } from "pino";
import { expect, test } from "vitest";
import { stoppedClockServer } from "../../support/table.ts";

const ANA = { key: "the lasting key of Ana", name: "Ána; 安", browser: "the mark of Ana's browser" };
const MADE_UP = { key: "a key that was just made", name: "", browser: "a mark that was just made", isNew: true };

/** What the page sends. The answer's `cookie` is what a browser would send back. */
async function keep(url, identity, headers = {}) {
  const init = { method: "POST", body: JSON.stringify(identity), headers: { origin: url, ...headers } };
  const response = await fetch(`${url}/api/identity/cookie`, init);
  const [cookie, ...attributes] = response.headers.get("set-cookie")?.split("; ") ?? [];
  return { status: response.status, body: await response.json(), cookie, attributes };
}

test("the cookie gives its player back in place of a made-up key, and yields to any other", async () => {
  const log = [];
  const { url } = await stoppedClockServer({ logger: pino({ level: "trace" }, { write: (line) => log.push(line) }) });
  const { cookie, attributes } = await keep(url, ANA);
  expect(attributes).toEqual(["Max-Age=34560000", "HttpOnly", "SameSite=Strict"]);
  expect(await keep(url, MADE_UP, { cookie: `other=1; ${cookie}` })).toMatchObject({ body: ANA, cookie, attributes });
  expect((await keep(url, { ...MADE_UP, isNew: undefined }, { cookie })).body.key).toBe(MADE_UP.key);
  expect((await keep(url, MADE_UP, { cookie: cookie.slice(0, -9) })).body.key).toBe(MADE_UP.key);
  for (const secret of [ANA.key, ANA.browser, cookie.split("=")[1]]) expect(log.join()).not.toContain(secret);
});

test("any node of a site reads its cookie, which is Secure on HTTPS, but a server on another port does not", async () => {
  const site = { origin: "https://example.org" };
  const start = () => stoppedClockServer({ publicUrl: "https://example.org/game" });
  const [one, other] = await Promise.all([start(), start()]);
  const secure = await keep(one.url, ANA, site);
  expect(secure.attributes).toContain("Secure");
  expect((await keep(other.url, MADE_UP, { ...site, cookie: secure.cookie })).body).toEqual(ANA);

  const { cookie } = await keep(one.url, ANA);
  const next = await keep(other.url, MADE_UP, { cookie });
  expect(next.body.key).toBe(MADE_UP.key);
  expect(next.cookie.split("=")[0]).not.toBe(cookie.split("=")[0]);
});

test("no other page reads or sets the cookie, not even one that may use the server", async () => {
  const friend = "http://127.0.0.1:1";
  const { url } = await stoppedClockServer({ origins: [friend] });
  const { cookie } = await keep(url, ANA);
  for (const headers of [{ origin: "http://127.0.0.1:2" }, { origin: friend, "sec-fetch-site": "same-site" }]) {
    expect(await keep(url, MADE_UP, { cookie, ...headers })).toMatchObject({ status: 403, cookie: undefined });
  }
  // On plain HTTP a browser sends no Sec-Fetch-Site.
  expect((await keep(url, MADE_UP, { cookie, origin: friend })).body.key).toBe(MADE_UP.key);
});

test("a name of any length leaves the cookie small enough for a browser", async () => {
  const { url } = await stoppedClockServer();
  const { cookie } = await keep(url, { ...ANA, name: "安".repeat(2000) });
  expect(cookie.length).toBeLessThan(4000);
  expect((await keep(url, MADE_UP, { cookie })).body.key).toBe(ANA.key);
});
