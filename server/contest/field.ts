import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BOT_LEVELS, type BotLevel } from "../../shared/content/bot-levels.ts";
import { printable } from "../../shared/formats/text.ts";
import type { Launch } from "./launch.ts";

/** One of those who compete. The same command may be entered several times. */
export interface Contestant {
  /** Unlike any other's. A folder's is its whole name, so it may be long and hold any sign: keep it out of paths. */
  name: string;
  /** For its heroes and its files. It is unlike any other's in any letter case, and safe in a file's name. */
  shortName: string;
  /** The command as it was given, or the path of its folder. */
  command: string;
  /** A folder's is good only while this process lives. */
  launch: Launch;
  /** Null for a program. */
  level: BotLevel | null;
  /** Changes when its folder's files do, or its command, or the source files that the command names. */
  fingerprint: string;
}

export type FolderBot = Omit<Contestant, "shortName" | "level">;

/** Leaves room within a player's name for a number or two. */
const MAX_NAME_LENGTH = 13;
/** Names of files and folders that tell nothing about whose bot is in them. */
const COMMON_NAMES = /^(bot|main|index|run|start|app|src|bin|lib|out|classes|dist|build|target|release|debug)$/i;
/** Programs that run other programs. */
const RUNNERS =
  /^(python[\d.]*|pypy\d*|py|node|deno|bun|npx|npm|tsx|java|ruby|perl|php|lua|dotnet|go|cargo|uv|(ba|z)?sh|env|exec|nice|cd)$/i;
/** What follows one of these says where a bot is. */
const PLACE_FLAGS = ["cd", "-cp", "-classpath", "--class-path", "-m", "-C", "--project", "--prefix", "--bin"];
/** Such as ro.pub.Main, whose last part is no file's ending. */
const JAVA_CLASS = /^(\w+\.)+[A-Z][a-z]\w*$/;
/** Other files that a command names may be the bot's own notes, which change as it plays. */
const CODE_FILE = /\.(py|[cm]?[jt]s|java|jar|sh|rb|pl|php|lua|exe|dll)$|^\.\//i;

/** The commands come first. Folders are named first, so that each keeps its own name. */
export function fieldOf(commands: readonly string[], folders: readonly FolderBot[] = []): Contestant[] {
  const ownNames = folders.map(({ name }) => printable(name.normalize()));
  const names = new Set<string>();
  const shortNames = new Set<string>();
  const fromFolders = folders.map((folder, index) => {
    const own = ownNames[index] as string;
    const name = numbered(own, (tried) => names.has(tried) || (tried !== own && ownNames.includes(tried)));
    const shortName = numbered(shortened(folder.name), (tried) => shortNames.has(folded(tried)));
    names.add(name);
    shortNames.add(folded(shortName));
    return { ...folder, name, shortName, level: null };
  });
  const fromCommands = commands.map((command) => {
    const level = BOT_LEVELS.find((known) => known === command.trim().toLowerCase()) ?? null;
    const name = numbered(level ?? nameOf(command), (tried) => names.has(tried) || shortNames.has(folded(tried)));
    shortNames.add(folded(name));
    return { name, shortName: name, command, launch: command, level, fingerprint: fingerprintOf(command) };
  });
  return [...fromCommands, ...fromFolders];
}

/** "ana" for `python3 ana.py`, and also for `python3 class/ana/bot.py`, `cd ana && ./run` and `java -cp ana Main`. */
export function nameOf(command: string): string {
  const words = wordsOf(command).filter((word) => !/^(\w+=|\d*[<>])/.test(word));
  const isRunner = (word: string): boolean => RUNNERS.test(word.replace(/^.*[/\\]|\.exe$/gi, ""));
  const plain = words.filter((word) => !word.startsWith("-") && !isRunner(word));
  const paths = words.flatMap((word, index) => {
    // Of a class path, the first part is the bot's own.
    if (PLACE_FLAGS.includes(words[index - 1] ?? "")) return word.split(/;|:(?!\\)/).slice(0, 1);
    return plain.includes(word) && /\.\p{L}|[/\\]/u.test(word) && !JAVA_CLASS.test(word) ? word : [];
  });
  const partsOf = (some: string[]): string[] =>
    some
      .flatMap((path) => (JAVA_CLASS.test(path) ? path.split(".") : path.replace(/\.\w+$/, "").split(/[/\\]/)))
      .filter((part) => /[\p{L}\p{N}]/u.test(part));
  const [ofPaths, ofWords] = [partsOf(paths), partsOf(plain.filter((word) => /\p{L}/u.test(word)).slice(0, 1))];
  const parts = [ofPaths, ofWords, partsOf(words.slice(0, 1))].find(({ length }) => length > 0) ?? [];
  return shortened(parts.findLast((part) => !COMMON_NAMES.test(part)) ?? parts.at(-1) ?? "");
}

/** Roughly as a shell splits them. A backslash is kept unless it is before a space, since it may be Windows's. */
function wordsOf(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\\ |[^\s"';&|])+/g) ?? [];
  return words.flatMap((word, index) => {
    const bare = word.replace(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3");
    return words[index - 1] === "-c" ? wordsOf(bare) : bare;
  });
}

function shortened(name: string): string {
  const safe = name
    .normalize()
    .replace(/\s+/g, " ")
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "");
  const start = [...safe.replace(/^[^\p{L}\p{N}]+/u, "")].slice(0, MAX_NAME_LENGTH).join("");
  return start.replace(/ +/g, " ").trim() || "program";
}

/** The same for two names that some file system takes for one. */
function folded(name: string): string {
  return name.toUpperCase().toLowerCase();
}

function numbered(plain: string, isTaken: (name: string) => boolean): string {
  let name = plain;
  for (let copy = 2; isTaken(name); copy++) name = `${plain}-${copy}`;
  return name;
}

function fingerprintOf(command: string): string {
  const hash = createHash("sha256").update(command);
  const words = wordsOf(command);
  const folder = words[0] === "cd" ? (words[1] ?? "") : "";
  for (const word of words.filter((each) => CODE_FILE.test(each))) {
    try {
      const path = join(folder, word);
      if (statSync(path).isFile()) hash.update(readFileSync(path));
    } catch {
      // It only looks like a file. If the bot needs it, that shows as a fault.
    }
  }
  return hash.digest("hex");
}
