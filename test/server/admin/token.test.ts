import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { expect, onTestFinished, test } from "vitest";
import { ADMIN_TOKEN, admin } from "../../support/admin.ts";
import { call } from "../../support/http.ts";
import { startTestServer } from "../../support/server.ts";

async function start(options = {}) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  return server.url;
}

test("every route of the operator's is shut without the token, on loopback too", async () => {
  const routes = [];
  const listen = ({ fastify }) =>
    fastify.addHook("onRoute", ({ method, url }) => {
      if (url.includes("admin")) for (const one of [method].flat()) routes.push([one, url.replace(/:\w+|\*/g, "x")]);
    });
  subscribe("fastify.initialization", listen);
  const url = await start({ limits: { adminGuessesPerMinute: 1000 } });
  unsubscribe("fastify.initialization", listen);
  expect(routes).toContainEqual(["GET", "/api/admin/actions"]);
  // A browser sends no token with OPTIONS, which only says what may be asked. `fetch` refuses TRACE.
  for (const [method, path] of routes.filter(([method]) => method !== "OPTIONS" && method !== "TRACE")) {
    const bare = await call(url, `${path}?token=${ADMIN_TOKEN}`, { method });
    const wrong = await call(url, path, { method, headers: { authorization: `Bearer ${ADMIN_TOKEN}x` } });
    expect([method, path, bare.status, wrong.status]).toEqual([method, path, 401, 401]);
  }
  expect(await admin(url, "GET /actions")).toMatchObject({ status: 200, body: [] });
});

test("wrong tokens bar their address, and no other", async () => {
  const url = await start({ limits: { adminGuessesPerMinute: 2 }, trustProxy: ["127.0.0.1"] });
  const statusFrom = async (address, token) => {
    const headers = { authorization: `Bearer ${token}`, "x-forwarded-for": address };
    return (await call(url, "/api/admin/actions", { headers })).status;
  };
  const statuses = [];
  for (const token of ["a", "b", "c", ADMIN_TOKEN]) statuses.push(await statusFrom("192.0.2.1", token));
  expect(statuses).toEqual([401, 401, 429, 429]);
  expect(await statusFrom("192.0.2.2", ADMIN_TOKEN)).toBe(200);
});

test("guesses through a proxy that is not trusted do not bar the server's own machine, but its own do", async () => {
  const url = await start({ limits: { adminGuessesPerMinute: 1 } });
  const headers = { authorization: "Bearer wrong", "x-forwarded-for": "192.0.2.1" };
  await call(url, "/api/admin/actions", { headers });
  expect((await call(url, "/api/admin/actions", { headers })).status).toBe(429);
  expect((await admin(url, "GET /actions")).status).toBe(200);
  await admin(url, "GET /actions", undefined, "wrong");
  expect((await admin(url, "GET /actions")).status).toBe(429);
});

test("an empty token opens nothing", async () => {
  const url = await start({ adminToken: "" });
  for (const token of ["", " ", "null", "undefined"]) {
    expect((await admin(url, "GET /actions", undefined, token)).status).toBe(401);
  }
});
