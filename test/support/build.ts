import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** One folder below package.json, where the server expects to be. */
export const TEST_BUILD = `${ROOT}.test-build`;

async function bundle() {
  await build({
    absWorkingDir: ROOT,
    // Workers are started from their own files, which are the server's only JavaScript.
    entryPoints: ["server/cli/main.ts", "server/**/*.js"],
    entryNames: "[name]",
    outdir: TEST_BUILD,
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    lineLimit: 200,
    format: "esm",
    platform: "node",
    // These are native, seldom loaded, or ask for their own file's name.
    external: ["better-sqlite3", "pg", "redis", "pino-pretty", "write-file-atomic"],
    // CommonJS libraries ask for Node's own modules by `require`.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  });
}

/**
 * Bundles `tilefray` once a run, for the tests that start it as a process: finding and loading hundreds of modules
 * would take most of each one's time. The cluster and package suites run the real build.
 */
export function setup(project) {
  project.onTestsRerun(bundle);
  return bundle();
}
