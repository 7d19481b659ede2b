import { stat } from "node:fs/promises";
import { sql } from "kysely";
import { freeBytesIn } from "./disk-space.ts";
import type { Database } from "./schema.ts";
import { folderOf } from "./sqlite.ts";

export interface DiskUse {
  databaseBytes: number | null;
  freeBytes: number | null;
}

/** It reads no table, so it takes no longer as the database grows. PostgreSQL does not tell how full its disk is. */
export async function diskUseOf(database: Database): Promise<DiskUse> {
  const folder = folderOf(database);
  if (!folder) {
    if (!database.sizeBytes) return { databaseBytes: null, freeBytes: null };
    const query = sql<{ bytes: string }>`select ${database.sizeBytes} as bytes`;
    return { databaseBytes: Number((await query.execute(database.kysely)).rows[0]?.bytes), freeBytes: null };
  }
  const [file, log, free] = await Promise.all([
    stat(folder.file),
    stat(`${folder.file}-wal`).catch(() => null),
    freeBytesIn(folder.path),
  ]);
  return { databaseBytes: file.size + (log?.size ?? 0), freeBytes: Number.isFinite(free) ? free : null };
}
