import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { causeOf, codeOf, UserError } from "../../shared/errors.ts";
import { printable } from "../../shared/formats/text.ts";
import { STARTERS_FOLDER } from "../package.ts";

const STARTERS = {
  python: { file: "bot.py", runner: process.platform === "win32" ? "python" : "python3" },
  // Node reads a file with this ending as a module, whatever package.json lies above it.
  javascript: { file: "bot.mjs", runner: "node" },
  // Given a source file, Java compiles it by itself.
  java: { file: "Bot.java", runner: "java" },
};

export function starterCommand(): Command {
  return new Command("starter")
    .description("Write a small bot that beats the easy ones, to start from.")
    .addArgument(new Argument("<language>", "what it is written in").choices(Object.keys(STARTERS)))
    .argument("[file]", "a new file, or - for standard output (default: bot.py, bot.mjs or Bot.java)")
    .action(writeStarter);
}

async function writeStarter(language: keyof typeof STARTERS, given: string | undefined): Promise<void> {
  const { file, runner } = STARTERS[language];
  const path = given ?? file;
  const text = await readFile(join(STARTERS_FOLDER, file));
  if (path === "-") return void process.stdout.write(text);
  await writeFile(path, text, { flag: "wx" }).catch((error: unknown) => {
    const cause = codeOf(error) === "EEXIST" ? "it is already there. Give another name" : causeOf(error);
    throw new UserError(`cannot write ${path}: ${cause}`);
  });
  const shown = printable(path);
  const command = `${runner} ${/\s/.test(shown) ? `'${shown}'` : shown}`;
  // Whoever came by npx may have no `tilefray` on their path.
  const tilefray = process.env.npm_command === "exec" ? "npx tilefray" : "tilefray";
  process.stdout.write(`Wrote ${shown}. Now try:\n  ${tilefray} contest --bot "${command}" --bot easy\n`);
}
