// Runs SQLite on a thread of its own, so that a slow disk never holds up a tick.
// This file is JavaScript because a worker is started from its file, and Node 20 cannot run TypeScript.

import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";

/** @import { Opening, Reply, Request } from "./sqlite.ts" */

const MAX_CACHED_STATEMENTS = 64;

/** @type {Opening} */
const { file, lockFile, knownMigrations, access } = workerData;

/**
 * The system releases this lock however the process ends. It is on a file of its own, so backups can read the database.
 * @returns {Sqlite.Database}
 */
function lockFolder() {
  const lock = new Sqlite(lockFile, { timeout: 0 });
  lock.pragma("journal_mode = MEMORY");
  lock.exec("BEGIN EXCLUSIVE");
  return lock;
}

/**
 * Refuses a backup that was put back carelessly. SQLite would apply the old database's log to it, and so damage it.
 * @returns {void}
 */
function checkRestore() {
  try {
    accessSync(file, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw /** @type {{ code?: string }} */ (error).code === "EACCES"
      ? Object.assign(new Error(), { code: "NOT_WRITABLE" })
      : error;
  }
  if (!statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return;
  const header = Buffer.alloc(20);
  const descriptor = openSync(file, "r");
  readSync(descriptor, header);
  closeSync(descriptor);
  // This byte is 1 in a file that has never had a log, as a backup has not.
  if (header[18] === 1) throw Object.assign(new Error(), { code: "STALE_LOG" });
}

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
  if (access === "own" && existsSync(file)) checkRestore();
  if (existsSync(file)) inspect();
  const database = new Sqlite(file, { timeout: 1000 });
  database.pragma("journal_mode = WAL");
  // A result that has been shown as final must survive a power cut too.
  database.pragma("synchronous = FULL");
  // On macOS a plain sync stops at the drive's cache. Elsewhere this does nothing.
  database.pragma("fullfsync = ON");
  return database;
}

/** @returns {(request: Request) => Reply} */
function open() {
  const lock = access === "own" ? lockFolder() : null;
  const database = access === "read" ? new Sqlite(file, { readonly: true }) : openForWriting();
  /** @type {Map<string, Sqlite.Statement>} */
  const statements = new Map();
  return (request) => {
    if (request === "close") {
      database.close();
      lock?.close();
      return { rows: [] };
    }
    const { sql, parameters } = request;
    // SQLite rolls back by itself when the disk fills, and a second rollback would hide the real cause.
    if (sql === "rollback" && !database.inTransaction) return { rows: [] };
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
