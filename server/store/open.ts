import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { migrate } from "./migrations.ts";
import type { Access, Database } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";
import { Store } from "./store.ts";

const HOUR_MS = 3_600_000;

/** PostgreSQL's client is loaded only for those who use it. */
async function openDatabase(folder: string, databaseUrl: string | undefined, access: Access): Promise<Database> {
  if (databaseUrl === undefined) return openSqlite(folder, access);
  return (await import("./postgres.ts")).openPostgres(databaseUrl);
}

/** For a server: the database is made if it is missing, and brought up to date. */
export async function openStore(folder: string, databaseUrl: string | undefined, hasLadder = true): Promise<Store> {
  const database = await openDatabase(folder, databaseUrl, "own");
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

/** Removes whatever has expired now, and every hour. */
export function expireHourly(store: Store, { clock, limits, log }: Context): Cancel {
  const expire = (): void => {
    const before = clock.date() - limits.keepDays * 24 * HOUR_MS;
    const removals = [
      store.expireMatches(before),
      store.expireFaults(before),
      store.ladder.expireForgotten(clock.date()),
      store.transfers.expire(clock.date()),
      store.daily.expire(clock.date(), before),
    ];
    Promise.all(removals).catch((error: unknown) => log.warn({ err: error }, "old matches could not be removed"));
  };
  expire();
  return every(clock, HOUR_MS, expire);
}
