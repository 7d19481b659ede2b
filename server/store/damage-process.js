// Reads a whole database, and prints "damaged" if it is. It is JavaScript because Node 20 cannot run TypeScript.

import { SqliteConnection } from "./sqlite-connection.js";

try {
  new SqliteConnection(String(process.argv[2]), { readOnly: true }).requireSound();
} catch (error) {
  const { code } = /** @type {{ code?: string }} */ (error);
  if (code !== "SQLITE_CORRUPT" && code !== "SQLITE_NOTADB") throw error;
  process.stdout.write("damaged");
}
