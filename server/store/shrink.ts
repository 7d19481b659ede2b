import { type Kysely, sql } from "kysely";
import type { Logger } from "pino";
import type { DataFolder } from "./data-folder.ts";
import { freeBytesIn } from "./full-disk.ts";
import type { Tables } from "./schema.ts";

/** A step needs as much room as it returns. So the first is small, for a full disk, and none holds up a write for long. */
const PAGES_PER_STEP = { first: 8, most: 1024 };
/** A rebuild holds up every write. Up to this size it takes a few seconds. */
const QUICK_REBUILD_BYTES = 256 * 1024 * 1024;
const INCREMENTAL = 2;

interface Pages {
  auto_vacuum: number;
  page_size: number;
  page_count: number;
  freelist_count: number;
}

async function pagesOf(database: Kysely<Tables>): Promise<Pages> {
  const query = sql<Pages>`select * from pragma_auto_vacuum, pragma_page_size, pragma_page_count, pragma_freelist_count`;
  return (await query.execute(database)).rows[0] as Pages;
}

/** Returns the room of deleted rows to the disk. SQLite would keep it for later ones. */
export async function shrink(database: Kysely<Tables>): Promise<void> {
  const { auto_vacuum: mode, freelist_count: unused } = await pagesOf(database);
  if (mode !== INCREMENTAL || unused === 0) return;
  let step = PAGES_PER_STEP.first;
  for (let left = unused; left > 0; step = Math.min(2 * step, PAGES_PER_STEP.most)) {
    await sql`pragma wal_checkpoint(passive)`.execute(database);
    await sql`pragma incremental_vacuum(${sql.lit(step)})`.execute(database);
    left -= step;
  }
  await sql`pragma wal_checkpoint(truncate)`.execute(database);
}

/**
 * A database of an earlier release cannot shrink until it has been rebuilt once. A large one waits for a start at
 * which a quarter of it is unused, and any waits until the disk has room for the work.
 */
export async function rebuildIfDue(
  database: Kysely<Tables>,
  folder: DataFolder,
  isStarting: boolean,
  log: Logger,
): Promise<void> {
  const {
    auto_vacuum: mode,
    page_size: pageBytes,
    page_count: pages,
    freelist_count: unused,
  } = await pagesOf(database);
  if (mode === INCREMENTAL) return;
  const bytes = (pages - unused) * pageBytes;
  const isDue = bytes <= QUICK_REBUILD_BYTES || (isStarting && unused >= pages / 4);
  if (!isDue || (await freeBytesIn(folder.path)) < 2 * bytes) return;
  log.info({ bytes }, "rebuilding the database once, so that it can return room to the disk");
  await sql`pragma auto_vacuum = incremental`.execute(database);
  try {
    await sql`vacuum`.execute(database);
  } finally {
    await sql`pragma wal_checkpoint(truncate)`.execute(database);
  }
}
