import { BOT_LEVELS, type BotLevel } from "../../shared/content/bot-levels.ts";

/** One of those who compete. The same command may be entered several times. */
export interface Contestant {
  command: string;
  /** Short, unlike any other's, and safe in a file's name. */
  name: string;
  /** Null for a program. */
  level: BotLevel | null;
}

/** Leaves room within a player's name for a number or two. */
const MAX_NAME_LENGTH = 13;
/** Names of files and folders that tell nothing about whose bot is in them. */
const COMMON_NAMES = ["bot", "main", "index", "run", "src", "bin", "dist", "build", "target", "release"];

export function fieldOf(commands: readonly string[]): Contestant[] {
  const taken = new Set<string>();
  return commands.map((command) => {
    const level = BOT_LEVELS.find((known) => known === command.trim().toLowerCase()) ?? null;
    const plain = level ?? nameOf(command);
    let name = plain;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${plain}-${copy}`;
    taken.add(name.toLowerCase());
    return { command, name, level };
  });
}

/** "ana" for `python3 ana.py`, and also for `python3 class/ana/bot.py` and `cd ana && ./run`. */
export function nameOf(command: string): string {
  const words = command.split(/[\s"';&]+/).filter(Boolean);
  const paths = words.filter((word, index) => /\.\p{L}|[/\\]/u.test(word) || words[index - 1] === "cd");
  const parts = (paths.length > 0 ? paths : words.slice(0, 1))
    .flatMap((path) => path.replace(/\.\w+$/, "").split(/[/\\]/))
    .map((part) => part.replace(/[^\p{L}\p{M}\p{N}_-]/gu, ""))
    .filter((part) => /[\p{L}\p{N}]/u.test(part));
  const name = parts.findLast((part) => !COMMON_NAMES.includes(part.toLowerCase())) ?? parts.at(-1) ?? "program";
  return [...name].slice(0, MAX_NAME_LENGTH).join("");
}
