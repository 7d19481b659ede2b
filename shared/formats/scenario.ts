import { ANGEL_NAMES } from "../content/angels.ts";
import { HERO_CLASSES, HEROES } from "../content/heroes.ts";
import { TERRAIN_LETTERS } from "../content/terrain.ts";
import { listed } from "../content/words.ts";
import type { Scenario, Visit } from "../modes/classic/scenario.ts";
import { MOVE_LETTERS } from "../modes/classic/scenario.ts";
import { MAX_SIDE } from "../rules/grid.ts";
import { FIRST_WORLD_ID, isAlive, type Unit } from "../rules/world.ts";
import { decodeText } from "./encodings.ts";
import { nearestSpelling } from "./nearest.ts";
import { numberAdvice } from "./numbers.ts";
import { failed, filledLines, type Line, type Parsed, parsed, quoted } from "./text.ts";

export const MAX_SCENARIO_BYTES = 4_000_000;
const MAX_HEROES = FIRST_WORLD_ID - 1;
const MAX_ROUNDS = 100_000;
/** Heroes × rounds, which is what a scenario costs to run. */
const MAX_MOVES = 1_000_000;
/** Heroes × angels. Each can be a line of the chronicle, which is held in memory. */
const MAX_TOUCHES = 2_000_000;

/** A kind of line that is a run of letters. */
interface Alphabet {
  letters: readonly string[];
  noun: string;
}

const MAP_ROW: Alphabet = { letters: Object.values(TERRAIN_LETTERS), noun: "terrain" };
const ROUND: Alphabet = { letters: [...MOVE_LETTERS.keys()], noun: "move" };

export function parseScenario(file: Uint8Array | string): Parsed<Scenario> {
  if (file.length > MAX_SCENARIO_BYTES) {
    return failed(1, `the file is larger than the limit of ${figure(MAX_SCENARIO_BYTES)} bytes`);
  }
  const lines = new Lines(decodeText(file));
  try {
    return parsed(readScenario(lines));
  } catch (error) {
    if (error instanceof Mistake) return failed(lines.number, error.message);
    throw error;
  }
}

/** One line a hero: `class level xp hp row column`, or `class dead`. */
export function formatStandings(units: readonly Unit[]): string {
  return units
    .map((unit) => {
      if (!unit.class) return "";
      const state = isAlive(unit) ? [unit.level, unit.xp, unit.hp, unit.row, unit.col].join(" ") : "dead";
      const builtIn = HERO_CLASSES.find((name) => name === unit.class);
      return `${builtIn ? HEROES[builtIn].letter : unit.class} ${state}\n`;
    })
    .join("");
}

/** A fault in the line last read. It never leaves `parseScenario`. */
class Mistake extends Error {}

class Lines {
  /** The number of the line last read. */
  number = 1;
  private readonly all: readonly Line[];
  private read = 0;

  constructor(text: string) {
    this.all = filledLines(text);
  }

  peek(): string | undefined {
    return this.all[this.read]?.text;
  }

  next(): string | undefined {
    const line = this.all[this.read++];
    this.number = line?.number ?? this.number;
    return line?.text;
  }

  expect(what: string): string {
    const text = this.next();
    if (text === undefined) throw new Mistake(`the file ends here, but ${what} should follow`);
    return text;
  }
}

function readScenario(lines: Lines): Scenario {
  const [rowsWord, colsWord] = readWords(lines, 2, "the map's rows and columns");
  const rows = numberIn(rowsWord, "the number of rows", 1, MAX_SIDE);
  const cols = numberIn(colsWord, "the number of columns", 1, MAX_SIDE);
  const tiles = repeat(rows, (nth) => readLetters(lines, MAP_ROW, cols, `map row ${nth}`));

  const heroCount = readCount(lines, "the number of heroes", MAX_HEROES);
  const heroes = repeat(heroCount, (nth) => readHero(lines, `hero ${nth}`, rows, cols));

  const roundCount = readCount(lines, "the number of rounds", MAX_ROUNDS);
  if (heroCount * roundCount > MAX_MOVES) {
    throw new Mistake(
      `${heroCount} heroes × ${figure(roundCount)} rounds is past the limit of ${figure(MAX_MOVES)} moves`,
    );
  }
  // With no heroes a round's line is blank, and blank lines are passed over.
  const rounds = repeat(roundCount, (nth) => (heroCount ? readLetters(lines, ROUND, heroCount, `round ${nth}`) : ""));

  // No line of moves has a digit, and every line of angels has.
  const angels =
    roundCount > 0 && /\d/.test(lines.peek() ?? "") && readAngels(lines, roundCount, heroCount, rows, cols);

  const extra = lines.next();
  if (extra !== undefined) throw new Mistake(`${quoted(extra)} is left over: the number of rounds is ${roundCount}`);
  return angels ? { tiles, heroes, rounds, angels } : { tiles, heroes, rounds };
}

function readAngels(lines: Lines, roundCount: number, heroCount: number, rows: number, cols: number): Visit[][] {
  let total = 0;
  return repeat(roundCount, (nth) => {
    const what = `the angels of round ${nth}`;
    const line = lines.expect(what);
    if (!/^[+-]?\d/.test(line)) {
      throw new Mistake(`expected ${what}, as in "0" or "1 LifeGiver,0,0", but found ${quoted(line)}`);
    }
    const [countWord, ...words] = line.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").split(" ");
    const count = numberIn(countWord, `the number of angels in round ${nth}`, 0, MAX_TOUCHES);
    total += count;
    if (total * heroCount > MAX_TOUCHES) {
      throw new Mistake(`${heroCount} heroes × ${figure(total)} angels is past the limit of ${figure(MAX_TOUCHES)}`);
    }
    const visits = words.map((word) => visitOf(word, rows, cols));
    if (visits.length === count) return visits;
    throw new Mistake(`the number of angels in round ${nth} is ${count}, but the line lists ${visits.length}`);
  });
}

function visitOf(word: string, rows: number, cols: number): Visit {
  const [name = "", row, col, ...more] = word.split(",");
  if (col === undefined || more.length > 0) {
    throw new Mistake(`write an angel as Name,row,column, as in "LifeGiver,0,0", not as ${quoted(word)}`);
  }
  const angel = ANGEL_NAMES.find((known) => known.toLowerCase() === name.toLowerCase());
  if (!angel) throw new Mistake(`${quoted(name)} is not an angel${nearestSpelling(name, ANGEL_NAMES)}`);
  return {
    angel,
    row: numberIn(row, `${angel} is off the map: its row`, 0, rows - 1),
    col: numberIn(col, `${angel} is off the map: its column`, 0, cols - 1),
  };
}

function readHero(lines: Lines, hero: string, rows: number, cols: number): Scenario["heroes"][number] {
  const [word = "", row, col] = readWords(lines, 3, `the class, row and column of ${hero}`);
  const heroClass = HERO_CLASSES.find(
    (name) => word.toUpperCase() === HEROES[name].letter || word.toLowerCase() === name,
  );
  if (!heroClass) {
    const letters = HERO_CLASSES.map((name) => HEROES[name].letter);
    throw new Mistake(`${quoted(word)} is not a class; use ${listed(letters, "or")}`);
  }
  return {
    class: heroClass,
    row: numberIn(row, `${hero} is off the map: its row`, 0, rows - 1),
    col: numberIn(col, `${hero} is off the map: its column`, 0, cols - 1),
  };
}

function readLetters(lines: Lines, { letters, noun }: Alphabet, count: number, what: string): string {
  const line = lines.expect(what);
  if (/^\d/.test(line)) throw new Mistake(`expected ${what}, but found ${quoted(line)}`);
  const text = line.replace(/\s+/g, "");
  const [stray] = new RegExp(`[^${letters.join("")}]`, "iu").exec(text) ?? [];
  if (stray) throw new Mistake(`${quoted(stray)} in ${what} is not a ${noun} letter; use ${listed(letters, "or")}`);
  if (text.length !== count) {
    const fault = text.length < count ? "short" : "long";
    throw new Mistake(
      `${what} is too ${fault}: it needs ${count} ${count === 1 ? "letter" : "letters"}, not ${text.length}`,
    );
  }
  return text.toUpperCase();
}

function readCount(lines: Lines, what: string, max: number): number {
  return numberIn(readWords(lines, 1, what)[0], what, 0, max);
}

function readWords(lines: Lines, count: number, what: string): string[] {
  const line = lines.expect(what);
  const words = line.split(/\s+/, count + 1);
  if (words.length !== count) throw new Mistake(`expected ${what}, but found ${quoted(line)}`);
  return words;
}

function numberIn(given: string | undefined, what: string, min: number, max: number): number {
  const word = given ?? "";
  const value = /^\+?\d+$/.test(word) ? Number(word) : Number.NaN;
  if (value >= min && value <= max) return value;
  const advice = numberAdvice(word, { least: min, most: max });
  throw new Mistake(`${what} must be a whole number from ${min} to ${figure(max)}, not ${quoted(word)}${advice}`);
}

/** `read` is told which of how many it reads, in words for an error. */
function repeat<T>(count: number, read: (nth: string) => T): T[] {
  return Array.from({ length: count }, (_, index) => read(`${index + 1} of ${count}`));
}

function figure(value: number): string {
  return value.toLocaleString("en");
}
