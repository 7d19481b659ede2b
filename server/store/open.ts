import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { openSqlite } from "./sqlite.ts";
import { Store } from "./store.ts";

const HOUR_MS = 3_600_000;

/** PostgreSQL's client is loaded only for those who use it. */
export async function openStore(folder: string, databaseUrl: string | undefined): Promise<Store> {
  if (databaseUrl === undefined) return Store.open(await openSqlite(folder));
  const { openPostgres } = await import("./postgres.ts");
  return Store.open(await openPostgres(databaseUrl));
}

/** Removes old matches now, and every hour. */
export function expireMatchesHourly(store: Store, { clock, limits, log }: Context): Cancel {
  const expire = (): void => {
    store
      .expireMatches(clock.date() - limits.keepDays * 24 * HOUR_MS)
      .catch((error: unknown) => log.warn({ err: error }, "old matches could not be removed"));
  };
  expire();
  return every(clock, HOUR_MS, expire);
}
