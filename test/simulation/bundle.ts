import { mkdir, readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import writeFileAtomic from "write-file-atomic";

const FOLDER = "node_modules/.cache/simulation";

const standIn = (name) => resolve(`test/simulation/stand-ins/${name}.ts`);

/** All that is not the real thing: what touches a network, and what draws lots. */
const PACKAGES = { redis: standIn("redis"), ws: standIn("ws"), nanoid: standIn("nanoid") };
const FILES = {
  [resolve("server/store/postgres.ts")]: standIn("postgres"),
  [resolve("server/http/app.ts")]: standIn("app"),
};

/**
 * Builds the simulation round the real server and client library, and resolves to its `simulate`.
 * A sabotage replaces one piece of the product's source, to show that the checks notice.
 */
export async function loadSimulation(sabotage = null) {
  const { outputFiles } = await build({
    entryPoints: ["test/simulation/simulate.ts"],
    write: false,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    alias: PACKAGES,
    inject: [standIn("globals")],
    plugins: [{ name: "simulation", setup: (builder) => replaceParts(builder, sabotage) }],
  });
  // Named by its content, so that a process loads it once, and other processes never see half of it.
  const [{ text, hash }] = outputFiles;
  const file = resolve(FOLDER, `${Buffer.from(hash, "base64").toString("hex")}.mjs`);
  await mkdir(FOLDER, { recursive: true });
  await writeFileAtomic(file, text, { fsync: false });
  return (await import(pathToFileURL(file).href)).simulate;
}

function replaceParts(builder, sabotage) {
  builder.onResolve({ filter: /(postgres|app)\.ts$/ }, ({ resolveDir, path }) => ({
    path: FILES[resolve(resolveDir, path)],
  }));
  if (!sabotage) return;
  const { file, from, to } = sabotage;
  builder.onLoad({ filter: new RegExp(`${file}$`) }, async ({ path }) => {
    const source = await readFile(path, "utf8");
    if (!source.includes(from)) throw new Error(`${file} no longer holds: ${from}`);
    return { contents: source.replace(from, to), loader: "ts" };
  });
}
