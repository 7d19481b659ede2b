// The part of the page's build that takes the English out of the script, and makes a catalog of each PO file.

import { createHash } from "node:crypto";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { buildSync } from "esbuild";
import { normalizePath, type Plugin } from "vite";
import { bestLanguage, isRightToLeft, LANGUAGES, type Language } from "../browser/lib/languages.ts";
import { KNOWN, readEntries } from "./po-files.ts";
import { filledSentences } from "./sentences.ts";
import { idOf, PAGE_FOLDER, usesIn, usesInPage } from "./source.ts";

/** Sets each plain value apart, or a Latin name or a "+3" would change places with what stands beside it. */
function withValuesIsolated(tokens: CompiledMessage): CompiledMessage {
  return tokens.flatMap((token): CompiledMessage => {
    if (typeof token === "string") return [token];
    const [name, type, forms] = token;
    if (!type) return ["\u2068", token, "\u2069"];
    if (!forms || typeof forms !== "object") return [token];
    const isolated = Object.entries(forms).map(([form, inner]) => [
      form,
      Array.isArray(inner) ? withValuesIsolated(inner) : inner,
    ]);
    return [[name, type, Object.fromEntries(isolated)]];
  });
}

/** English stands in for a message that has no translation yet. */
async function catalogOf(
  language: Language,
  english: ReadonlyMap<string, string>,
  sentences: readonly string[],
): Promise<string> {
  const entries = language === "en" ? {} : await readEntries(language);
  const compiled = (message: string, translation?: string): CompiledMessage => {
    try {
      const tokens = compileMessageOrThrow(translation || message);
      return isRightToLeft(language) ? withValuesIsolated(tokens) : tokens;
    } catch (cause) {
      throw new Error(`${language}.po: the translation of "${message}" is not in ICU's message format.`, { cause });
    }
  };
  const messages = Array.from(english, ([id, message]) => compiled(message, entries[id]?.translation));
  const known = Object.fromEntries(
    Object.values(entries)
      .filter(({ context, translation }) => context === KNOWN && translation)
      .map(({ message = "", translation }) => [message, compiled(message, translation)]),
  );
  const filled = sentences.filter((message) => message.includes("{") && Object.hasOwn(known, message));
  return JSON.stringify({ messages, known, filled });
}

const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Bundled apart. As an entry of the page's build it would share modules with the main script, and wait for them. */
function headStartScript(): string {
  const entryPoints = [`${PAGE_FOLDER}head-start.ts`];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** A worker is built apart. It gets the same numbers, and its catalog from the page. */
export function translations({ isForWorker = false } = {}): Plugin {
  const sentences = isForWorker ? [] : [...new Set(filledSentences().map(({ message }) => message))];
  /** Each message by its id. Its place here is its number. */
  const english = new Map<string, string>();
  const numbers = new Map<string, number>();
  const numberOf = (use: Parameters<typeof idOf>[0]): number => {
    const id = idOf(use);
    if (!numbers.has(id)) numbers.set(id, numbers.size);
    english.set(id, use.message);
    return numbers.get(id) ?? 0;
  };
  let hash = "source";
  let headStart: string | undefined;

  return {
    name: "translations",
    enforce: "pre",
    async buildStart() {
      usesInPage().forEach(numberOf);
      if (this.environment.mode === "dev" || isForWorker) return;
      const languages = Object.keys(LANGUAGES) as Language[];
      const catalogs = await Promise.all(languages.map((language) => catalogOf(language, english, sentences)));
      // One hash for all, so that the page need not carry ten names.
      hash = hashOf(catalogs.join());
      for (const [at, source] of catalogs.entries()) {
        this.emitFile({ type: "asset", fileName: `assets/texts-${languages[at]}-${hash}.json`, source });
      }
      const source = headStartScript();
      headStart = `assets/head-start-${hashOf(source)}.js`;
      this.emitFile({ type: "asset", fileName: headStart, source });
    },
    transform: {
      filter: { id: /\.tsx?$/, code: "/i18n.ts" },
      handler(code, file) {
        if (!file.startsWith(normalizePath(PAGE_FOLDER))) return null;
        const numbered = usesIn(file, code).reduceRight((rest, use) => {
          // The lines keep their numbers.
          const breaks = code.slice(use.start, use.end).replace(/[^\n]/g, "");
          return rest.slice(0, use.start) + numberOf(use) + breaks + rest.slice(use.end);
        }, code);
        return { code: numbered, map: null };
      },
    },
    transformIndexHtml: () => [
      { tag: "meta", attrs: { name: "catalogs", content: hash }, injectTo: "head" as const },
      ...(headStart
        ? [
            {
              tag: "script",
              attrs: { async: true, fetchpriority: "high", src: `./${headStart}` },
              injectTo: "head" as const,
            },
          ]
        : []),
    ],
    configureServer({ middlewares }) {
      middlewares.use((request, reply, next) => {
        const wish = /^\/assets\/texts-(\w+)-source\.json$/.exec(request.url ?? "")?.[1];
        if (!wish) return next();
        catalogOf(bestLanguage([wish]), english, sentences).then((catalog) => reply.end(catalog), next);
      });
    },
  };
}
