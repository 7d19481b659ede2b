import { existsSync, rmSync } from "node:fs";
import { lstat, rename, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { sql } from "kysely";
import { nanoid } from "nanoid";
import { causeOf, codeOf, UserError } from "../../shared/errors.ts";
import { OWNER_ONLY } from "./data-folder.ts";
import { sync } from "./disk-space.ts";
import type { Database } from "./schema.ts";
import { isDamage, openSqlite } from "./sqlite.ts";

/**
 * Copies the database in a folder, as of one instant, to a file that must not exist yet. The copy gets that name only
 * when it is whole and on the disk. Resolves to its size in bytes.
 */
export async function backUp(folder: string, file: string, interrupted: AbortSignal): Promise<number> {
  const database = await openSqlite(folder, "read");
  const draft = resolve(`${file}.${nanoid(6)}.partial`);
  const discard = (): void => {
    for (const path of [draft, `${draft}-journal`]) if (existsSync(path)) rmSync(path);
  };
  interrupted.addEventListener("abort", discard);
  try {
    await requireOurs(database);
    await requireFree(file);
    await writeFile(draft, "", { flag: "wx", mode: OWNER_ONLY });
    // SQLite's backup call starts again whenever the server writes. This reads one snapshot, and blocks no writer.
    await sql`vacuum into ${draft}`.execute(database.kysely);
    await sync(draft);
    await requireFree(file);
    await rename(draft, file);
    // Windows, and some network drives, cannot sync a folder.
    await sync(dirname(file), "r").catch(() => {});
    return (await stat(file)).size;
  } catch (error) {
    discard();
    if (error instanceof UserError) throw error;
    if (isDamage(error)) throw new UserError(`the database ${database.place} is damaged, so no backup was made`);
    const cause = codeOf(error) === "SQLITE_FULL" ? "the disk is full" : causeOf(error);
    throw new UserError(`cannot write ${file}: ${cause}`);
  } finally {
    await database.kysely.destroy();
  }
}

async function requireOurs({ kysely, place }: Database): Promise<void> {
  const { rows } = await sql`select 1 from sqlite_master where name = 'matches_by_session'`
    .execute(kysely)
    .catch((error) => {
      throw isDamage(error) ? error : new UserError(`cannot read ${place}: ${causeOf(error)}`);
    });
  if (rows.length === 0) throw new UserError(`${place} is not a Tilefray database; name another folder with --data`);
}

async function requireFree(file: string): Promise<void> {
  if (!(await lstat(file).catch(() => null))) return;
  const isFolder = (await stat(file).catch(() => null))?.isDirectory();
  throw new UserError(`${file} ${isFolder ? "is a folder" : "already exists"}; name a new file for the backup`);
}
