// Tests run the product as compiled JavaScript that Node itself loads. Under vitest's own loader every use of an import
// is a call to a getter, which slows the rules severalfold, and Node 20 cannot start a worker from TypeScript.

import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const FOLDERS = ["shared", "server", "client/connection"];

/** Laid out like dist/, one folder below package.json, where the server expects to be. */
export const TEST_BUILD = `${ROOT}.test-build`;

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
 * For the tests that start `tilefray` as a process: finding and loading hundreds of modules would take most of each
 * one's time. The cluster and package suites run the real build.
 */
function bundleCommand() {
  return build({
    ...FOR_NODE,
    entryPoints: ["server/cli/main.ts", "server/**/*-worker.*"],
    entryNames: "[name]",
    outdir: `${TEST_BUILD}/command`,
    splitting: true,
    minifyWhitespace: true,
    lineLimit: 200,
    // These are native, seldom loaded, or ask for their own file's name.
    external: ["better-sqlite3", "pg", "redis", "pino-pretty", "write-file-atomic"],
    // CommonJS libraries ask for Node's own modules by `require`.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  });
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
  const compile = () => Promise.all([compileModules(), bundleCommand()]);
  project.onTestsRerun(compile);
  await compile();
}
