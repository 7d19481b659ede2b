import { type Command, InvalidArgumentError, Option } from "commander";
import { numberAdvice, numberOf } from "../../shared/formats/numbers.ts";
import { quoted } from "../../shared/formats/text.ts";
import { DEFAULTS } from "../defaults.ts";
import { flagOf } from "../limits.ts";

/** A flag that is also an environment variable. */
export function option(name: string, value: string, about: string): Option {
  const flag = flagOf(name);
  return new Option(`${flag} ${value}`, about).env(`TILEFRAY_${flag.slice(2).replaceAll("-", "_").toUpperCase()}`);
}

export function notEmpty(given: string): string {
  if (given.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return given;
}

export function wholeNumber(least: number, most: number): (given: string) => number {
  return (given) => {
    const [word, range] = [given.trim(), { least, most }];
    const number = numberOf(word, range);
    if (number !== undefined) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}${numberAdvice(word, range)}.`);
  };
}

export const QUOTE_THE_BOT = `Put a bot's whole command in quotes: --bot "python3 bot.py"`;

/** Commander only counts the words that are left over. This names them, with the likeliest cure. */
export function refusingLooseWords(command: Command, cure: string): Command {
  return command.allowExcessArguments().hook("preAction", ({ args, registeredArguments }) => {
    const loose = args.slice(registeredArguments.length).join(" ");
    if (loose === "") return;
    command.error(`error: ${quoted(loose)} is left over. ${cure}`);
  });
}

/** The two ways to name a server's database. */
export function databaseOptions(): Option[] {
  return [
    option("data", "<dir>", "folder for the SQLite database").default(DEFAULTS.data).argParser(notEmpty),
    option("databaseUrl", "<url>", "PostgreSQL to use in place of SQLite"),
  ];
}
