import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { openStoreToEdit } from "../../../server/store/open.ts";
import { admin } from "../../support/admin.ts";
import { runTilefray, scratchFolder, TILEFRAY } from "../../support/cli.ts";
import { call } from "../../support/http.ts";
import { keyOf } from "../../support/people.ts";
import { launchServer } from "../../support/process.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

async function serve(data, env = {}) {
  const args = ["--port", 0, "--data", data, "--log-level", "debug"];
  const server = await launchServer(TILEFRAY, args, { env: { ...process.env, ...env } });
  onTestFinished(() => server.stop());
  return server;
}

const linkOf = async (args, env) => (await runTilefray(["admin", ...args], { env })).stdout.trim();

test("the printed token, a ban, an ending and their record all outlast kill -9, and no log holds the token", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  const [page, token] = (await linkOf(["--data", data])).split("#/admin/");
  expect(page).toBe(first.url.replace(/\/?$/, "/"));
  const [kept, ended] = [await createSession(first.url), await createSession(first.url)];
  await doorsOf(first.url, kept.id).join("Ana", { key: keyOf("Ana") });
  const [{ players }] = (await admin(first.url, "GET /sessions", undefined, token)).body;
  const ban = { session: kept.id, person: players[0].person, minutes: 5, byAddress: false };
  await admin(first.url, "POST /bans", ban, token);
  await admin(first.url, `DELETE /sessions/${ended.id}`, undefined, token);
  await first.stop();

  const second = await serve(data);
  const read = async (path) => (await admin(second.url, `GET ${path}`, undefined, token)).body;
  expect(await read("/sessions")).toMatchObject([{ id: kept.id, players: [] }]);
  expect(await read("/actions")).toMatchObject([{ action: "end-session" }, { action: "ban" }]);
  const socket = await doorsOf(second.url, kept.id).open();
  expect(await socket.refusalOf({ type: "watch", key: keyOf("Ana") })).toBe("banned");
  expect((await read("/health"))[0].samples[0]).toMatchObject({ isWell: true, freeBytes: expect.any(Number) });
  expect(first.output + second.output).not.toContain(token);
  await second.stop();

  const env = { TILEFRAY_ADMIN_TOKEN: "a token/of my own" };
  const third = await serve(data, env);
  expect((await admin(third.url, "GET /bans", undefined, token)).status).toBe(401);
  expect((await admin(third.url, "GET /bans", undefined, env.TILEFRAY_ADMIN_TOKEN)).status).toBe(200);
  expect(await linkOf(["--data", data], env)).toMatch(/#\/admin\/a%20token%2Fof%20my%20own$/);
});

test("a session that was marked as ended just before a crash is ended at the next start", async () => {
  const data = scratchFolder();
  const { id, close } = await table({}, { data });
  await close();
  const store = await openStoreToEdit(data, undefined);
  await store.opened.kysely.updateTable("sessions").set({ ending: 1 }).execute();
  await store.close();
  const { url } = await stoppedClockServer({ data });
  expect((await call(url, `/api/sessions/${id}`)).status).toBe(404);
});

test("an address leaves the database when its ban ends, and the charts hold one hour", async () => {
  const data = scratchFolder();
  const { url, id, clock, join } = await table({}, { data });
  await join("Ana");
  const [{ players }] = (await admin(url, "GET /sessions")).body;
  await admin(url, "POST /bans", { session: id, person: players[0].person, minutes: 1 });
  await admin(url, `DELETE /sessions/${id}`);
  const store = await openStoreToEdit(data, undefined);
  onTestFinished(() => store.close());
  const bans = () => store.opened.kysely.selectFrom("bans").select("address").execute();
  expect(await bans()).toEqual([{ address: "127.0.0.1" }]);
  clock.advance(2 * 3_600_000);
  await until(async () => (await bans()).length === 0);
  const [{ samples }] = (await admin(url, "GET /health")).body;
  expect(Math.round((samples.at(-1).at - samples[0].at) / 60_000)).toBe(60);
});
