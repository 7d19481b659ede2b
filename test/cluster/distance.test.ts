import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { openStore } from "../../server/store/open.ts";
import { writeOfMatch } from "../server/ladder/support.ts";
import { chunkOf, writeOf } from "../server/store/writes.ts";
import { table } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { distant } from "./distant-postgres.ts";
import { query } from "./services.ts";
import { useServices } from "./use-services.ts";

const services = useServices();

async function open(url) {
  const store = await openStore("", url);
  onTestFinished(() => store.close());
  return store;
}

async function distantDatabase() {
  const url = await services.postgres.newDatabase();
  await (await openStore("", url)).close();
  return { url, proxy: await distant(url) };
}

/** A transaction that has done one thing, and stays open until the returned function is called. */
async function midway(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`begin; ${statement}`);
  return () => client.query("commit");
}

/** Resolves once this many statements wait for locks. */
const blocked = (url, count) =>
  until(async () => (await query(url, "select 1 from pg_locks where not granted")).length === count);

/** Everything changes that can, and every second session ends. */
function busyWrites(prefix, count) {
  return Array.from({ length: count }, (_, index) => {
    const id = `${prefix}${index}`;
    const changes = { chunks: [chunkOf(id, 1)], guard: {}, blobs: new Map([[id, "map"]]), ended: index % 2 === 1 };
    return { ...writeOfMatch(id, [`Ana of ${id}`, "Bo"]), ...changes };
  });
}

test("a write takes as many round trips for 100 sessions as for 2", async () => {
  const { proxy } = await distantDatabase();
  const store = await open(proxy.url);
  const roundTripsFor = async (writes) => {
    const before = proxy.roundTrips;
    expect(await store.write(writes)).toEqual(new Set());
    return proxy.roundTrips - before;
  };
  expect(await roundTripsFor(busyWrites("B", 100))).toBe(await roundTripsFor(busyWrites("A", 2)));
  expect(await store.ladder.entryOf("Bo")).toMatchObject({ matches: 102 });
  const playing = (id) => writeOf(id, { checkpoint: "{}", chunks: [chunkOf(id, 2)] });
  expect(await roundTripsFor(Array.from({ length: 50 }, (_, index) => playing(`B${2 * index}`)))).toBe(6);
});

test("while a write holds its locks and reads fill the pool, a renewal takes one round trip, and a claim gets nothing", async () => {
  const { url, proxy } = await distantDatabase();
  const [store, rival] = [await open(proxy.url), await open(url)];
  const writes = busyWrites("A", 100);
  await store.write(writes.map(({ id }) => writeOf(id, { isNew: true })));
  await store.renewLeases();
  await query(url, "update sessions set lease_until = 0");
  const finish = await midway(url, "lock table players");
  const written = store.write(writes);
  await blocked(url, 1);
  const read = Promise.all(Array.from({ length: 6 }, () => store.ladder.best(1)));
  await blocked(url, 7);

  expect(await rival.claimLapsed(100)).toEqual([]);
  const before = proxy.roundTrips;
  expect(await store.renewLeases()).toHaveLength(50);
  expect(proxy.roundTrips - before).toBe(1);
  await finish();
  expect(await written).toEqual(new Set());
  await read;
});

test("a write that meets a claim under way waits for it, and is refused", async () => {
  const url = await services.postgres.newDatabase();
  const store = await open(url);
  await store.write([writeOf("A", { isNew: true, checkpoint: "old" })]);
  const finish = await midway(url, "update sessions set owner = 'rival', epoch = 2");
  const refused = store.write([writeOf("A", { checkpoint: "stale" })]);
  await blocked(url, 1);
  await finish();
  expect([await refused, await store.checkpointOf("A")]).toEqual([new Set(["A"]), "old"]);
});

test("shortening a node's leases waits for no lock, and does not undo a later renewal", async () => {
  const url = await services.postgres.newDatabase();
  const [store, rival] = [await open(url), await open(url)];
  await store.write(["A", "B", "C"].map((id) => writeOf(id, { isNew: true })));
  const inAnHour = "lease_until = lease_until + 3600000";
  await query(url, `update sessions set ${inAnHour}`);
  const [holding] = await rival.holdings();
  await query(url, `update sessions set ${inAnHour} where id = 'A'`);
  const finish = await midway(url, `update sessions set ${inAnHour} where id = 'B'`);
  await rival.shortenLeases(holding, -1000);
  await finish();
  expect(await rival.claimLapsed(3)).toEqual([{ id: "C", epoch: 2 }]);
});

test("no match pauses while the changes of 100 sessions take longer to write than a lease lasts", async () => {
  const { url: direct, proxy } = await distantDatabase();
  const place = { databaseUrl: proxy.url, redisUrl: services.redis.url };
  const { url, watch, clock } = await table({ autoStart: true }, place);
  const viewer = await watch();
  const request = { autoStart: true, bots: 0, durationTicks: 5 };
  await Promise.all(Array.from({ length: 100 }, () => createSession(url, request)));
  const play = () => clock.pass(200).then(() => until(() => proxy.isQuiet));

  const { held, release } = proxy.hold("commit");
  let turns = 0;
  for (; held.length === 0; turns++) await play();
  for (const last = turns + 20; turns < last; turns++) await play();
  await viewer.say();
  expect(viewer.all("diff")).toHaveLength(2 * turns);
  release();
  await until(async () => (await play().then(() => query(direct, "select id from matches"))).length === 100);
});
