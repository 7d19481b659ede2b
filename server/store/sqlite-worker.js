// Runs SQLite on a thread of its own, so that a slow disk never holds up a tick.
// This file is JavaScript because a worker is started from its file, and Node 20 cannot run TypeScript.

import { existsSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";

/** @import { Opening, Reply, Request } from "./sqlite.ts" */

const MAX_CACHED_STATEMENTS = 64;
/** The log would otherwise stay as large as the largest write. */
const MAX_IDLE_LOG_BYTES = 8 * 1024 * 1024;

/** @type {Opening} */
const { file, knownMigrations, access } = workerData;

/**
 * Looks an existing database over without changing it.
 * @returns {void}
 */
function inspect() {
  // Closing a writable connection would fold a leftover log into the file; a read-only one would leave a new log behind.
  const database = new Sqlite(file, { readonly: existsSync(`${file}-wal`) });
  try {
    const verdict = String(database.pragma("quick_check(1)", { simple: true }));
    if (verdict !== "ok") throw Object.assign(new Error(verdict), { code: "SQLITE_CORRUPT" });
    const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
    if (tables.length === 0) return;
    if (!tables.includes("kysely_migration")) throw Object.assign(new Error(), { code: "FOREIGN" });
    const migrations = database.prepare("SELECT name FROM kysely_migration").pluck().all().map(String);
    const unknown = migrations.find((name) => !knownMigrations.includes(name));
    if (unknown) throw Object.assign(new Error(unknown), { code: "NEWER" });
  } finally {
    database.close();
  }
}

/** @returns {Sqlite.Database} */
function openForWriting() {
  inspect();
  const database = new Sqlite(file, { timeout: 1000 });
  // This lets pruning return room to the disk. Only an empty database can be told so; shrink.ts rebuilds older ones.
  if (database.pragma("page_count", { simple: true }) === 0) database.pragma("auto_vacuum = INCREMENTAL");
  database.pragma("journal_mode = WAL");
  database.pragma(`journal_size_limit = ${MAX_IDLE_LOG_BYTES}`);
  // A result that has been shown as final must survive a power cut too.
  database.pragma("synchronous = FULL");
  // On macOS a plain sync stops at the drive's cache. Elsewhere this does nothing.
  database.pragma("fullfsync = ON");
  // The first read makes the log's file, which the folder is about to watch.
  database.pragma("schema_version");
  return database;
}

/** @returns {(request: Request) => Reply} */
function open() {
  const database = access === "read" ? new Sqlite(file, { readonly: true }) : openForWriting();
  /** @type {Map<string, Sqlite.Statement>} */
  const statements = new Map();
  return (request) => {
    if (request === "close") {
      database.close();
      return { rows: [] };
    }
    const { sql, parameters } = request;
    // SQLite rolls back by itself when the disk fills, and a second rollback would hide the real cause.
    if (sql === "rollback" && !database.inTransaction) return { rows: [] };
    // As a prepared statement it would stop after one page.
    if (sql.startsWith("pragma incremental_vacuum")) {
      database.exec(sql);
      return { rows: [] };
    }
    if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    if (statement.reader) return { rows: statement.all(parameters) };
    statement.run(parameters);
    return { rows: [] };
  };
}

/**
 * @param {() => Reply} work
 * @returns {void}
 */
function answer(work) {
  try {
    parentPort?.postMessage(work());
  } catch (error) {
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    parentPort?.postMessage({ error: { message, code } });
  }
}

answer(() => {
  const run = open();
  parentPort?.on("message", (request) => answer(() => run(request)));
  return { rows: [] };
});
