import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../dist/server/index.js";

const scratch = mkdtempSync(join(tmpdir(), "tilefray-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A server from dist/, for scripts that run outside vitest: its workers cannot start from the source. */
export function startBuiltServer(options = {}) {
  return startServer({ port: 0, ...options, data: mkdtempSync(join(scratch, "data-")) });
}
