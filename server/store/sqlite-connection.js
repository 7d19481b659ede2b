// The one file that knows the SQLite driver. That driver carries its binaries, so installing needs no compiler.
// This file is JavaScript because sqlite-worker.js imports it.

import { createRequire } from "node:module";

/** @import { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite" */

const MAX_CACHED_STATEMENTS = 64;

/** The failures that callers tell apart. The driver gives no number for one that comes while rows are read. */
const FAILURES = [
  { code: "SQLITE_BUSY", number: 5, message: "database is locked" },
  { code: "SQLITE_CORRUPT", number: 11, message: "database disk image is malformed" },
  { code: "SQLITE_FULL", number: 13, message: "database or disk is full" },
  { code: "SQLITE_NOTADB", number: 26, message: "file is not a database" },
  { code: "SQLITE_IOERR_SHMSIZE", number: 4874, message: null },
];

/**
 * Runs a call to the driver, and gives its error the `code` that SQLite's own manual uses.
 * @template Result
 * @param {() => Result} call
 * @returns {Result}
 */
function withErrorCodes(call) {
  try {
    return call();
  } catch (caught) {
    const error = /** @type {Error & { code?: string, errcode?: number }} */ (caught);
    const { errcode = 0, message } = error;
    // The low byte is the kind of failure, and the rest is detail.
    const known = FAILURES.find((one) => [errcode, errcode & 0xff].includes(one.number) || one.message === message);
    if (known) error.code = known.code;
    throw error;
  }
}

/** A connection to a database. Every call blocks its thread. */
export class SqliteConnection {
  /** @type {DatabaseSyncInstance} */
  database;
  /** @type {Map<string, { statement: StatementSyncInstance, hasRows: boolean }>} */
  #statements = new Map();

  /**
   * @param {string} file
   * @param {{ readOnly?: boolean, lockWaitMs?: number }} [options]
   */
  constructor(file, { readOnly = false, lockWaitMs = 5000 } = {}) {
    // Loaded only now, so that PostgreSQL and the other commands work on a machine that the driver has no binary for.
    const { DatabaseSync } = createRequire(import.meta.url)("@photostructure/sqlite");
    const options = { readOnly, timeout: lockWaitMs, enableForeignKeyConstraints: true };
    this.database = withErrorCodes(() => new DatabaseSync(file, options));
  }

  /** @returns {boolean} */
  get inTransaction() {
    return this.database.isTransaction;
  }

  /**
   * Runs statements that have no parameters, and drops their rows.
   * @param {string} sql
   * @returns {void}
   */
  exec(sql) {
    withErrorCodes(() => this.database.exec(sql));
  }

  /**
   * Runs one statement and returns its rows. The driver frees a prepared statement only when it is collected or its
   * thread ends, and until then `close` leaves the files open. Use `column` on a connection that must close at once.
   * @param {string} sql
   * @param {readonly unknown[]} [parameters]
   * @returns {unknown[]}
   */
  query(sql, parameters = []) {
    return withErrorCodes(() => {
      const { statement, hasRows } = this.#prepare(sql);
      // The driver refuses `undefined`, which PostgreSQL's takes as null.
      const values = parameters.map((value) => value ?? null);
      try {
        if (hasRows) return statement.all(...values);
        statement.run(...values);
        return [];
      } finally {
        // A statement keeps a copy of its last values, which adds up to hundreds of MB under load. This replaces
        // them, and runs nothing.
        statement.iterate(...values.fill(null));
      }
    });
  }

  /**
   * The values of one column, read without a prepared statement.
   * @param {string} name
   * @param {string} from The rest of the query, after the word `from`.
   * @returns {unknown[]}
   */
  column(name, from) {
    /** @type {unknown[]} */
    const values = [];
    this.database.function("collect", (/** @type {unknown} */ value) => values.push(value));
    this.exec(`select collect(${name}) from ${from}`);
    return values;
  }

  /**
   * Reads the whole file, and throws if it is damaged.
   * @returns {void}
   */
  requireSound() {
    const verdict = String(this.column("quick_check", "pragma_quick_check limit 1")[0]);
    if (verdict !== "ok") throw Object.assign(new Error(verdict), { code: "SQLITE_CORRUPT" });
  }

  /** @returns {void} */
  close() {
    this.#statements.clear();
    this.database.close();
  }

  /**
   * @param {string} sql
   * @returns {{ statement: StatementSyncInstance, hasRows: boolean }}
   */
  #prepare(sql) {
    const cached = this.#statements.get(sql);
    if (cached) return cached;
    if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
    const statement = this.database.prepare(sql);
    const prepared = { statement, hasRows: statement.columns().length > 0 };
    this.#statements.set(sql, prepared);
    return prepared;
  }
}
