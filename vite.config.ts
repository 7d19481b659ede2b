import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import svgpath from "svgpath";
import { defineConfig, type Plugin } from "vite";
import { DUNGEON_ICON_SOURCES, ICON_SOURCES, RELIC_ICON_SOURCES } from "./client/browser/art/icon-sources.ts";

const GAME_SERVER = "http://127.0.0.1:8080";

/** Provides the module `id`: the outlines of the few icons that the page uses, out of a set of thousands. */
function usedIcons(id: string, sources: Readonly<Record<string, string>>): Plugin {
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(resolved) {
      if (resolved !== `\0${id}`) return null;
      const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
      const outlines = Object.entries(sources).map(([name, source]) => {
        const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[source]?.body ?? "")?.[1];
        if (!outline) return this.error(`The icon set has no single path named "${source}".`);
        // An icon is 512 units wide, so no eye can see it rounded to even numbers, and that halves its size.
        return [name, svgpath(outline).scale(0.5).rel().round(0).scale(2).toString()];
      });
      return `export default ${JSON.stringify(Object.fromEntries(outlines))};`;
    },
  };
}

/** Leaves a brotli and a gzip copy beside each text file. On plain HTTP, browsers ask only for gzip. */
function compressedCopies(): Plugin {
  return {
    name: "compressed-copies",
    writeBundle({ dir = "" }) {
      const names = readdirSync(dir, { recursive: true, encoding: "utf8" });
      for (const name of names.filter((each) => /\.(html|js|css|svg|txt)$/.test(each))) {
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
    usedIcons("virtual:icons", ICON_SOURCES),
    usedIcons("virtual:dungeon-icons", DUNGEON_ICON_SOURCES),
    usedIcons("virtual:relic-icons", RELIC_ICON_SOURCES),
    compressedCopies(),
  ],
  build: {
    outDir: "../../dist/browser",
    emptyOutDir: true,
    // The oldest browsers that docs/reference/page.md names. Newer syntax, in scripts and styles, is rewritten for them.
    target: ["chrome117", "edge117", "firefox125", "safari16.4", "ios16.4"],
    // The Content-Security-Policy allows no inlined fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Compressing is most of the build, which is no cause for a warning.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: {
    // The Host header is kept, since the server checks a browser's origin against it.
    proxy: {
      "^/api/": { target: GAME_SERVER, changeOrigin: false },
      "^/ws/": { target: GAME_SERVER, changeOrigin: false, ws: true },
    },
  },
});
