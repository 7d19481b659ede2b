import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { causeOf, UserError } from "../errors.ts";
import type { Database, Tables } from "./schema.ts";

/** A frozen node must not keep its row locks past its lease, or nobody could take its sessions over. */
const IDLE_IN_TRANSACTION_MS = 2000;
const QUERY_TIMEOUT_MS = 10_000;
/** With the one for leases, a node has 8. */
const CONNECTIONS = 7;

export async function openPostgres(url: string): Promise<Database> {
  const kysely = connectTo(url, CONNECTIONS);
  try {
    await sql`select 1`.execute(kysely);
  } catch (error) {
    await kysely.destroy();
    throw new UserError(`cannot reach PostgreSQL: ${causeOf(error)}`);
  }
  return {
    kysely,
    leasing: connectTo(url, 1),
    place: "the PostgreSQL database",
    bytesType: "bytea",
    nowMs: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
    isShared: true,
  };
}

function connectTo(url: string, connections: number): Kysely<Tables> {
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    application_name: "tilefray",
    connectionTimeoutMillis: 2000,
    query_timeout: QUERY_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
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
        return client.query(text, values).catch((error: Error) => {
          failure = error;
          throw error;
        });
      };
      // Kysely also types a query by cursor, which we never make.
      return { query, release: () => client.release(failure) } as unknown as PostgresPoolClient;
    },
  };
}
