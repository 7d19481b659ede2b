import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { openStore } from "../../server/store/open.ts";
import { writeOfMatch } from "../server/ladder/support.ts";
import { admin } from "../support/admin.ts";
import { runTilefray } from "../support/cli.ts";
import { mapOf, ownMaps, submit } from "../support/content.ts";
import { call } from "../support/http.ts";
import { keyOf } from "../support/people.ts";
import { startTestServer } from "../support/server.ts";
import { doorsOf } from "../support/socket.ts";
import { until } from "../support/wait.ts";
import { useServices } from "./use-services.ts";

const services = useServices();

async function twoNodes(options = {}) {
  const databaseUrl = await services.postgres.newDatabase();
  const start = () => startTestServer({ databaseUrl, redisUrl: services.redis.url, ...options });
  const nodes = await Promise.all([start(), start()]);
  onTestFinished(() => Promise.all(nodes.map((node) => node.close())));
  return { databaseUrl, urls: nodes.map((node) => node.url) };
}

test("one node's console sees, bans from and ends a session of another", async () => {
  const [owner, other] = (await twoNodes()).urls;
  const { id } = await createSession(owner);
  const ana = await doorsOf(owner, id).join("Ana", { key: keyOf("Ana") });
  const bo = await doorsOf(other, id).join("Bo", { key: keyOf("Bo") });
  const [{ players }] = (await admin(other, "GET /sessions")).body;
  expect(players).toMatchObject([{ name: "Ana", address: "127.0.0.1", sharedWith: 1 }, { name: "Bo" }]);
  const health = (await admin(other, "GET /health")).body;
  expect(health.map(({ samples }) => samples.at(-1).databaseBytes > 0)).toEqual([true, true]);

  const ban = { session: id, person: players[1].person, minutes: 5, byAddress: false };
  const { body } = await admin(other, "POST /bans", ban);
  expect((await bo.next("error")).code).toBe("banned");
  expect((await admin(owner, "GET /bans")).body).toEqual([body]);
  expect(await (await doorsOf(other, id).open()).refusalOf({ type: "watch", key: keyOf("Bo") })).toBe("banned");

  expect((await admin(other, `DELETE /sessions/${id}`)).status).toBe(204);
  expect((await ana.next("error")).code).toBe("session-ended");
  await until(async () => (await call(other, `/api/sessions/${id}`)).status === 404);
});

test("a map that is accepted on one node is offered by all, which share no folder", async () => {
  const { urls } = await twoNodes();
  const answers = await Promise.all(urls.map((url) => submit(url, "Dunes", mapOf("D"))));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const [waiting] = (await admin(urls[1], "GET /submissions")).body;
  await admin(urls[1], `POST /submissions/${waiting.id}/accept`);
  for (const url of urls) expect(await ownMaps(url)).toEqual({ dunes: waiting.tiles });
  const { id, hostToken } = await createSession(urls[0]);
  const ana = await doorsOf(urls[1], id).join("Ana", { hostToken });
  await ana.say({ type: "configure", map: "dunes" });
  await until(() => ana.session.mapTitle === "Dunes");
  expect((await admin(urls[0], "GET /content")).body).toMatchObject([{ folder: null }, { folder: null }]);
});

test("a name that is blocked on one node is gone from another's session by the time of the answer", async () => {
  const [owner, other] = (await twoNodes()).urls;
  const { id } = await createSession(owner, { ruleset: "name: Rude", autoStart: true });
  const rude = await doorsOf(other, id).join("Rude");
  await admin(other, "POST /blocked-names", { name: "Rude" });
  const paths = ["/api/sessions", `/api/sessions/${id}/rules`];
  const answers = await Promise.all([owner, other].flatMap((url) => paths.map((path) => call(url, path))));
  expect(JSON.stringify([answers, (await doorsOf(other, id).watch()).messages])).not.toMatch(/Rude/);
  await until(() => /^Unnamed/.test(rude.me.name));
  expect(await (await doorsOf(other, id).open()).refusalOf({ type: "watch", name: "rude" })).toBe("name-taken");
});

test("all nodes take one random token, and the new one that replaces it", async () => {
  const { databaseUrl, urls } = await twoNodes({ adminToken: undefined });
  const tokenOf = async (...flags) =>
    (await runTilefray(["admin", "--database-url", databaseUrl, ...flags])).stdout.trim().split("/").at(-1);
  const statuses = (token) =>
    Promise.all(urls.map(async (url) => (await admin(url, "GET /bans", undefined, token)).status));
  const old = await tokenOf();
  expect(await statuses(old)).toEqual([200, 200]);
  const renewed = await tokenOf("--new-token");
  await until(async () => String(await statuses(old)) === "401,401");
  expect(await statuses(renewed)).toEqual([200, 200]);
});

test("of two nodes that remove one match and one ladder entry at once, one succeeds and is recorded", async () => {
  const { databaseUrl, urls } = await twoNodes();
  const store = await openStore("", databaseUrl);
  onTestFinished(() => store.close());
  await store.write([writeOfMatch("m1", ["Ana", "Bo"], Date.now())]);
  const [{ player }] = (await admin(urls[0], "GET /ladder?name=ana")).body;
  for (const route of ["DELETE /matches/m1", `DELETE /ladder/${player}`]) {
    const answers = await Promise.all(urls.map((url) => admin(url, route)));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 404]);
  }
  expect((await admin(urls[1], "GET /matches")).body).toEqual([]);
  expect((await admin(urls[1], "GET /ladder")).body).toMatchObject([{ name: "Bo" }]);
  expect((await admin(urls[1], "GET /actions")).body).toMatchObject([{ id: 2 }, { id: 1 }]);
});

test("an announcement and a report cross from one node to the other", async () => {
  const [owner, other] = (await twoNodes()).urls;
  const { id } = await createSession(owner);
  const ana = await doorsOf(owner, id).join("Ana", { key: keyOf("Ana") });
  const bo = await doorsOf(other, id).join("Bo", { key: keyOf("Bo") });
  const { body } = await admin(owner, "POST /announcements", { text: "Soon", restartInSeconds: 60 });
  for (const socket of [ana, bo]) expect((await socket.next("announcement")).announcement.text).toBe("Soon");
  expect((await admin(other, "GET /announcements")).body).toEqual([body]);

  await ana.say({ type: "chat", text: "rude" });
  bo.send({ type: "report", seat: ana.me.id, id: "r" });
  await bo.next("receipt");
  const [report] = (await admin(other, "GET /reports")).body;
  expect(report).toMatchObject({ name: "Ana", at: expect.any(Number), chat: [{ text: "rude" }] });
  await admin(other, "POST /bans", { report: report.id, minutes: 5, byAddress: false });
  expect((await ana.next("error")).code).toBe("banned");
});
