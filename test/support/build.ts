// Tests run the product as compiled JavaScript that Node itself loads. Under vitest's own loader every use of an import
// is a call to a getter, which slows the rules severalfold, and Node 20 cannot start a worker from TypeScript.

import { copyFileSync, rmSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchServer } from "./process.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const FOLDERS = ["shared", "server", "client/connection", "client/terminal"];

/** Laid out like dist/, one folder below package.json, where the server expects to be. */
const TEST_BUILD = `${ROOT}.test-build`;
const COMMAND = `${TEST_BUILD}/command`;

/** The arguments with which Node runs `tilefray`, as bundled from today's source, in any folder. */
export const TILEFRAY = [`${COMMAND}/main.cjs`];

const FOR_NODE = { absWorkingDir: ROOT, bundle: true, format: "esm", platform: "node", target: "node20" };

const compiledName = (path) => path.replace(/\.ts$/, ".js");

function compileModules() {
  const keepImports = ({ kind, path }) =>
    kind === "entry-point" ? null : { path: compiledName(path), external: true };
  return build({
    ...FOR_NODE,
    entryPoints: [...FOLDERS.map((folder) => `${folder}/**/*.ts`), "server/**/*.js"],
    outdir: TEST_BUILD,
    outbase: ".",
    sourcemap: true,
    plugins: [{ name: "one file a module", setup: (plugin) => plugin.onResolve({ filter: /./ }, keepImports) }],
  });
}

/**
 * For the tests that start `tilefray` as a process: finding, loading and compiling hundreds of modules would take most
 * of each one's time. The cluster and package suites run the real build.
 */
async function bundleCommand() {
  const bundled = {
    ...FOR_NODE,
    minifyWhitespace: true,
    lineLimit: 200,
    // These are seldom loaded, or ask for their own file's name.
    external: ["pg", "redis", "pino-pretty", "write-file-atomic", "tinypool"],
  };
  await Promise.all([
    build({
      ...bundled,
      entryPoints: ["server/cli/main.ts"],
      outfile: `${COMMAND}/bundle.js`,
      // Node 20 caches the code of scripts only.
      format: "cjs",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "importMetaUrl" },
    }),
    build({
      ...bundled,
      entryPoints: ["server/**/*-worker.*"],
      entryNames: "[name]",
      outdir: COMMAND,
      // CommonJS libraries ask for Node's own modules by `require`.
      banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    }),
  ]);
  copyFileSync(new URL("launcher.cjs", import.meta.url), TILEFRAY[0]);
  // The first run fills the cache. The tuned transport changes V8's flags, and a cache is tied to those.
  const first = await launchServer(TILEFRAY, ["--port", 0, "--data", `${COMMAND}/data`, "--transport", "ws"]);
  await first.stop("SIGTERM");
}

/**
 * The vite plugin that leads a test's imports of the source to the compiled modules. An import that ends in `?source`
 * is left to vitest, so that what it imports can be mocked.
 */
export const compiledProduct = {
  name: "compiled product",
  enforce: "pre" as const,
  resolveId(specifier, importer) {
    if (!importer || !specifier.startsWith(".") || specifier.endsWith("?source")) return null;
    const source = relative(ROOT, resolve(dirname(importer), specifier));
    return FOLDERS.some((folder) => source.startsWith(`${folder}/`)) ? `${TEST_BUILD}/${compiledName(source)}` : null;
  },
};

export async function setup(project) {
  const compile = () => {
    rmSync(TEST_BUILD, { recursive: true, force: true });
    return Promise.all([compileModules(), bundleCommand()]);
  };
  project.onTestsRerun(compile);
  // For suites that run side by side, or one would take the build from under another.
  if (!process.env.KEEP_TEST_BUILD) await compile();
}
