import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { UserError } from "../../shared/errors.ts";
import { explain, refusesTls, urlsToTry } from "./postgres-url.ts";
import type { Database, Migrating, Tables } from "./schema.ts";

/** A frozen node must not keep its row locks past its lease, or nobody could take its sessions over. */
const IDLE_IN_TRANSACTION_MS = 2000;
/** PgBouncer refuses the setting when a connection opens, and may give each transaction another connection. */
const BEGIN = `begin; set local idle_in_transaction_session_timeout = ${IDLE_IN_TRANSACTION_MS}`;
/** The one that Kysely's migrator takes, and so a node of the first release too. */
const MIGRATION_LOCK = 3853314791062309107n;
const QUERY_TIMEOUT_MS = 10_000;
/** With the one for leases, a node has 8. */
const CONNECTIONS = 7;

export async function openPostgres(url: string): Promise<Database> {
  const { kysely, url: working } = await reach(urlsToTry(url, process.env.PGSSLMODE));
  return {
    kysely,
    leasing: connectTo(working, 1),
    whileMigrating: (work) => kysely.connection().execute((connection) => whileMigrating(connection, work)),
    place: "the PostgreSQL database",
    bytesType: "bytea",
    nowMs: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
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
    application_name: "tilefray",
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
