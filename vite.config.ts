import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import svgpath from "svgpath";
import { defineConfig, type Plugin } from "vite";
import { DUNGEON_ICON_SOURCES, IMAGE_ICON_SOURCES, STAGE_ICON_SOURCES } from "./client/browser/art/icon-sources.ts";
import { translations } from "./client/translations/plugin.ts";

const GAME_SERVER = "http://127.0.0.1:8080";

/** Several objectives share these. As one script they compress better. */
const SMALL_SHARED_PARTS = /[\\/](stage[\\/]pointer|arena[\\/]notice|banner[\\/]banner|last-stand[\\/]lava)\.ts$/;
/** Every language but English fetches both. */
const FOR_OTHER_LANGUAGES = /[\\/](lib[\\/]from-english|content[\\/]summaries)\.ts$/;

/** Minifying and compressing are most of the build, which is no cause for a warning to whoever installs it. */
const NO_TIMINGS = { bundlerTimings: false };

type IconSources = Readonly<Record<string, string>>;

/** The outlines of the few icons that the page uses, out of a set of thousands. */
function outlinesOf(sources: IconSources): [name: string, path: string][] {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  return Object.entries(sources).map(([name, source]) => {
    const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[source]?.body ?? "")?.[1];
    if (!outline) throw new Error(`The icon set has no single path named "${source}".`);
    // An icon is 512 units wide, so no eye can see it rounded to fours, and that more than halves its size.
    return [
      name,
      svgpath(outline)
        .scale(1 / 4)
        .rel()
        .round(0)
        .scale(4)
        .toString(),
    ];
  });
}

/** Provides the module `id`: each icon's outline, by its name. */
function iconScript(id: string, sources: IconSources): Plugin {
  // Every number travels as a quarter of itself, which has fewer digits.
  const script = (): string => {
    const quartered = JSON.stringify(Object.fromEntries(outlinesOf(sources))).replace(
      /\d+/g,
      (n) => `${Number(n) / 4}`,
    );
    return `export default JSON.parse('${quartered}'.replace(/[\\d.]+/g, (n) => 4 * n));`;
  };
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load: (resolved) => (resolved === `\0${id}` ? script() : null),
  };
}

/** Provides the module `id`: the address of an SVG file, in which each icon is a path with its name for an id. */
function iconImage(id: string, sources: IconSources): Plugin {
  const name = "icons.svg";
  const image = (): string => {
    const paths = outlinesOf(sources).map(([icon, path]) => `<path id="${icon}" d="${path}"/>`);
    return `<svg xmlns="http://www.w3.org/2000/svg">${paths.join("")}</svg>`;
  };
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(resolved) {
      if (resolved !== `\0${id}`) return null;
      if (this.environment.mode === "dev") return `export default "/${name}";`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source: image() })};`;
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${name}`, (_, reply) => reply.setHeader("Content-Type", "image/svg+xml").end(image()));
    },
  };
}

/** Should a later vite give its wrapper another id, that is used again, and the test of the script's size tells. */
function smallImportWrapper(): Plugin {
  const wrapper = fileURLToPath(new URL("client/browser/lib/import-with-styles.ts", import.meta.url));
  return {
    name: "small-import-wrapper",
    enforce: "pre",
    apply: "build",
    load: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => `export { __vitePreload } from ${JSON.stringify(wrapper)};`,
    },
    generateBundle: {
      order: "post",
      // An import that brings no stylesheet needs neither of these arguments.
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === "chunk") file.code = file.code.replaceAll(",[],import.meta.url)", ")");
      },
    },
  };
}

/** The main script exports hundreds of values, each under a second name. Under its own, the list is half as long. */
function exportsWithoutAliases(): Plugin {
  return {
    name: "exports-without-aliases",
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const main = chunks.find(({ exports, fileName }) => exports.length > 0 && fileName.startsWith("assets/index-"));
      // A script that is fetched with `import()` is read by its exports' names, which must then stay.
      if (!main || chunks.some(({ dynamicImports }) => dynamicImports.includes(main.fileName))) return;
      const list = /export\{([^}]*)\};?\s*$/.exec(main.code);
      if (!list?.[1]) return;
      const pairsIn = (names: string) => names.split(",").map((pair) => pair.split(" as ") as [string, string?]);
      const ownNames = new Map(pairsIn(list[1]).map(([own, alias = own]) => [alias, own]));
      main.code = `${main.code.slice(0, list.index)}export{${[...new Set(ownNames.values())].sort()}};`;
      const taken = new RegExp(`import\\{([^}]*)\\}(?=from"\\./${basename(main.fileName)}")`, "g");
      for (const chunk of chunks) {
        chunk.code = chunk.code.replace(taken, (_, names: string) => {
          return `import{${pairsIn(names).map(([alias, local = alias]) => `${ownNames.get(alias)} as ${local}`)}}`;
        });
      }
    },
  };
}

/** Leaves a brotli and a gzip copy beside each text file. On plain HTTP, browsers ask only for gzip. */
function compressedCopies(): Plugin {
  return {
    name: "compressed-copies",
    writeBundle({ dir = "" }) {
      const names = readdirSync(dir, { recursive: true, encoding: "utf8" });
      for (const name of names.filter((each) => /\.(html|js|json|css|svg|txt)$/.test(each))) {
        const bytes = readFileSync(join(dir, name));
        writeFileSync(join(dir, `${name}.br`), brotliCompressSync(bytes));
        writeFileSync(join(dir, `${name}.gz`), gzipSync(bytes, { level: 9 }));
      }
    },
  };
}

export default defineConfig({
  root: "client/browser",
  // Relative, so that the page works under any path of a proxy.
  base: "./",
  plugins: [
    iconScript("virtual:icons", STAGE_ICON_SOURCES),
    iconScript("virtual:dungeon-icons", DUNGEON_ICON_SOURCES),
    iconImage("virtual:icon-image", IMAGE_ICON_SOURCES),
    translations(),
    smallImportWrapper(),
    exportsWithoutAliases(),
    compressedCopies(),
  ],
  worker: {
    plugins: () => [translations({ isForWorker: true })],
    rolldownOptions: { checks: NO_TIMINGS },
  },
  build: {
    outDir: "../../dist/browser",
    emptyOutDir: true,
    // The oldest browsers that docs/reference/page.md names. Newer syntax, in scripts and styles, is rewritten for them.
    target: ["chrome117", "edge117", "firefox125", "safari16.4", "ios16.4"],
    // It is slower than vite's own, and saves a kilobyte of the script for joining and playing.
    minify: "terser",
    terserOptions: { safari10: false, compress: { passes: 2 } },
    // A script's name is only its hash, and this says which is which.
    manifest: "scripts.json",
    // The Content-Security-Policy allows no inlined fonts.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // The names of all that each import needs in its turn would add over a kilobyte to the main script.
      resolveDependencies: () => [],
    },
    rolldownOptions: {
      checks: NO_TIMINGS,
      // Only Node 20 needs it. Bundling it would bring helpers for CommonJS into the main script.
      external: ["ws"],
      // The main script names every other, so they have short names.
      output: {
        chunkFileNames: "assets/[hash:7].js",
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: "main", tags: ["$initial"] },
            { name: "objective-parts", test: SMALL_SHARED_PARTS },
            { name: "from-english", test: FOR_OTHER_LANGUAGES },
          ],
        },
      },
    },
  },
  server: {
    // The Host header is kept, since the server checks a browser's origin against it.
    proxy: {
      "^/api/": { target: GAME_SERVER, changeOrigin: false },
      "^/ws/": { target: GAME_SERVER, changeOrigin: false, ws: true },
    },
  },
});
