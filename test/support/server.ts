import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../server/index.ts";

/** A real server in this process, on a free port, with a data folder of its own unless one is given. */
export async function startTestServer(options = {}) {
  const data = options.data ?? mkdtempSync(join(tmpdir(), "tilefray-"));
  const server = await startServer({ port: 0, ...options, data });
  return {
    url: server.url,
    data,
    async close() {
      await server.close();
      if (!options.data) rmSync(data, { recursive: true, force: true });
    },
  };
}
