import { createRequire } from "node:module";
import { join } from "node:path";
import type * as Sqlite from "@photostructure/sqlite";
import { causeOf, UserError } from "../../../shared/errors.ts";

/**
 * Keeps other contests out of a folder until the returned function is called. Node has no file locks, and SQLite does.
 * The system lets go of one when its process dies, so `kill -9` leaves nothing to clear up.
 */
export function lockFolder(folder: string): () => void {
  // It looks for its binary beside itself, so it must stay out of the command's bundle.
  const { DatabaseSync } = createRequire(import.meta.url)("@photostructure/sqlite") as typeof Sqlite;
  const database = new DatabaseSync(join(folder, ".tilefray-lock"), { timeout: 0 });
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    database.close();
    if (!/locked|busy/i.test(causeOf(error))) throw error;
    throw new UserError(`another contest is running in ${folder}. Wait for it to end, or stop it`);
  }
  return () => database.close();
}
