import { existsSync } from "node:fs";
import { join } from "node:path";
import staticFiles from "@fastify/static";
import type { FastifyInstance } from "fastify";
import type { Context } from "../context.ts";
import { BROWSER_FOLDER } from "../package.ts";

/** The build names each file here by a hash of its contents. */
const HASHED_FOLDER = join(BROWSER_FOLDER, "assets/");

/** Serves the page. The build has left a brotli and a gzip copy beside each text file, so nothing is compressed here. */
export async function addPageFiles(app: FastifyInstance, { log }: Context): Promise<void> {
  if (!existsSync(BROWSER_FOLDER)) return log.warn("the browser client is not built; run: npm run build");
  await app.register(staticFiles, {
    root: BROWSER_FOLDER,
    preCompressed: true,
    cacheControl: false,
    // Both go by size and date. Every version's index.html has one size, and some packagers give all files one date.
    etag: false,
    lastModified: false,
    setHeaders(response, path) {
      const isHashed = path.startsWith(HASHED_FOLDER);
      response.setHeader("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
      response.setHeader("vary", "accept-encoding");
    },
  });
}
