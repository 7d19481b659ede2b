// Bundles the `tilefray` command with the libraries that a server loads at its start. Finding and reading their
// thousand files one by one took half of that start. `tilefray/server` is not bundled.

import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "vite";

/** Threads and processes are started by a file's name, from beside the code that starts them. */
const STARTED_BY_NAME = readdirSync("server", { recursive: true, encoding: "utf8" })
  .filter((file) => /-(worker|process)\.[jt]s$/.test(file))
  .map((file) => [basename(file).slice(0, -3), `server/${file}`]);

/** These are seldom loaded, or look for files of their own. */
const LOADED_APART = ["open", "pg", "pino-pretty", "redis", "tinypool", "write-file-atomic"];
/** Fastify asks for these only for JSON Schemas and for `inject`. The server uses neither, but would parse them all. */
const NEVER_LOADED = ["@fastify/ajv-compiler", "@fastify/fast-json-stringify-compiler", "light-my-request"];

export default defineConfig({
  ssr: { noExternal: true, external: [...LOADED_APART, ...NEVER_LOADED] },
  // The same decoders, without the tables of East Asian encodings that no file of ours may be in.
  resolve: { alias: { "@exodus/bytes/encoding-browser.js": "@exodus/bytes/encoding-lite.js" } },
  // Otherwise each of the 6,000 look-alike letters that names are compared by becomes an export.
  json: { namedExports: false },
  build: {
    ssr: true,
    target: "node20",
    // The folder already has the compiler's files. Of those, only main.js is replaced.
    emptyOutDir: false,
    license: { fileName: "bundled-licences.md" },
    // For `node --enable-source-maps`, and for the benchmark's profile.
    sourcemap: true,
    rolldownOptions: {
      input: { main: "server/cli/main.ts", ...Object.fromEntries(STARTED_BY_NAME) },
      output: {
        chunkFileNames: "[name]-[hash].js",
        comments: false,
        // One other character would have V8 hold and scan a whole file at two bytes a character.
        charset: "ascii",
        sourcemapExcludeSources: true,
      },
    },
  },
});
