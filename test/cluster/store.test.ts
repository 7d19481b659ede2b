import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { MIGRATION_NAMES } from "../../server/store/migrations.ts";
import { openStore } from "../../server/store/open.ts";
import { blockedNamesSuite } from "../server/admin/blocked-names-suite.ts";
import { storeSuite } from "../server/store/store-suite.ts";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { busyPlayer, expectOneWholeHistory } from "../support/history.ts";
import { call } from "../support/http.ts";
import { freePort, launchServer } from "../support/process.ts";
import { until } from "../support/wait.ts";
import { BUILT_TILEFRAY, playsOn } from "./nodes.ts";
import { query, startPostgres } from "./services.ts";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
beforeEach(() => postgres.up());
afterAll(() => postgres.stop());

describe("the store on PostgreSQL", () => storeSuite(async () => ({ databaseUrl: await postgres.newDatabase() })));

describe("blocked names on PostgreSQL", () =>
  blockedNamesSuite(async () => ({ databaseUrl: await postgres.newDatabase() })));

async function storesOn(url, count) {
  const stores = await Promise.all(Array.from({ length: count }, () => openStore("", url)));
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  return stores;
}

test("nodes that start together migrate once", async () => {
  const url = await postgres.newDatabase();
  await storesOn(url, 8);
  expect(await query(url, "select name from kysely_migration")).toHaveLength(MIGRATION_NAMES.length);
});

test("a lease lapses by the database's clock, and of many rivals exactly one gets each session", async () => {
  const [owner, ...rivals] = await storesOn(await postgres.newDatabase(), 5);
  const nothing = { summary: "{}", checkpoint: "{}", chunks: [], results: [], ended: false, isPublic: true };
  const writes = Array.from({ length: 40 }, (_, index) => ({ id: `S${index}`, epoch: 1, isNew: true, ...nothing }));
  await owner.write(writes);
  expect(await rivals[0].claimLapsed(40)).toEqual([]);
  const claimed = [];
  await until(
    async () => claimed.push(...(await Promise.all(rivals.map((rival) => rival.claimLapsed(7)))).flat()) >= 40,
  );
  expect(claimed.map(({ id, epoch }) => `${id}@${epoch}`).sort()).toEqual(writes.map(({ id }) => `${id}@2`).sort());
  expect(await owner.renewLeases()).toEqual([]);
  expect((await owner.write(writes)).size).toBe(40);
});

test("with --database-url alone, a node plays on through an outage, and comes back from a kill", async () => {
  const args = ["--port", await freePort(), "--database-url", await postgres.newDatabase()];
  let server = await launchServer(BUILT_TILEFRAY, args);
  onTestFinished(() => server.stop());
  const { url } = server;
  const { id } = await createSession(url, { autoStart: true, durationTicks: 120 });
  const player = await busyPlayer(url, id, { name: "Ana" });
  onTestFinished(() => player.close());
  await postgres.down();
  await playsOn([player], 45);
  expect((await call(url, "/healthz")).body.problems).toHaveProperty("store");
  await postgres.up();
  await until(async () => (await call(url, "/healthz")).status === 200);
  await server.stop("SIGKILL");
  server = await launchServer(BUILT_TILEFRAY, args);
  await until(() => player.session.result?.final);
  await expectOneWholeHistory(url, id, [player]);
});

test("a Redis that cannot be reached at the start gets one line", async () => {
  const args = ["--database-url", await postgres.newDatabase(), "--redis-url", `redis://127.0.0.1:${await freePort()}`];
  expect(await runTilefray(args)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: cannot reach Redis.*\n$/),
  });
});

test("without the flags, neither client library is loaded", async () => {
  const report = `process.on("exit", () => console.log(Object.keys(require.cache).join("\\n"), "That is all."))`;
  const probe = `data:text/javascript,import { createRequire } from "node:module"; const require = createRequire("/"); ${report}`;
  const loadedWith = async (...args) => {
    const server = await launchServer(["--import", probe, ...BUILT_TILEFRAY], ["--port", 0, ...args]);
    await server.stop("SIGTERM");
    await until(() => server.output.includes("That is all."));
    return ["/node_modules/pg/", "/node_modules/@redis/"].map((library) => server.output.includes(library));
  };
  expect(await loadedWith("--data", scratchFolder())).toEqual([false, false]);
  expect(await loadedWith("--database-url", await postgres.newDatabase())).toEqual([true, false]);
});
