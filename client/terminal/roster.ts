// `tilefray roster`: characters who fight without a map or a clock, by commands from standard input.

import { listed } from "../../shared/content/words.ts";
import { UserError } from "../../shared/errors.ts";
import {
  errorLine,
  MAX_ROSTER_BYTES,
  newEntry,
  readRoster,
  SUCCESS,
  strikeFault,
  strikeLines,
} from "../../shared/formats/roster.ts";
import { quoted, unquoted } from "../../shared/formats/text.ts";
import { helpLines, readCommand, type Verb } from "../../shared/formats/verbs.ts";
import type { RosterEntry } from "../../shared/rules/characters.ts";
import { strike } from "../../shared/rules/strike.ts";
import type { Character } from "../../shared/rules/world.ts";
import { Characters } from "./characters.ts";
import { BATCH_LENGTH, converse, type LongReply, screen } from "./conversation.ts";
import { readParsed, writeAtomically } from "./files.ts";

/** A command that fails throws a `UserError` before it changes anything. */
type Run = (roster: Characters, args: string[]) => LongReply | Promise<LongReply>;

const VERBS: readonly Verb<Run>[] = [
  { words: ["A"], takes: ["name", "hp", "weapon", "damage"], summary: "Add a character", run: add },
  { words: ["H"], takes: ["attacker", "target"], summary: "Have one strike another", run: hit },
  { words: ["L"], summary: "List everyone, most XP first", run: (roster) => ({ lines: roster.lines() }) },
  { words: ["W"], takes: ["file..."], summary: "Save the roster", run: save },
  { words: ["O"], takes: ["file..."], summary: "Replace the roster with a saved one", run: open },
  { words: ["Q"], summary: "Quit", run: () => ({ lines: [], last: true }) },
  { words: ["help", "?"], summary: "List the commands", run: (): LongReply => ({ lines: ROSTER_HELP }) },
];

const COMMANDS = ["The commands, one a line:", ...helpLines(VERBS)];

export const ROSTER_HELP = [...COMMANDS, "", "For example: A Bilbo 10 Dagger 6"];

const PURPOSE = [
  "This is a roster: a list of characters, each with hit points (HP) and a weapon.",
  "Add some, let them strike each other, and save them to a file.",
  "The host of a match can load that file in the page's console, and its characters then join the fight.",
];

/** Runs until `Q` or the end of input. A script gets nothing but answers, so only a terminal gets the introduction. */
export async function keepRoster(): Promise<void> {
  // Without a listener, write-file-atomic exits at a limit on file size, and the unsaved roster would be lost.
  process.on("SIGXFSZ", () => {});
  if (process.stdin.isTTY) screen().write(`${[...PURPOSE, "", ...ROSTER_HELP].join("\n")}\n`);
  const roster = new Characters();
  await converse({ answer: (line) => answer(roster, line), refuse: (cause) => [errorLine(cause)] });
}

async function answer(roster: Characters, line: string): Promise<LongReply> {
  const reading = readCommand(VERBS, line);
  if (reading.type === "blank") return { lines: [] };
  if (reading.type === "mistake") return { lines: unknownCommandLines(line) ?? [errorLine(reading.cause)] };
  try {
    const reply = await reading.run(roster, reading.args);
    return { ...reply, lines: withSuccess(reply.lines) };
  } catch (error) {
    if (error instanceof UserError) return { lines: [errorLine(error.message)] };
    throw error;
  }
}

function* withSuccess(lines: Iterable<string>): Generator<string> {
  yield* lines;
  yield SUCCESS;
}

/** Null if the line begins with a command. A script is promised one line for an error, so it gets the list in that. */
function unknownCommandLines(line: string): string[] | null {
  const [word = ""] = line.trim().split(/\s/, 1);
  if (VERBS.some(({ words }) => words.some((known) => known.toLowerCase() === word.toLowerCase()))) return null;
  const cause = `unknown command ${quoted(word)}`;
  if (process.stdin.isTTY && process.stdout.isTTY) return [errorLine(cause), ...COMMANDS];
  const commands = VERBS.map(({ words, summary }) => `${words[0]} (${summary})`);
  return [errorLine(`${cause}; the commands are ${listed(commands)}`)];
}

function add(roster: Characters, args: string[]): LongReply {
  const entry = newEntry(args);
  if (typeof entry === "string") throw new UserError(entry);
  if (roster.named(entry.name)) throw new UserError(`the name ${quoted(entry.name)} is taken`);
  roster.add(entry);
  return { lines: [] };
}

function hit(roster: Characters, [attackerName = "", targetName = ""]: string[]): LongReply {
  const attacker = characterNamed(roster, attackerName);
  const target = characterNamed(roster, targetName);
  const fault = strikeFault(attacker, target);
  if (fault) throw new UserError(fault);
  if (!Number.isSafeInteger(attacker.xp + attacker.damage)) {
    throw new UserError(`the XP of ${quoted(attacker.name)} would be too large to hold exactly`);
  }
  const [striker, struck] = [armed(attacker), armed(target)];
  const damage = strike(striker, struck);
  attacker.xp = striker.xp;
  target.hp = struck.hp;
  return { lines: strikeLines(attacker, target, attacker.weapon, damage) };
}

async function save(roster: Characters, [file = ""]: string[]): Promise<LongReply> {
  await writeAtomically(pathOf(file), withinLimit(piecesOf(roster.lines())));
  return { lines: [] };
}

/** A file's text, so that its lines are never all held at once. */
function* piecesOf(lines: Iterable<string>): Generator<string> {
  let piece = "";
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < BATCH_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

function* withinLimit(pieces: Iterable<string>): Generator<string> {
  let bytes = 0;
  for (const piece of pieces) {
    bytes += Buffer.byteLength(piece);
    if (bytes > MAX_ROSTER_BYTES) {
      throw new UserError(`the roster is larger than the ${MAX_ROSTER_BYTES / 2 ** 20} MiB that O can open`);
    }
    yield piece;
  }
}

async function open(roster: Characters, [file = ""]: string[]): Promise<LongReply> {
  roster.replaceWith(await readParsed(pathOf(file), MAX_ROSTER_BYTES, readRoster));
  return { lines: [] };
}

function pathOf(file: string): string {
  const path = unquoted(file);
  if (!path) throw new UserError("the name of the file is empty");
  if (path === "-") throw new UserError('standard input and output carry the commands; name a file in place of "-"');
  return path;
}

function characterNamed(roster: Characters, name: string): RosterEntry {
  const character = roster.named(name);
  if (!character) throw new UserError(`nobody is named ${quoted(name)}`);
  return character;
}

/** A roster has no map and no clock, so a weapon's reach and cooldown are unused. */
function armed({ name, hp, xp, weapon, damage }: RosterEntry): Character {
  return { name, hp, xp, weapon: { name: weapon, damage, reach: 0, cooldownTicks: 0 } };
}
