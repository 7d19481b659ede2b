import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../../server/store/open.ts";
import { SqliteConnection } from "../../../server/store/sqlite-connection.js";
import { scratchFolder } from "../../support/cli.ts";
import { inMemory, runSql } from "../../support/sqlite.ts";

const failingWith = (code) => expect.objectContaining({ code });

function fileWith(statements) {
  const file = join(scratchFolder(), "test.db");
  runSql(file, statements);
  return file;
}

function connect(file, options) {
  const connection = new SqliteConnection(file, options);
  onTestFinished(() => connection.close());
  return connection;
}

test("dates, fractions, text and bytes come back as they were stored", () => {
  const connection = inMemory("create table kept (date integer, mu real, name text, frames blob, none blob, unset)");
  const row = {
    date: Number.MAX_SAFE_INTEGER,
    mu: 25 / 3,
    name: "Žofie 🦊",
    frames: Uint8Array.of(9, 0, 255, 0, 9).subarray(1, 4),
    none: new Uint8Array(),
    unset: undefined,
  };
  connection.query("insert into kept values (?, ?, ?, ?, ?, ?)", Object.values(row));
  expect(connection.query("select * from kept")).toEqual([{ ...row, unset: null }]);
});

test("a row's dependants are deleted with it", () => {
  const connection = inMemory(`
    create table parents (id integer primary key); insert into parents values (1);
    create table children (id references parents on delete cascade); insert into children values (1)`);
  connection.query("delete from parents");
  expect(connection.query("select * from children")).toEqual([]);
});

test.each(["", "returning id"])("a lock and a full disk are told apart in an insert %s", (ending) => {
  const file = fileWith("create table notes (id, body)");
  const [holder, writer] = [connect(file), connect(file, { lockWaitMs: 0 })];
  const insert = () => writer.query(`insert into notes values (1, zeroblob(100000)) ${ending}`);
  holder.exec("begin immediate");
  expect(insert).toThrow(failingWith("SQLITE_BUSY"));
  holder.exec("rollback");
  writer.exec("pragma max_page_count = 4");
  expect(insert).toThrow(failingWith("SQLITE_FULL"));
});

test("damage is recognised while rows are read", () => {
  const file = fileWith("create table notes as select 1 as id");
  writeFileSync(file, readFileSync(file).fill(7, 4096));
  expect(() => connect(file).query("select * from notes")).toThrow(failingWith("SQLITE_CORRUPT"));
});

test("a read-only connection changes nothing, and makes no file", () => {
  const file = fileWith("create table notes (id)");
  expect(() => connect(file, { readOnly: true }).exec("drop table notes")).toThrow(/readonly/);
  expect(() => connect(`${file}.missing`, { readOnly: true })).toThrow(/unable to open/);
  expect(readdirSync(dirname(file))).toEqual(["test.db"]);
});

test("a store that is closed leaves all its data in the one file, with no log beside it", async () => {
  const data = scratchFolder();
  await (await openStore(data)).close();
  const store = await openStore(data);
  await sql`create table notes as select 1 as id`.execute(store.database);
  await store.close();
  expect(readdirSync(data).filter((name) => name.startsWith("tilefray.db"))).toEqual(["tilefray.db"]);
  expect(connect(join(data, "tilefray.db")).column("id", "notes")).toEqual([1]);
});
