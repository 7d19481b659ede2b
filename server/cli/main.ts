#!/usr/bin/env node
import { Command } from "commander";
import { causeOf, codeOf } from "../../shared/errors.ts";
import { printable } from "../../shared/formats/text.ts";
import { packageVersion } from "../package.ts";
import { adminCommand } from "./admin.ts";
import { backupCommand } from "./backup.ts";
import { botCommand } from "./bot.ts";
import { challengesCommand } from "./challenges/command.ts";
import { contestCommand } from "./contest/command.ts";
import { dungeonCommand } from "./dungeon.ts";
import { labelCommand } from "./label.ts";
import { ladderCommand } from "./ladder.ts";
import { replayCommand } from "./replay.ts";
import { reproduceCommand } from "./reproduce.ts";
import { rosterCommand } from "./roster.ts";
import { rulesCommand } from "./rules.ts";
import { serveCommand } from "./serve.ts";
import { simulateCommand } from "./simulate.ts";
import { starterCommand } from "./starter.ts";
import { turnsCommand } from "./turns.ts";

function fail(error: unknown): never {
  process.stderr.write(`error: ${printable(causeOf(error))}\n`);
  process.exit(1);
}

// A reader that closes the pipe early, as `head` does, is no error.
process.stdout.on("error", (error) => (codeOf(error) === "EPIPE" ? process.exit(0) : fail(error)));

const program = new Command("tilefray")
  .description("A self-hosted, real-time multiplayer hero game.")
  .version(packageVersion())
  .addCommand(serveCommand(), { isDefault: true })
  .addCommand(simulateCommand())
  .addCommand(rosterCommand())
  .addCommand(dungeonCommand())
  .addCommand(rulesCommand())
  .addCommand(starterCommand())
  .addCommand(challengesCommand())
  .addCommand(contestCommand())
  .addCommand(replayCommand())
  .addCommand(turnsCommand())
  .addCommand(botCommand())
  .addCommand(adminCommand())
  .addCommand(ladderCommand())
  .addCommand(backupCommand())
  .addCommand(labelCommand())
  .addCommand(reproduceCommand());

for (const command of program.commands) {
  // Commander puts its "Did you mean" on a line of its own.
  command.configureOutput({ outputError: (text, write) => write(`${printable(text.trim().replace(/\n/g, " "))}\n`) });
}

program.parseAsync().catch(fail);
