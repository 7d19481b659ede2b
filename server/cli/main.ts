#!/usr/bin/env node
import { Command } from "commander";
import { causeOf, codeOf } from "../../shared/errors.ts";
import { printable } from "../../shared/formats/text.ts";
import { packageVersion } from "../package.ts";

/** In the order of the help. Loading them all would slow the start of each. */
const COMMANDS = {
  serve: async () => (await import("./serve.ts")).serveCommand(),
  simulate: async () => (await import("./simulate.ts")).simulateCommand(),
  roster: async () => (await import("./roster.ts")).rosterCommand(),
  dungeon: async () => (await import("./dungeon.ts")).dungeonCommand(),
  rules: async () => (await import("./rules.ts")).rulesCommand(),
  starter: async () => (await import("./starter.ts")).starterCommand(),
  challenges: async () => (await import("./challenges/command.ts")).challengesCommand(),
  contest: async () => (await import("./contest/command.ts")).contestCommand(),
  replay: async () => (await import("./replay.ts")).replayCommand(),
  turns: async () => (await import("./turns.ts")).turnsCommand(),
  bot: async () => (await import("./bot.ts")).botCommand(),
  admin: async () => (await import("./admin.ts")).adminCommand(),
  ladder: async () => (await import("./ladder.ts")).ladderCommand(),
  backup: async () => (await import("./backup.ts")).backupCommand(),
  label: async () => (await import("./label.ts")).labelCommand(),
  reproduce: async () => (await import("./reproduce.ts")).reproduceCommand(),
};

/** The commands that these arguments can lead to. */
function commandsFor(args: readonly string[]): (() => Promise<Command>)[] {
  const named = Object.entries(COMMANDS).find(([name]) => name === args[0]);
  if (named) return [named[1]];
  const isForServer = args.length === 0 || /^--\w/.test(args[0] as string);
  return isForServer && !args.includes("--help") && !args.includes("-h") ? [COMMANDS.serve] : Object.values(COMMANDS);
}

function fail(error: unknown): never {
  process.stderr.write(`error: ${printable(causeOf(error))}\n`);
  process.exit(1);
}

// A reader that closes the pipe early, as `head` does, is no error.
process.stdout.on("error", (error) => (codeOf(error) === "EPIPE" ? process.exit(0) : fail(error)));

async function run(): Promise<void> {
  const program = new Command("tilefray")
    .description("A self-hosted, real-time multiplayer hero game.")
    .version(packageVersion());
  for (const command of await Promise.all(commandsFor(process.argv.slice(2)).map((load) => load()))) {
    // Commander puts its "Did you mean" on a line of its own.
    command.configureOutput({ outputError: (text, write) => write(`${printable(text.trim().replace(/\n/g, " "))}\n`) });
    program.addCommand(command, { isDefault: command.name() === "serve" });
  }
  await program.parseAsync();
}

run().catch(fail);
