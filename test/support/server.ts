import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Thread } from "../../server/pool/thread.ts";
import { startServerWith } from "../../server/start.ts";

/** Starting a thread takes longer than most tests do, so one outlives their servers. */
const thread = Object.assign(new Thread(), { close: async () => {} });

/** A real server in this process, on a free port, with a data folder of its own unless one is given. */
export async function startTestServer(options = {}) {
  const data = options.data ?? mkdtempSync(join(tmpdir(), "tilefray-"));
  const server = await startServerWith(thread, { port: 0, ...options, data });
  return {
    url: server.url,
    data,
    async close() {
      await server.close();
      if (!options.data) rmSync(data, { recursive: true, force: true });
    },
  };
}
