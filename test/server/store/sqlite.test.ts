import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { createSession, fetchReplay, listMatches } from "../../../client/connection/index.ts";
import { openStore } from "../../../server/store/open.ts";
import { SqliteConnection } from "../../../server/store/sqlite-connection.js";
import { parseReplay } from "../../../shared/index.ts";
import { scratchFolder } from "../../support/cli.ts";
import { call, metric } from "../../support/http.ts";
import { runSql } from "../../support/sqlite.ts";
import { recordViews, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";
import { blockedNamesSuite } from "../admin/blocked-names-suite.ts";
import { storeSuite } from "./store-suite.ts";

describe("the store on SQLite", () => storeSuite(() => ({ data: scratchFolder() })));

describe("blocked names on SQLite", () => blockedNamesSuite(() => ({ data: scratchFolder() })));

test("a large database is checked for damage after the start", async () => {
  const data = scratchFolder();
  const file = join(data, "tilefray.db");
  await (await table({}, { data })).close();
  runSql(file, "insert into chunks values ('ABCDEF', 'm', 1, '[]', zeroblob(6000000))");
  const lines = [];
  const sound = await stoppedClockServer({ data, logger: pino({}, { write: (line) => lines.push(line) }) });
  await sound.clock.pass(2000);
  await until(() => lines.some((line) => line.includes("has no damage")));
  await sound.close();

  writeFileSync(file, readFileSync(file).fill(7, 4096 * 1000, 4096 * 1001));
  const { url, clock } = await stoppedClockServer({ data });
  expect((await call(url, "/healthz")).status).toBe(200);
  await clock.pass(2000);
  expect(await until(async () => (await call(url, "/healthz")).body.problems?.database)).toMatch(/is damaged; restore/);
});

describe("a folder that cannot be used is refused, and left untouched", () => {
  const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "hex")]);
  const changing = (statement) => (file) => runSql(file, statement);

  test.each([
    ["from a newer version", /newer Tilefray/, changing("insert into kysely_migration values ('999-next', '2099')")],
    ["from another program", /not a Tilefray database/, changing("drop table kysely_migration")],
    ["that is no database", /damaged/, (file) => writeFileSync(file, "shopping list\n".repeat(100))],
    ["cut short", /damaged/, (file) => writeFileSync(file, readFileSync(file).subarray(0, 20_000))],
    ["with a page overwritten", /damaged/, (file) => writeFileSync(file, readFileSync(file).fill(7, 20_480, 24_576))],
  ])("a database %s", async (_what, cause, spoil) => {
    const data = scratchFolder();
    await (await table({}, { data })).close();
    spoil(join(data, "tilefray.db"));
    const before = contentsOf(data);
    await expect(stoppedClockServer({ data })).rejects.toThrow(cause);
    expect(contentsOf(data)).toEqual(before);
  });

  test("a folder that another server is using", async () => {
    const { url, data } = await table({}, { data: scratchFolder() });
    await expect(stoppedClockServer({ data })).rejects.toThrow(/another server is using/);
    await createSession(url);
    expect((await call(url, "/healthz")).status).toBe(200);
  });
});

describe("while the store fails", () => {
  /** Every write of play is refused by the database itself, until the returned function is called. */
  async function breakStore(data) {
    // Waiting for the lock would block this thread, which the server needs in order to end its transaction.
    const database = new SqliteConnection(join(data, "tilefray.db"), { lockWaitMs: 0 });
    onTestFinished(() => database.close());
    const run = (sql) =>
      until(() => {
        try {
          database.exec(sql);
          return true;
        } catch (error) {
          if (error.code === "SQLITE_BUSY") return false;
          throw error;
        }
      });
    await run("create trigger full before insert on chunks begin select raise(rollback, 'the disk is full'); end");
    return () => run("drop trigger full");
  }

  async function playThroughOutage(limits) {
    const lines = [];
    const logger = pino({}, { write: (line) => lines.push(JSON.parse(line).msg) });
    const game = await table(
      { autoStart: true, bots: 8, durationTicks: 400 },
      { limits, logger, data: scratchFolder() },
    );
    const truth = recordViews(game.id);
    const viewer = await game.watch();
    const mend = await breakStore(game.data);
    await game.clock.pass(1000);
    await until(async () => (await call(game.url, "/healthz")).status === 503);
    await game.clock.pass(42_000);
    await until(() => viewer.session.phase === "finished");
    const during = { health: await call(game.url, "/healthz"), result: viewer.session.result };
    during.unsavedBytes = await metric(game.url, "store_unsaved_bytes");
    during.lagSeconds = await metric(game.url, "store_lag_seconds");
    await mend();
    await until(async () => {
      await game.clock.pass(500);
      return viewer.session.result.final && (await call(game.url, "/healthz")).status === 200;
    });
    const matches = await listMatches(game.url, game.id);
    const replay = parseReplay(await fetchReplay(game.url, matches[0].id)).value;
    return { lines, truth, viewer, during, matches, replay };
  }

  test("the match goes on, its result is provisional, and all of it is stored afterwards", async () => {
    const { lines, viewer, during, matches, replay } = await playThroughOutage({});
    expect(viewer.all("diff")).toHaveLength(400);
    expect(during.health).toMatchObject({ status: 503, body: { problems: { store: "the disk is full" } } });
    expect(during.result.final).toBe(false);
    expect(during.lagSeconds).toBeGreaterThan(40);
    expect(lines.filter((line) => line.startsWith("store"))).toEqual(["store is failing", "store works again"]);
    expect(matches).toMatchObject([{ complete: true }]);
    expect(replay.ticks).toHaveLength(401);
  });

  test("memory stays within its limit, and the replay is then marked incomplete", async () => {
    const { truth, during, matches, replay } = await playThroughOutage({ maxUnsavedBytes: 32_000 });
    expect(during.unsavedBytes).toBeLessThanOrEqual(32_000);
    expect(matches).toMatchObject([{ complete: false }]);
    expect(replay.ticks.length).toBeLessThan(401);
    expect(replay.ticks.at(-1)).toBe(400);
    for (const tick of replay.ticks.filter(Boolean)) expect(replay.at(tick).view).toEqual(truth.get(tick));
  });

  test("stopping says that play was not saved", async () => {
    const { data, clock, close } = await table({ autoStart: true }, { data: scratchFolder() });
    await breakStore(data);
    await clock.pass(200);
    await expect(close()).rejects.toThrow(/not saved/);
  });
});

test("every commit is synced to the disk, through the drive's cache on macOS", async () => {
  const store = await openStore(scratchFolder());
  onTestFinished(() => store.close());
  const { rows } = await sql`select * from pragma_synchronous, pragma_fullfsync`.execute(store.database);
  expect(rows).toEqual([{ synchronous: 2, fullfsync: 1 }]);
});
