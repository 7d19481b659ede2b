import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import { DIFFICULTIES } from "../../../shared/content/difficulties.ts";
import { DRAWN_MAPS, MAP_NAMES } from "../../../shared/content/maps.ts";
import { TEAM_COUNTS } from "../../../shared/rules/teams.ts";
import { MODE_NAMES } from "../../../shared/rules/world.ts";
import { MATCHES_EACH } from "../../contest/draw.ts";
import { HIGHEST_LIMIT } from "../../limits.ts";
import { modifierOption, objectiveOption } from "../game-options.ts";
import { notEmpty, QUOTE_THE_BOT, refusingLooseWords, wholeNumber } from "../options.ts";
import { addAgainOptions } from "./again.ts";
import { addEntryOptions } from "./entries.ts";
import { LONGEST_UNTIL_SURE, MAX_MATCHES } from "./plan.ts";
import { run } from "./run.ts";
import { DEFAULT_SEED } from "./seed.ts";
import { addTimeOptions } from "./time-options.ts";

const EXAMPLES = `
The bots of a folder run in a sandbox. A command runs as you, with your files and your network.

Examples:
  tilefray starter python
  tilefray contest --bot "python3 bot.py" --bot easy
  tilefray contest --bot "python3 bot.py" --bot easy --rerun 3 --replays games
  tilefray contest --bot "python3 bot.py" --bot hard --from games/match-3.tilefray --at 400
  tilefray contest --bot "python3 bot.py" --bot expert --objective banner --map forts
  tilefray contest --bots class --out site --until-sure`;

export function contestCommand(): Command {
  const command = addEntryOptions(refusingLooseWords(new Command("contest"), QUOTE_THE_BOT))
    .description("Play bot programs against each other, with no server, and rank them.")
    .option(
      "--matches <n>",
      `how many in all (default: ${MATCHES_EACH} or so for each bot)`,
      wholeNumber(1, MAX_MATCHES),
    )
    .addOption(
      new Option(
        "--until-sure [n]",
        `play on until each bot is surely ahead of the next, or both are rated within ±n; --matches is then the most (default: ${LONGEST_UNTIL_SURE} times the usual)`,
      )
        .preset("50")
        .argParser(wholeNumber(1, 1000)),
    )
    .option(
      "--seed <n>",
      `decides the maps, the dice and the draw (default: a secret one for a folder of bots, or for --bots with --out; otherwise ${DEFAULT_SEED})`,
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option("--replays <dir>", "save each match there, with each bot's standard error", notEmpty)
    .option("--json", "print only data")
    .option("--jobs <n>", "matches to play at once", wholeNumber(1, 256), availableParallelism())
    .optionsGroup("A course:")
    .option("--out <dir>", "keep each match there, go on from those kept, and make a site and a CSV of them", notEmpty)
    .option(
      "--week <name>",
      "which week of that site this is (default: the last if nothing has changed, or the next)",
      notEmpty,
    )
    .option("--logs <dir>", "where each bot's own logs go (default: beside --out, as DIR-logs)", notEmpty)
    .option("--publish-logs", "also put those logs on the site, for all to see")
    .optionsGroup("The game:")
    .addOption(new Option("--mode <mode>", "what is played (default: arena)").choices(MODE_NAMES))
    .addOption(objectiveOption())
    .addOption(modifierOption())
    .option("--map <map>", `${[...DRAWN_MAPS, ...MAP_NAMES].join(", ")}, or a map file (default: random)`, notEmpty)
    .addOption(new Option("--teams <n>", "each bot plays a whole team").choices(TEAM_COUNTS.map(String)))
    .option("--seats <n>", "heroes in a match (default: up to 8, or 2 a team)", wholeNumber(1, HIGHEST_LIMIT))
    .option("--rules <file>", "house rules")
    .option("--dungeon <file>", "the dungeon to play")
    .addOption(
      new Option("--rooms <n>", "generate dungeons of that size").argParser(wholeNumber(5, 400)).conflicts("dungeon"),
    )
    .addOption(new Option("--difficulty <level>", "of a dungeon (default: normal)").choices(DIFFICULTIES))
    .option("--ticks <n>", "the length of a match (default: the mode's own)", wholeNumber(1, 1_000_000))
    .option("--allow-set-class", "let bots change the class that they were dealt");
  return addAgainOptions(addTimeOptions(command)).addHelpText("after", EXAMPLES).action(run);
}
