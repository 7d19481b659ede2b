// SQLite's use of the disk. It needs room even to open a database or to delete from it, so on a full disk a reserve is
// spent, or a copy is pruned elsewhere. And after pruning, the room of the deleted rows is given back.

import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdtemp, open, rm, statfs, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Kysely, sql } from "kysely";
import type { Logger } from "pino";
import { causeOf, UserError } from "../../shared/errors.ts";
import { DATABASE_NAME, type DataFolder, OWNER_ONLY, sizeOf } from "./data-folder.ts";
import type { Tables } from "./schema.ts";

/** A quarter of the database, within these bounds. The upper is twice what SQLite's log usually holds. */
const RESERVE_BYTES = { least: 256 * 1024, most: 8 * 1024 * 1024 };
/** Enough for SQLite's shared memory, and for a few small writes. */
const WORKING_BYTES = 128 * 1024;
/** Up to this size, reading all of a database takes a few milliseconds. */
const SMALL_BYTES = 4 * 1024 * 1024;

export async function isSmall(file: string): Promise<boolean> {
  return (await sizeOf(file)) <= SMALL_BYTES;
}

/** Prunes a copy of the database, which is in the folder that it is given. */
export interface Rescue {
  log: Logger;
  prune(folder: string): Promise<void>;
}

const reserveIn = (folder: DataFolder): string => join(folder.path, "tilefray.reserve");

/** A file system that does not say is taken to have room. */
export async function freeBytesIn(path: string): Promise<number> {
  const disk = await statfs(path).catch(() => null);
  return disk?.blocks ? disk.bavail * disk.bsize : Infinity;
}

/** Keeps a file that does nothing but hold room for `spendReserve`. */
export async function keepReserve(folder: DataFolder): Promise<void> {
  const [held, free] = [await sizeOf(reserveIn(folder)), await freeBytesIn(folder.path)];
  const wanted = Math.min(RESERVE_BYTES.most, Math.max(RESERVE_BYTES.least, (await bytesIn(folder.path)) / 4));
  const bytes = Math.floor(Math.min(wanted, 0.75 * (held + free)));
  if (held >= 0.8 * bytes && held <= 1.25 * wanted) return;
  // Zeros would take no room on a disk that compresses.
  await writeFile(reserveIn(folder), randomBytes(bytes), { mode: OWNER_ONLY });
}

/** Gives the reserve's room to SQLite, if the disk is nearly full. */
export async function spendReserve(folder: DataFolder): Promise<void> {
  if ((await freeBytesIn(folder.path)) < RESERVE_BYTES.most) await rm(reserveIn(folder), { force: true });
}

/**
 * Called before the database is opened. If the reserve is missing, as after an upgrade, or is too small, a copy of the
 * database is pruned in the folder for temporary files, and then takes its place.
 */
export async function makeRoomToOpen(folder: DataFolder, rescue?: Rescue): Promise<void> {
  await spendReserve(folder);
  const needed = WORKING_BYTES + (await sizeOf(`${folder.file}-wal`));
  if (!rescue || folder.isNew || (await freeBytesIn(folder.path)) >= needed) return;
  const bytes = await bytesIn(folder.path);
  // Rebuilding a database takes its size twice more.
  if ((await freeBytesIn(tmpdir())) < 3 * bytes + RESERVE_BYTES.most) return;
  const scratch = await mkdtemp(join(tmpdir(), "tilefray-rescue-"));
  const copy = join(scratch, DATABASE_NAME);
  rescue.log.warn({ copy }, "the disk is full, so a copy of the database is pruned, and put back if it is smaller");
  try {
    for (const suffix of ["", "-wal"]) {
      if (existsSync(folder.file + suffix)) await copyFile(folder.file + suffix, copy + suffix);
    }
    await rescue.prune(scratch);
    if (existsSync(`${copy}-wal`)) throw new Error("the copy was not closed whole");
  } catch (error) {
    rescue.log.warn({ err: error }, "the copy could not be pruned");
    return rm(scratch, { recursive: true });
  }
  if ((await sizeOf(copy)) < bytes) await putBack(copy, folder.file);
  await rm(scratch, { recursive: true });
}

/** There is no room for both, so for a moment the copy is the only whole database. */
async function putBack(copy: string, file: string): Promise<void> {
  try {
    await sync(copy);
    // Emptied first: the old file without its log would look whole, and lack the latest play.
    await writeFile(file, "A pruned copy of this database was being put back. The log says where that copy is.\n");
    for (const suffix of ["-wal", "-shm"]) await rm(file + suffix, { force: true });
    await copyFile(copy, file);
    await sync(file);
  } catch (error) {
    throw new UserError(
      `cannot put the pruned database back: ${causeOf(error)}; free some room, and copy ${copy} to ${file}`,
    );
  }
}

export async function sync(path: string, flags = "r+"): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** The database with its log. */
async function bytesIn(folder: string): Promise<number> {
  const file = join(folder, DATABASE_NAME);
  return (await sizeOf(file)) + (await sizeOf(`${file}-wal`));
}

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

/**
 * Whether a start should wait for pruning. On a full disk only that can make room for the sessions' first write, and a
 * rebuild would hold that write up. A small database is pruned in no time.
 */
export async function isPrunedFirst(database: Kysely<Tables>, folder: DataFolder): Promise<boolean> {
  if ((await isSmall(folder.file)) || (await freeBytesIn(folder.path)) < 4 * RESERVE_BYTES.most) return true;
  return (await pagesOf(database)).auto_vacuum !== INCREMENTAL;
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
