import { posix } from "node:path";
import { listed } from "../../../shared/content/words.ts";
import { UserError } from "../../../shared/errors.ts";
import { quoted } from "../../../shared/formats/text.ts";

export type Language = "script" | "python" | "javascript" | "java";

/** The file that a bot starts from, by its path within the bot's folder. */
export interface MainFile {
  language: Language;
  path: string;
}

/** Where one folder has several of these, the first counts. */
const USUAL_NAMES: readonly [Language, RegExp][] = [
  ["script", /^run(\.sh)?$/i],
  ["python", /^bot\.py$/i],
  ["javascript", /^bot\.[cm]?js$/i],
  ["java", /^bot\.java$/i],
  ["python", /^main\.py$/i],
  ["javascript", /^(main|index)\.[cm]?js$/i],
  ["java", /^main\.java$/i],
];

/** A file under any other name is known by its ending, and among several by what it does. */
const SOURCES: readonly { language: Language; ending: RegExp; sign: RegExp }[] = [
  { language: "python", ending: /\.py$/i, sign: /\bstdin\b|\binput\(|__main__/ },
  { language: "javascript", ending: /\.[cm]?js$/i, sign: /\bstdin\b/ },
  { language: "java", ending: /\.java$/, sign: /\bvoid\s+main\s*\(/ },
];

/** Throws a `UserError` that says why, if these files hold no bot or several. */
export function mainFileOf(paths: readonly string[], textOf: (path: string) => string): MainFile {
  const own = paths.filter((path) => !/(^|\/)(node_modules\/|\.)/.test(path));
  const sources = SOURCES.flatMap(({ language, ending, sign }) =>
    own.filter((path) => ending.test(path)).map((path) => ({ language, path, isStart: sign.test(textOf(path)) })),
  );
  // A Bot.java may well be a class that a Main.java uses.
  const isJavaHelper = (path: string): boolean =>
    sources.some((source) => source.path === path && source.language === "java" && !source.isStart);
  const usual = USUAL_NAMES.flatMap(([language, name]) =>
    own.filter((path) => name.test(posix.basename(path))).map((path) => ({ language, path })),
  );
  const named = shallowest(usual.filter(({ path }) => !isJavaHelper(path)));
  const isOneFolder = new Set(named.map(({ path }) => posix.dirname(path))).size === 1;
  const starts = shallowest(sources.filter(({ isStart }) => isStart));
  const choices = [isOneFolder ? named.slice(0, 1) : named, starts, shallowest(usual), shallowest(sources)];
  const [main, ...others] = choices.find(({ length }) => length > 0) ?? [];
  if (!main) {
    const archive = own.find((path) => /\.(zip|rar|7z|tar|t?gz)$/i.test(path));
    throw new UserError(archive ? `${quoted(archive)} is not unpacked` : "it has no bot.py, bot.mjs, Bot.java or run");
  }
  if (others.length > 0) {
    const some = [main, ...others.slice(0, 2)].map(({ path }) => quoted(path));
    throw new UserError(`its bot could be ${listed(some, "or")}. Add a run script that starts the right one`);
  }
  return main;
}

function shallowest(files: readonly MainFile[]): MainFile[] {
  const depthOf = ({ path }: MainFile): number => path.split("/").length;
  const least = Math.min(...files.map(depthOf));
  return files.filter((file) => depthOf(file) === least);
}
