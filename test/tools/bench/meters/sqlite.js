import { join } from "node:path";
import { SqliteConnection } from "../../../../dist/server/store/sqlite-connection.js";
import { diskBytesOf } from "./proc.js";

/** Well under the time between two of the server's writes, so that each version of a row is seen. */
const LOOK_EVERY_MS = 200;

const REWRITTEN_ROWS = `
  SELECT 'checkpoint ' || session_id AS key, state AS content FROM checkpoints
  UNION ALL SELECT 'summary ' || session_id, summary FROM summaries`;
const CHUNKS = "SELECT count(*) AS count, total(octet_length(commands) + length(frames)) AS bytes FROM chunks";

/** SQLite keeps no count that another process could read, so this watches the rows themselves. */
export function sqliteMeter(data, pid) {
  const database = new SqliteConnection(join(data, "tilefray.db"), { readOnly: true });
  const contents = new Map();
  const rewritten = { rows: 0, bytes: 0 };
  function look() {
    for (const { key, content } of database.query(REWRITTEN_ROWS)) {
      if (contents.get(key) === content) continue;
      contents.set(key, content);
      rewritten.rows++;
      rewritten.bytes += Buffer.byteLength(content);
    }
  }
  const timer = setInterval(look, LOOK_EVERY_MS);
  return {
    read() {
      look();
      // While a match runs, its chunks are only ever added to.
      const [{ count, bytes }] = database.query(CHUNKS);
      return { rows: count + rewritten.rows, rowBytes: bytes + rewritten.bytes, diskBytes: diskBytesOf(pid) };
    },
    close() {
      clearInterval(timer);
      database.close();
    },
  };
}
