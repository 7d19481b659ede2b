import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../dist/server/index.js";

const scratch = mkdtempSync(join(tmpdir(), "tilefray-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/**
 * A server from dist/, for scripts that run outside vitest: its workers cannot start from the source. Another
 * checkout's may be given as `start`.
 */
export function startBuiltServer(options = {}, start = startServer) {
  return start({ port: 0, ...options, data: mkdtempSync(join(scratch, "data-")) });
}
