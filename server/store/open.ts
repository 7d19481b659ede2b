import type { Context } from "../context.ts";
import type { Rescue } from "./disk-space.ts";
import { migrate } from "./migrations.ts";
import { Pruning } from "./pruning.ts";
import type { Access, Database } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";
import { Store } from "./store.ts";

/** PostgreSQL's client is loaded only for those who use it. */
async function openDatabase(
  folder: string,
  databaseUrl: string | undefined,
  access: Access,
  rescue?: Rescue,
): Promise<Database> {
  if (databaseUrl === undefined) return openSqlite(folder, access, rescue);
  return (await import("./postgres.ts")).openPostgres(databaseUrl);
}

/** For a server: the database is made if it is missing, and brought up to date. */
export async function openStore(
  folder: string,
  databaseUrl: string | undefined,
  hasLadder = true,
  context?: Context,
): Promise<Store> {
  const database = await openDatabase(folder, databaseUrl, "own", context && rescueBy(context));
  const store = new Store(database, hasLadder);
  try {
    await migrate(database);
  } catch (error) {
    await store.close();
    throw error;
  }
  return store;
}

/** For looking at a database as it is, while its server may be running. */
export async function openStoreToRead(folder: string, databaseUrl: string | undefined): Promise<Store> {
  return new Store(await openDatabase(folder, databaseUrl, "read"), true);
}

/** For a small change to a database as it is, while its server may be running. */
export async function openStoreToEdit(folder: string, databaseUrl: string | undefined): Promise<Store> {
  return new Store(await openDatabase(folder, databaseUrl, "edit"), true);
}

/** For a start on a full disk. */
function rescueBy(context: Context): Rescue {
  return {
    log: context.log,
    async prune(folder) {
      const copy = await openStore(folder, undefined);
      await new Pruning(copy, context).prune(true).finally(() => copy.close());
    },
  };
}
