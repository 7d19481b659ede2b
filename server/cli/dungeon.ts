import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError, Option } from "commander";
import { reportOn } from "../../client/terminal/adventure/check.ts";
import { playNew, playSaved } from "../../client/terminal/adventure/play.ts";
import { say } from "../../client/terminal/conversation.ts";
import { readParsed } from "../../client/terminal/files.ts";
import { DIFFICULTIES, type Difficulty } from "../../shared/content/difficulties.ts";
import { type BuiltInClass, HERO_CLASSES, HEROES } from "../../shared/content/heroes.ts";
import { listed } from "../../shared/content/words.ts";
import { MAX_DUNGEON_BYTES, parseDungeon } from "../../shared/formats/dungeon.ts";
import { printable } from "../../shared/formats/text.ts";
import { chooseDungeon } from "../../shared/match/setup.ts";
import { MAX_ROOMS, MIN_GENERATED_ROOMS } from "../../shared/modes/dungeon/plan.ts";
import { refusingLooseWords, wholeNumber } from "./options.ts";

const anyInteger = wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

interface Flags {
  map?: string;
  seed?: number;
  rooms?: number;
  class: BuiltInClass;
  difficulty: Difficulty;
  restore?: string;
  check?: boolean;
}

export function dungeonCommand(): Command {
  const rooms = new Option("--rooms <n>", `generate a dungeon of ${MIN_GENERATED_ROOMS} to ${MAX_ROOMS} rooms`);
  const restore = new Option("--restore <file>", "go on with a saved game");
  return refusingLooseWords(new Command("dungeon"), "A dungeon file goes after --map, and a saved game after --restore")
    .description("Play the dungeon alone, as a text adventure.")
    .option("--map <file>", "a dungeon file to play in place of the built-in one")
    .option("--seed <n>", "repeat a game exactly (default: random)", anyInteger)
    .addOption(rooms.argParser(wholeNumber(MIN_GENERATED_ROOMS, MAX_ROOMS)).conflicts("map"))
    .option("--class <name>", listed(HERO_CLASSES, "or"), classNamed, "knight")
    .option("--difficulty <level>", listed(DIFFICULTIES, "or"), difficultyNamed, "normal")
    .option("--check", "report what is wrong with the dungeon and draw its map, without playing")
    .addOption(restore.conflicts(["check", "map", "seed", "rooms", "class", "difficulty"]))
    .action((flags: Flags) => (flags.restore === undefined ? play(flags) : playSaved(flags.restore)));
}

async function play(flags: Flags): Promise<void> {
  const { map, rooms, seed = randomInt(1_000_000), class: heroClass, difficulty, check } = flags;
  const written = map === undefined ? undefined : await readParsed(map, MAX_DUNGEON_BYTES, parseDungeon);
  const dungeon = chooseDungeon({ dungeon: written, rooms, seed });
  if (check) {
    say([...reportOn(dungeon), ...(rooms === undefined ? [] : ["", `Its seed is ${seed}.`])].map(printable));
    return;
  }
  if (map === "-") {
    // The map has used up standard input, so no commands can follow. The file is only checked.
    say([`${dungeon.name} is a valid dungeon. To play it, name its file: the commands come from standard input.`]);
    return;
  }
  await playNew({ dungeon, seed, difficulty }, heroClass);
}

function classNamed(text: string): BuiltInClass {
  const named = HERO_CLASSES.find((name) => [name, HEROES[name].letter.toLowerCase()].includes(text.toLowerCase()));
  if (!named) throw new InvalidArgumentError(`It must be ${listed(HERO_CLASSES, "or")}.`);
  return named;
}

function difficultyNamed(text: string): Difficulty {
  const named = DIFFICULTIES.find((name) => name === text.toLowerCase());
  if (!named) throw new InvalidArgumentError(`It must be ${listed(DIFFICULTIES, "or")}.`);
  return named;
}
