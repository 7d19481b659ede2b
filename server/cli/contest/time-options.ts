import type { Command } from "commander";
import { HIGHEST_LIMIT } from "../../limits.ts";
import { wholeNumber } from "../options.ts";

/** The flags that come to a bot's `TimeLimits`. */
export function addTimeOptions(command: Command): Command {
  const milliseconds = wholeNumber(1, HIGHEST_LIMIT);
  return command
    .optionsGroup("A bot's time:")
    .option("--start-ms <ms>", "for starting up and its first turn", milliseconds, 10_000)
    .option("--turn-ms <ms>", "for each later turn", milliseconds, 1000)
    .option("--match-ms <ms>", "for all the later turns of a match together", milliseconds, 300_000);
}
