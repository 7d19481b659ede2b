import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { readLimited } from "../../../client/terminal/files.ts";
import { BOT_LEVELS, type BotLevel } from "../../../shared/content/bot-levels.ts";
import { listed } from "../../../shared/content/words.ts";
import { UserError } from "../../../shared/errors.ts";
import { decodeText } from "../../../shared/formats/encodings.ts";
import { filledLines, printable } from "../../../shared/formats/text.ts";
import { type Contestant, type FolderBot, fieldOf } from "../../contest/field.ts";
import type { FolderOptions } from "../../contest/folders/enter.ts";
import { MEMORY_MB } from "../../contest/sandbox/limits.ts";
import { notEmpty, wholeNumber } from "../options.ts";
import { logsFolderOf } from "./logs-folder.ts";

// Who is entered in a contest, from the flags that say so.

export interface SandboxFlags {
  sandbox?: boolean;
  memoryMb?: number;
}

export interface EntryFlags extends SandboxFlags {
  bot?: string[];
  bots?: string;
  /** Where the contest writes. Bots are kept from seeing those. */
  out?: string;
  logs?: string;
  replays?: string;
}

const MAX_BOTS = 500;
const MAX_LIST_BYTES = 256 * 1024;
/** Whom a bot meets if it is entered alone. With four in a match, the classes even out. */
const FIRST_RIVALS: readonly BotLevel[] = ["easy", "normal", "hard"];

export function addEntryOptions(command: Command): Command {
  const addBot = (given: string, earlier: string[] = []): string[] => [...earlier, notEmpty(given)];
  command
    .option("--bot <command>", `a program to enter, or ${listed(BOT_LEVELS, "or")}; give it once for each`, addBot)
    .option("--bots <path>", "a folder with a subfolder for each bot, or a file of commands (- for standard input)");
  return addSandboxOptions(command);
}

export function addSandboxOptions(command: Command): Command {
  const { least, usual, most } = MEMORY_MB;
  return command
    .option("--no-sandbox", "run a folder's bot as you, with your files and your network")
    .option("--memory-mb <n>", "the memory of a bot in the sandbox", wholeNumber(least, most), usual);
}

/** If a moment has more `sides` than there are bots, built-in ones make up the number. */
export async function fieldFrom(flags: EntryFlags, sides?: number): Promise<Contestant[]> {
  const { bot = [], bots } = flags;
  const commands = [...bot, ...(bots === undefined || hasFolders(flags) ? [] : await commandsIn(bots))];
  requireRoomFor(commands.length);
  const folders = hasFolders(flags) ? await botsIn(flags.bots, flags, commands.length) : [];
  const count = commands.length + folders.length;
  if (count === 0) throw new UserError('no bot is entered. Try: --bot "python3 bot.py" --bot easy');
  if (sides) return fieldOf([...commands, ...Array<BotLevel>(Math.max(sides - count, 0)).fill("normal")], folders);
  return fieldOf(count === 1 ? [...commands, ...FIRST_RIVALS] : commands, folders);
}

export function hasFolders(flags: EntryFlags): flags is EntryFlags & { bots: string } {
  return flags.bots !== undefined && flags.bots !== "-" && isFolder(flags.bots);
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function folderOptions(flags: SandboxFlags, privateFolders: (string | undefined)[]): FolderOptions {
  return {
    isSandboxed: flags.sandbox ?? true,
    memoryMb: flags.memoryMb ?? MEMORY_MB.usual,
    privateFolders: privateFolders.filter((folder) => folder !== undefined),
    // Also with --json, since a student who is left out must not go unnoticed.
    tell: (line) => void process.stderr.write(`${printable(line)}\n`),
  };
}

async function commandsIn(file: string): Promise<string[]> {
  const lines = filledLines(decodeText(await readLimited(file, MAX_LIST_BYTES)));
  const broken = lines.find(({ text }) => text.includes("\0"));
  if (broken) throw new UserError(`${file}, line ${broken.number}: this is not text. Write one command on each line`);
  return lines.map(({ text }) => text).filter((text) => !text.startsWith("#"));
}

async function botsIn(path: string, flags: EntryFlags, others: number): Promise<FolderBot[]> {
  const { enterFolders, subfoldersOf } = await import("../../contest/folders/enter.ts");
  const { out, logs, replays } = flags;
  const written = [out, out && logsFolderOf(out), logs, replays].flatMap((folder) => (folder ? resolve(folder) : []));
  const options = folderOptions(flags, [path, ...written]);
  // A contest's own site has scripts, and must not be taken for a bot.
  const folders = subfoldersOf(path, options.tell).filter(({ name }) => !written.includes(resolve(path, name)));
  requireRoomFor(others + folders.length);
  const bots = folders.length > 0 ? await enterFolders(folders, options) : [];
  if (bots.length > 0) return bots;
  throw new UserError(`no subfolder of ${path} has a bot. Each needs a bot.py, a bot.mjs, a Bot.java or a run script`);
}

function requireRoomFor(bots: number): void {
  if (bots > MAX_BOTS) throw new UserError(`${bots} bots are entered. The limit is ${MAX_BOTS}`);
}
