import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../dist/server/index.js";

/** A server from dist/, for scripts that run outside vitest: its workers cannot start from the source. */
export function startBuiltServer(options = {}) {
  const data = mkdtempSync(join(tmpdir(), "tilefray-"));
  process.once("exit", () => rmSync(data, { recursive: true, force: true }));
  return startServer({ port: 0, ...options, data });
}
