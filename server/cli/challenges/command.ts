import { availableParallelism } from "node:os";
import { Command } from "commander";
import type { TimeLimits } from "../../contest/player.ts";
import { addSandboxOptions, type SandboxFlags } from "../contest/entries.ts";
import { addTimeOptions } from "../contest/time-options.ts";
import { notEmpty, QUOTE_THE_BOT, refusingLooseWords, wholeNumber } from "../options.ts";

export interface Flags extends TimeLimits, SandboxFlags {
  bot?: string;
  only?: string;
  list?: boolean;
  replays: string;
  json?: boolean;
  jobs: number;
}

const EXAMPLES = `
Examples:
  tilefray challenges --bot "python3 bot.py"
  tilefray challenges --bot "java Bot.java" --only 7
  tilefray challenges my-folder`;

export function challengesCommand(): Command {
  const command = refusingLooseWords(new Command("challenges"), QUOTE_THE_BOT)
    .alias("challenge")
    .description("Find which of ten graded challenges a bot passes, and save a replay of the first that it fails.")
    .argument("[folder]", "a bot's folder, to build and run as a contest would")
    .option("--bot <command>", "or a program, or a built-in level", notEmpty)
    .option("--only <list>", "the numbers or names of those to play, with commas between them", notEmpty)
    .option("--list", "only say what they are")
    .option("--replays <dir>", "where to save the replay", notEmpty, ".")
    .option("--json", "print only data")
    .option("--jobs <n>", "matches to play at once", wholeNumber(1, 256), availableParallelism());
  return addTimeOptions(addSandboxOptions(command))
    .addHelpText("after", EXAMPLES)
    .action(async (folder: string | undefined, flags: Flags) => (await import("./run.ts")).run(folder, flags));
}
