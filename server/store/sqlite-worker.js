// Runs SQLite on a thread of its own, so that a slow disk never holds up a tick.
// This file is JavaScript because a worker is started from its file, and Node 20 cannot run TypeScript.

import { existsSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { SqliteConnection } from "./sqlite-connection.js";

/** @import { Opening, Reply, Request } from "./sqlite.ts" */

const CACHE_KB = 16_000;
/** The log would otherwise stay as large as the largest write. */
const MAX_IDLE_LOG_BYTES = 8 * 1024 * 1024;

/**
 * Looks an existing database over without changing it.
 * @param {Opening} opening
 * @returns {void}
 */
function inspect({ file, knownMigrations, checksWhole }) {
  // Closing a writable connection would fold a leftover log into the file; a read-only one would leave a new log behind.
  const database = new SqliteConnection(file, { readOnly: existsSync(`${file}-wal`) });
  try {
    if (checksWhole) database.requireSound();
    const tables = database.column("name", "sqlite_master where type = 'table'");
    if (tables.length === 0) return;
    if (!tables.includes("kysely_migration")) throw Object.assign(new Error(), { code: "FOREIGN" });
    const migrations = database.column("name", "kysely_migration").map(String);
    const unknown = migrations.find((name) => !knownMigrations.includes(name));
    if (unknown) throw Object.assign(new Error(unknown), { code: "NEWER" });
  } finally {
    database.close();
  }
}

/**
 * @param {Opening} opening
 * @returns {SqliteConnection}
 */
function openForWriting(opening) {
  inspect(opening);
  const database = new SqliteConnection(opening.file, { lockWaitMs: 1000 });
  // This lets pruning return room to the disk. Only an empty database can be told so; disk-space.ts rebuilds older ones.
  if (database.column("page_count", "pragma_page_count")[0] === 0) database.exec("pragma auto_vacuum = INCREMENTAL");
  database.exec("pragma journal_mode = WAL");
  database.exec(`pragma journal_size_limit = ${MAX_IDLE_LOG_BYTES}`);
  database.exec(`pragma cache_size = -${CACHE_KB}`);
  // A result that has been shown as final must survive a power cut too.
  database.exec("pragma synchronous = FULL");
  // On macOS a plain sync stops at the drive's cache. Elsewhere this does nothing.
  database.exec("pragma fullfsync = ON");
  // The first read makes the log's file, which the folder is about to watch.
  database.exec("pragma schema_version");
  return database;
}

/**
 * @param {Opening} opening
 * @returns {(request: Request) => Reply}
 */
function open(opening) {
  const { file, access } = opening;
  const database = access === "read" ? new SqliteConnection(file, { readOnly: true }) : openForWriting(opening);
  return (request) => {
    if (request === "close") {
      // The files are closed for good when this thread ends, which follows at once.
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
    return { rows: database.query(sql, parameters) };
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

parentPort?.once("message", (opening) => {
  answer(() => {
    const run = open(opening);
    parentPort?.on("message", (request) => answer(() => run(request)));
    return { rows: [] };
  });
});
