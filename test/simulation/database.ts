import { migrate } from "../../server/store/migrations.ts";
import { dumpOf, inMemory, kyselyOn } from "../support/sqlite.ts";
import { Actor } from "./timeline.ts";

/** As the real client asks of PostgreSQL. */
const IDLE_IN_TRANSACTION_MS = 2000;
const ROW_LOCKS = / for (update|no key update|key share)( skip locked)?/g;

export async function emptyDatabase() {
  const database = inMemory();
  await migrate({ kysely: kyselyOn(database), bytesType: "blob" });
  return dumpOf(database);
}

/**
 * Runs the server's own SQL on SQLite. A transaction has the whole database to itself, so row locks are left out:
 * test/cluster tries those on PostgreSQL.
 */
export class Database extends Actor {
  /** The connection that is in a transaction. */
  holder = null;
  waiting = [];
  /** What the triggers of `watch` have seen since the last commit. */
  changes = [];
  /** Each is called with the node that has committed, and what it changed. */
  commitListeners = [];
  cancelIdleWait = () => {};

  constructor(timeline, image) {
    super(timeline, "database");
    this.sqlite = inMemory(image);
    this.sqlite.exec("pragma temp_store = memory");
    this.sqlite.database.function("now_ms", () => this.date());
    this.sqlite.database.function("pg_advisory_xact_lock", (_lock) => null);
    this.sqlite.database.function("changed", (what, id) => void this.changes.push({ what, id }));
  }

  /** All that is stored, from which another `Database` can begin. */
  image() {
    return dumpOf(this.sqlite);
  }

  /** Has an event such as "insert on matches" reported as `what`, with the value of `id`. */
  watch(event, what, id, when = "true") {
    this.sqlite.exec(
      `create temp trigger "${what} by ${event}" after ${event} when ${when} begin select changed('${what}', ${id}); end`,
    );
  }

  all(text, ...parameters) {
    return this.sqlite.query(text.replace(ROW_LOCKS, ""), parameters);
  }

  ask(connection, query, reply) {
    if (connection.isClosed) reply(null);
    else if (this.holder && this.holder !== connection) this.waiting.push([connection, query, reply]);
    else reply(this.run(connection, query));
  }

  run(connection, { sql, parameters = [] }) {
    const { timeline } = this;
    let rows = [];
    try {
      rows = this.all(sql, ...parameters);
    } catch (error) {
      timeline.fail(`the database refused a statement: ${error.message}, in ${sql}`);
    }
    this.cancelIdleWait();
    if (this.sqlite.inTransaction) {
      this.holder = connection;
      this.cancelIdleWait = this.after(IDLE_IN_TRANSACTION_MS, () => this.disconnect(connection));
      return rows;
    }
    const changes = this.changes.splice(0);
    if (sql !== "rollback" && changes.length > 0) this.committed(connection.node, changes);
    this.holder = null;
    for (const request of this.waiting.splice(0)) this.ask(...request);
    return rows;
  }

  committed(node, changes) {
    this.timeline.trace(
      () => `${node.name} ${[...new Set(changes.map(({ what, id }) => `${what} ${id}`))].join(", ")}`,
    );
    for (const listener of this.commitListeners) listener(node, changes);
  }

  disconnect(connection) {
    connection.isClosed = true;
    if (this.holder === connection) this.run(connection, { sql: "rollback" });
  }
}
