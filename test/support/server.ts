import { Thread } from "../../server/pool/thread.ts";
import { startServerWith } from "../../server/start.ts";
import { migrate } from "../../server/store/migrations.ts";
import { openStore } from "../../server/store/open.ts";
import { sqliteDatabase } from "../../server/store/sqlite.ts";
import { Store } from "../../server/store/store.ts";
import { ADMIN_TOKEN } from "./admin.ts";
import { dumpOf, inMemory, kyselyOn } from "./sqlite.ts";

/** Starting a thread takes longer than most tests do, so one outlives their servers. */
const thread = Object.assign(new Thread(), { close: async () => {} });

const databaseOn = (connection) => sqliteDatabase(kyselyOn(connection), "memory");

const migrated = inMemory();
await migrate(databaseOn(migrated));
const emptyTables = dumpOf(migrated);

/** The same SQLite and the same queries, without a file or a thread. */
async function openStoreInMemory(_folder, _url, hasLadder = true) {
  return new Store(databaseOn(inMemory(emptyTables)), hasLadder);
}

/** A real server in this process, on a free port. Its database is in memory, unless it is given a place for one. */
export async function startTestServer(options = {}) {
  const hasPlace = options.data !== undefined || options.databaseUrl !== undefined;
  const threads = { thread, openStore: hasPlace ? openStore : openStoreInMemory };
  const { url, close, openTunnelPort } = await startServerWith(threads, {
    port: 0,
    adminToken: ADMIN_TOKEN,
    ...options,
  });
  return { url, data: options.data, close, openTunnelPort };
}
