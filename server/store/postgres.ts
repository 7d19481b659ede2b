import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { UserError } from "../../shared/errors.ts";
import { explain, refusesTls, urlsToTry } from "./postgres-url.ts";
import type { Database, Migrating, Tables } from "./schema.ts";

/** A frozen node must not keep its row locks past its lease, or nobody could take its sessions over. */
const IDLE_IN_TRANSACTION_MS = 2000;
/** PgBouncer refuses the setting when a connection opens, and may give each transaction another connection. */
const BEGIN = `begin; set local idle_in_transaction_session_timeout = ${IDLE_IN_TRANSACTION_MS}`;
/** Nodes that start together take turns by this lock. The number is that of Kysely's own migrator. */
const MIGRATION_LOCK = 3853314791062309107n;
const QUERY_TIMEOUT_MS = 10_000;
/** With the one for leases, a node has 8. */
const CONNECTIONS = 7;
/**
 * The name of a node's connections. Raise its number whenever nodes could no longer work beside those of the last
 * release: when the tables, a stored session, the frames or the packets between nodes change.
 */
const NODE_FORMAT = "tilefray-4";
/** A node renews its leases more often than `quietMs`. One that is just stopping is given `waitMs` to go. */
const OTHER_NODES = { quietMs: 2000, waitMs: 3000, lookEveryMs: 250 };

export async function openPostgres(url: string): Promise<Database> {
  const { kysely, url: working } = await reach(urlsToTry(url, process.env.PGSSLMODE));
  return {
    kysely,
    leasing: connectTo(working, 1),
    async whileMigrating(work) {
      await requireOneFormat(kysely);
      await kysely.connection().execute((connection) => whileMigrating(connection, work));
    },
    place: "the PostgreSQL database",
    bytesType: "bytea",
    nowMs: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
    sizeBytes: sql`pg_database_size(current_database())`,
    isShared: true,
  };
}

async function reach(urls: readonly string[]): Promise<{ kysely: Kysely<Tables>; url: string }> {
  let failure: unknown;
  for (const url of urls) {
    const kysely = connectTo(url, CONNECTIONS);
    try {
      await sql`select 1`.execute(kysely);
      return { kysely, url };
    } catch (error) {
      await kysely.destroy();
      failure = error;
      if (!refusesTls(error)) break;
    }
  }
  throw new UserError(`cannot reach PostgreSQL: ${explain(failure)}`);
}

/** Checked before the migrations, which would break the other nodes. Those could not read this one's sessions either. */
async function requireOneFormat(database: Kysely<Tables>): Promise<void> {
  for (let waitedMs = 0; await hasOtherFormat(database); waitedMs += OTHER_NODES.lookEveryMs) {
    if (waitedMs >= OTHER_NODES.waitMs) {
      throw new UserError(
        "nodes of another Tilefray release are using this database; stop them all, and then start the new ones",
      );
    }
    await sleep(OTHER_NODES.lookEveryMs);
  }
}

/** Quiet connections do not count: a pooler keeps them open, under their old names, after their node has stopped. */
async function hasOtherFormat(database: Kysely<Tables>): Promise<boolean> {
  const { rows } = await sql`
    select 1 from pg_stat_activity
    where datname = current_database() and usename = current_user
      and application_name ~ '^tilefray(-[0-9]+)?$' and application_name <> ${NODE_FORMAT}
      and state_change > clock_timestamp() - ${sql.lit(OTHER_NODES.quietMs)} * interval '1 millisecond'`.execute(
    database,
  );
  return rows.length > 0;
}

/**
 * Kysely's own lock belongs to a connection, and a pooler keeps to one connection only within a transaction. So one
 * transaction goes round all that the migrator does.
 */
async function whileMigrating(connection: Kysely<Tables>, work: Migrating): Promise<void> {
  await sql`begin`.execute(connection);
  try {
    await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(connection);
    await work(connection, await ownSchemaOf(connection));
    await sql`commit`.execute(connection);
  } catch (error) {
    await sql`rollback`.execute(connection).catch(() => {});
    throw error;
  }
}

/** The schema on the search path that has Tilefray's tables, or else the one in which they will be made. */
async function ownSchemaOf(connection: Kysely<Tables>): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`
    select coalesce(
      (select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
        where pg_class.oid = to_regclass('matches_by_session')),
      current_schema()
    ) as name`.execute(connection);
  if (rows[0]?.name) return rows[0].name;
  throw new Error("no schema on the search_path exists; create it first");
}

function connectTo(url: string, connections: number): Kysely<Tables> {
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    application_name: NODE_FORMAT,
    connectionTimeoutMillis: 2000,
    query_timeout: QUERY_TIMEOUT_MS,
  });
  // A broken connection also fails its next query, which is where it is reported. Without a listener, Node would exit.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: discardingOnError(pool) }) });
}

/** After a timeout a connection may still be inside its transaction, so it must not be handed out again. */
function discardingOnError(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      let failure: Error | undefined;
      const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
        // Closing the connection rolls back, and failing again here keeps the first cause.
        if (failure) throw failure;
        return client.query(text === "begin" ? BEGIN : text, values).catch((error: Error) => {
          failure = error;
          throw error;
        });
      };
      // Kysely also types a query by cursor, which we never make.
      return { query, release: () => client.release(failure) } as unknown as PostgresPoolClient;
    },
  };
}
