import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:tls";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { listSessions } from "../../client/connection/index.ts";
import { MIGRATION_NAMES } from "../../server/store/migrations.ts";
import { openStore } from "../../server/store/open.ts";
import { contest, movesOf } from "../server/ladder/support.ts";
import { doorsOf, stoppedClockServer, table } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { query, startPgBouncer, startPostgres } from "./services.ts";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres({ tls: true });
});
afterAll(() => postgres.stop());

/** Opens the store as a server would, and asks it one thing. */
async function askThrough(url, statement = "select 1") {
  const store = await openStore("", url);
  const { rows } = await sql
    .raw(statement)
    .execute(store.database)
    .finally(() => store.close());
  return rows[0];
}

async function expectSeatToOutliveServer(databaseUrl) {
  const { id, join, close } = await table({}, { databaseUrl });
  const { welcome } = await join("Ana");
  await close();
  const next = await stoppedClockServer({ databaseUrl });
  expect((await doorsOf(next.url, id).resume(welcome.token)).welcome).toEqual(welcome);
  return next;
}

async function bouncerTo(direct, poolMode) {
  const bouncer = await startPgBouncer(direct, poolMode);
  onTestFinished(() => bouncer.stop());
  return bouncer.url;
}

test.each(["session", "transaction"])(
  "behind PgBouncer with %s pooling, nodes migrate together, and a match is played and rated",
  async (poolMode) => {
    const direct = await postgres.newDatabase();
    const url = await bouncerTo(direct, poolMode);
    const stores = await Promise.all(Array.from({ length: 6 }, () => openStore("", url)));
    expect(await query(direct, "select name from kysely_migration")).toHaveLength(MIGRATION_NAMES.length);
    expect(await query(direct, "select 1 from pg_locks where locktype = 'advisory'")).toEqual([]);
    // What frees a frozen node's locks holds in each of its transactions, and is left on no connection.
    const timeoutIn = async (database) =>
      Object.values((await sql`show idle_in_transaction_session_timeout`.execute(database)).rows[0]);
    const [{ database }] = stores;
    expect([await database.transaction().execute(timeoutIn), await timeoutIn(database)]).toEqual([["2s"], ["0"]]);
    await Promise.all(stores.map((store) => store.close()));

    const server = await expectSeatToOutliveServer(url);
    const match = await contest(server, ["Ana", "Bo"]);
    await match.lead(match.players[0]);
    await match.finish();
    expect(await movesOf(server.url, "Ana", "Bo")).toEqual(["up", "down"]);
  },
);

test("what PgBouncer cannot pass on gets its cure, and prefer does without the TLS that it lacks", async () => {
  const url = await bouncerTo(await postgres.newDatabase(), "transaction");
  await expect(askThrough(`${url}?options=-c search_path=game`)).rejects.toThrow(/options.*ALTER ROLE/);
  await expect(askThrough(`${url}?sslmode=require`)).rejects.toThrow(/does not support SSL.*sslmode=disable/);
  await expectSeatToOutliveServer(`${url}?sslmode=prefer`);
});

describe("with a self-signed certificate for localhost", () => {
  let databaseUrl;
  beforeAll(async () => {
    databaseUrl = await postgres.newDatabase();
  });
  const isEncrypted = async (url) =>
    (await askThrough(url, "select ssl from pg_stat_ssl where pid = pg_backend_pid()")).ssl;
  const urlOf = (place) =>
    databaseUrl.replace("127.0.0.1", place.split("?")[0]) +
    place.replace(/^[^?]*/, "").replace("CERT", postgres.certificate);

  test("a server works with sslmode=require", () => expectSeatToOutliveServer(`${databaseUrl}?sslmode=require`));

  test.each([
    "127.0.0.1",
    "127.0.0.1?application_name=game",
    "127.0.0.1?sslmode=require",
    "127.0.0.1?sslmode=prefer",
    "127.0.0.1?sslmode=no-verify",
    "127.0.0.1?sslmode=verify-ca&sslrootcert=CERT",
    "localhost?sslmode=verify-full&sslrootcert=CERT",
  ])("%s is encrypted", async (place) => {
    expect(await isEncrypted(urlOf(place))).toBe(true);
  });

  test.each([
    ["localhost?sslmode=verify-full", /self-signed certificate; add sslrootcert=FILE.*sslmode=require/],
    ["localhost?sslmode=require&sslrootcert=system", /self-signed certificate/],
    ["127.0.0.1?sslmode=verify-full&sslrootcert=CERT", /use a host name that is in the certificate/],
    ["127.0.0.1?sslrootcert=CERT", /use a host name that is in the certificate/],
    ["localhost?sslmode=verify-ca", /sslrootcert/],
    ["localhost?sslmode=verify-full&sslrootcert=CERT.old", /server.crt.old: no such file/],
    ["localhost?sslmode=required", /sslmode must be/],
  ])("%s is refused, with what to change", async (place, cure) => {
    await expect(askThrough(urlOf(place))).rejects.toThrow(cure);
  });

  test("without sslmode, a user whom the server admits only in plain text still gets in", async () => {
    const url = await postgres.newDatabase();
    const [{ hba_file: file }] = await query(url, "show hba_file");
    writeFileSync(file, `hostssl ${new URL(url).pathname.slice(1)} all all reject\n${readFileSync(file)}`);
    await query(url, "select pg_reload_conf()");
    await until(async () => !(await isEncrypted(url)));
  });

  test("PGSSLMODE means the same, and the URL overrules it", async () => {
    vi.stubEnv("PGSSLMODE", "require");
    onTestFinished(() => vi.unstubAllEnvs());
    expect([await isEncrypted(databaseUrl), await isEncrypted(`${databaseUrl}?sslmode=disable`)]).toEqual([
      true,
      false,
    ]);
  });
});

test("rediss:// names the server in its handshake, unless it is given as an address", async () => {
  const names = [];
  const SNICallback = (name, answer) => {
    names.push(name);
    answer(new Error("There is no certificate."));
  };
  const redis = createServer({ SNICallback }).listen(0, "localhost");
  await once(redis, "listening");
  onTestFinished(() => redis.close());
  const databaseUrl = await postgres.newDatabase();
  for (const host of ["localhost", "127.0.0.1"]) {
    const redisUrl = `rediss://${host}:${redis.address().port}`;
    await expect(stoppedClockServer({ databaseUrl, redisUrl })).rejects.toThrow(/cannot reach Redis/);
  }
  expect(names).toEqual(["localhost"]);
});

describe("beside other schemas", () => {
  const othersIn = (schema) => `
    create table ${schema}.kysely_migration (name text primary key, timestamp text);
    create table ${schema}.kysely_migration_lock (id text primary key, is_locked integer);
    insert into ${schema}.kysely_migration values ('001-shop', '2020-01-01T00:00:00.000Z')`;
  const searching = (url, path) => `${url}?options=${encodeURIComponent(`-c search_path=${path}`)}`;

  test("another program's migrations are left alone, and so is a second Tilefray", async () => {
    const url = await postgres.newDatabase();
    await query(url, `create schema shop; create schema second; ${othersIn("shop")}`);
    await expectSeatToOutliveServer(url);
    const second = await stoppedClockServer({ databaseUrl: searching(url, "second,shop") });
    expect(await listSessions(second.url)).toEqual([]);
    expect(await query(url, "select name from shop.kysely_migration")).toEqual([{ name: "001-shop" }]);
  });

  test("a schema that is later put first on the search path does not hide the tables", async () => {
    const url = await postgres.newDatabase();
    await askThrough(url);
    await query(url, "create schema tilefray");
    await askThrough(url);
    expect(await query(url, "select 1 from pg_tables where schemaname = 'tilefray'")).toEqual([]);
  });

  test.each([
    ["migrations", othersIn("public")],
    ["tables", "create table sessions (cookie text)"],
  ])("another program's %s in the same schema are refused, with the cure", async (_what, setUp) => {
    const url = await postgres.newDatabase();
    await query(url, setUp);
    await expect(askThrough(url)).rejects.toThrow(/another program's tables.*database of its own/);
    await expect(askThrough(searching(url, "missing"))).rejects.toThrow(/no schema on the search_path/);
  });
});
