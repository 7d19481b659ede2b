import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError, Option } from "commander";
import { Adventure, newGame } from "../../client/terminal/adventure/adventure.ts";
import { reportOn } from "../../client/terminal/adventure/check.ts";
import { Interpreter } from "../../client/terminal/adventure/interpreter.ts";
import { loadGame } from "../../client/terminal/adventure/saves.ts";
import { arrive } from "../../client/terminal/adventure/travel.ts";
import { resume } from "../../client/terminal/adventure/verbs.ts";
import { converse, type Partner, type Reply, say } from "../../client/terminal/conversation.ts";
import { readParsed } from "../../client/terminal/files.ts";
import { DIFFICULTIES, type Difficulty } from "../../shared/content/difficulties.ts";
import { type BuiltInClass, HERO_CLASSES, HEROES } from "../../shared/content/heroes.ts";
import { listed } from "../../shared/content/words.ts";
import { MAX_DUNGEON_BYTES, parseDungeon } from "../../shared/formats/dungeon.ts";
import { printable } from "../../shared/formats/text.ts";
import { chooseDungeon } from "../../shared/match/setup.ts";
import { MAX_ROOMS, MIN_GENERATED_ROOMS } from "../../shared/modes/dungeon/plan.ts";
import { refusingLooseWords, wholeNumber } from "./options.ts";

const WIDEST_TEXT = 100;
/** What a player types first, without having read the question. Most other verbs could be somebody's name. */
const NO_NAME = /^\s*(?:(?:help|look|quit|\?)\s*$|(?:restore|load)(?:\s|$))/i;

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
    .action((flags: Flags) => (flags.restore === undefined ? play(flags) : playOn(flags.restore)));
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
  let interpreter: Interpreter | undefined;
  const begin = async (line: string): Promise<Reply> => {
    const isCommand = NO_NAME.test(line);
    const name = (!isCommand && printable(line.trim().replace(/\s+/g, " "))) || "Stranger";
    const adventure = new Adventure(newGame({ dungeon, seed, difficulty }, name, heroClass));
    interpreter = new Interpreter(adventure);
    const welcome = `Welcome, ${name} the ${HEROES[heroClass].title}. Find the way out. If you are lost, type help.`;
    const lines = [welcome, "", ...arrive(adventure).map(printable)];
    if (!isCommand) return { lines };
    const reply = await interpreter.obey(line);
    return { ...reply, lines: [...lines, "", ...reply.lines] };
  };

  say([`${printable(dungeon.name)} (seed ${seed})`, "", "What is your name?"]);
  await talk(
    (line) => (interpreter ? interpreter.obey(line) : begin(line)),
    () => interpreter,
  );
}

async function playOn(file: string): Promise<void> {
  const adventure = new Adventure(await loadGame(file), file);
  const interpreter = new Interpreter(adventure);
  say([...resume(adventure).map(printable).flatMap(wrapped), ""]);
  await talk(
    (line) => interpreter.obey(line),
    () => interpreter,
  );
}

/** The end of input gives up a game that has begun. */
async function talk(answer: Partner["answer"], interpreter: () => Interpreter | undefined): Promise<void> {
  const inputRanOut = await converse({
    async answer(line) {
      const { lines, last } = await answer(line);
      return { lines: lines.length === 0 ? [] : [...lines.flatMap(wrapped), ...(last ? [] : [""])], last };
    },
    refuse: (cause) => [`That is too much to take in: ${cause}.`, ""],
  });
  if (inputRanOut) say((await interpreter()?.obey("quit"))?.lines ?? []);
}

/** Wraps a paragraph to the terminal's width, between words. Piped output is not wrapped. */
function wrapped(line: string): string[] {
  const width = Math.min(process.stdout.columns ?? 0, WIDEST_TEXT) - 1;
  if (!process.stdout.isTTY || width < 1 || line.length <= width) return [line];
  return line.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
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
