import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { current, Wire } from "../timeline.ts";

/** As the real client is set up. */
const QUERY_TIMEOUT_MS = 10_000;

export async function openPostgres() {
  const node = current.timeline.actor;
  const driver = {
    async init() {},
    async destroy() {},
    acquireConnection: async () => new Connection(node),
    releaseConnection: async (connection) => connection.release(),
    beginTransaction: (connection) => connection.executeQuery({ sql: "begin" }),
    commitTransaction: (connection) => connection.executeQuery({ sql: "commit" }),
    rollbackTransaction: (connection) => connection.executeQuery({ sql: "rollback" }),
  };
  const dialect = {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
  return {
    kysely: new Kysely({ dialect }),
    // A run begins on a database that is up to date.
    async whileMigrating() {},
    place: "the simulated database",
    bytesType: "blob",
    nowMs: sql`now_ms()`,
    isShared: true,
  };
}

/** The network between a node and the database. After one error, a connection is not used again. */
class Connection {
  failure = null;
  /** Set by the database. */
  isClosed = false;

  constructor(node) {
    const { database } = node.cluster;
    Object.assign(this, { node, database, timeline: node.timeline, up: new Wire(database), down: new Wire(node) });
  }

  async executeQuery(query) {
    const { node, database, timeline } = this;
    if (this.failure) throw this.failure;
    if (query.sql === "begin") node.cluster.cue("begins", node);
    // Others wait for a transaction, so most of its statements take no time.
    const isInstant = database.holder === this && query.sql !== "commit" && timeline.chance(0.9);
    if (isInstant) return { rows: database.run(this, query) };
    let cancelTimeout;
    try {
      return await new Promise((resolve, reject) => {
        const fail = (why) => reject(new Error(why));
        cancelTimeout = node.after(QUERY_TIMEOUT_MS, () => fail("Query read timeout"));
        this.send(query, (rows) => (rows ? resolve({ rows }) : fail("Connection terminated")));
      });
    } catch (error) {
      this.failure = error;
      throw error;
    } finally {
      cancelTimeout();
    }
  }

  /** `answer` gets the rows, or null for an error. An error does not mean that the statement has had no effect. */
  send(query, answer) {
    const { node, database, timeline } = this;
    const ask = (reply, delayMs = node.delayMs("store")) =>
      this.up.send(() => database.ask(this, query, reply), delayMs);
    const reply = (rows) => this.down.send(() => answer(rows), node.delayMs("store"));
    if (node.suffers("store is down")) return reply(null);
    if (!node.suffers("store is flaky") || timeline.chance(0.7)) return ask(reply);
    const mishap = timeline.pick(["dropped", "unanswered", "late", "repeated"]);
    timeline.count(`statements ${mishap}`);
    timeline.trace(() => `a statement is ${mishap}: ${query.sql.slice(0, 40)}`);
    if (mishap === "dropped") reply(null);
    if (mishap === "unanswered") ask(() => reply(null));
    if (mishap === "late") {
      reply(null);
      ask(() => {}, timeline.between(10, 1500));
    }
    if (mishap === "repeated") {
      // Within a transaction, it is the `Writer` that repeats what had no answer.
      if (database.holder !== this && query.sql !== "begin") ask(() => {});
      ask(reply);
    }
  }

  release() {
    if (this.failure) this.up.send(() => this.database.disconnect(this));
  }
}
