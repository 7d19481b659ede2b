// `tilefray roster`: characters who fight without a map or a clock, by commands from standard input.

import { listed } from "../../shared/content/words.ts";
import { UserError } from "../../shared/errors.ts";
import {
  errorLine,
  formatRoster,
  MAX_ROSTER_BYTES,
  newEntry,
  parseRoster,
  rosterLines,
  SUCCESS,
  strikeFault,
  strikeLines,
} from "../../shared/formats/roster.ts";
import { quoted, unquoted } from "../../shared/formats/text.ts";
import { helpLines, readCommand, type Verb } from "../../shared/formats/verbs.ts";
import { nameKey, type RosterEntry } from "../../shared/rules/characters.ts";
import { strike } from "../../shared/rules/strike.ts";
import type { Character } from "../../shared/rules/world.ts";
import { converse, type Reply, screen } from "./conversation.ts";
import { readParsed, writeAtomically } from "./files.ts";

type Armed = Character & { weapon: NonNullable<Character["weapon"]> };

/** Characters by the `nameKey` of their names, in the order in which they were added. */
type Roster = Map<string, Armed>;

/** A command that fails throws a `UserError` before it changes anything. */
type Run = (roster: Roster, args: string[]) => Reply | Promise<Reply>;

const VERBS: readonly Verb<Run>[] = [
  { words: ["A"], takes: ["name", "hp", "weapon", "damage"], summary: "Add a character", run: add },
  { words: ["H"], takes: ["attacker", "target"], summary: "Have one strike another", run: hit },
  {
    words: ["L"],
    summary: "List everyone, most XP first",
    run: (roster) => ({ lines: rosterLines(entriesOf(roster)) }),
  },
  { words: ["W"], takes: ["file..."], summary: "Save the roster", run: save },
  { words: ["O"], takes: ["file..."], summary: "Replace the roster with a saved one", run: open },
  { words: ["Q"], summary: "Quit", run: () => ({ lines: [], last: true }) },
  { words: ["help", "?"], summary: "List the commands", run: (): Reply => ({ lines: ROSTER_HELP }) },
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
  const roster: Roster = new Map();
  await converse({ answer: (line) => answer(roster, line), refuse: (cause) => [errorLine(cause)] });
}

async function answer(roster: Roster, line: string): Promise<Reply> {
  const reading = readCommand(VERBS, line);
  if (reading.type === "blank") return { lines: [] };
  if (reading.type === "mistake") return { lines: unknownCommandLines(line) ?? [errorLine(reading.cause)] };
  try {
    const reply = await reading.run(roster, reading.args);
    return { ...reply, lines: [...reply.lines, SUCCESS] };
  } catch (error) {
    if (error instanceof UserError) return { lines: [errorLine(error.message)] };
    throw error;
  }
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

function add(roster: Roster, args: string[]): Reply {
  const entry = newEntry(args);
  if (typeof entry === "string") throw new UserError(entry);
  if (roster.has(nameKey(entry.name))) throw new UserError(`the name ${quoted(entry.name)} is taken`);
  enrol(roster, entry);
  return { lines: [] };
}

function hit(roster: Roster, [attackerName = "", targetName = ""]: string[]): Reply {
  const attacker = characterNamed(roster, attackerName);
  const target = characterNamed(roster, targetName);
  const fault = strikeFault(attacker, target);
  if (fault) throw new UserError(fault);
  if (!Number.isSafeInteger(attacker.xp + attacker.weapon.damage)) {
    throw new UserError(`the XP of ${quoted(attacker.name)} would be too large to hold exactly`);
  }
  const damage = strike(attacker, target);
  return { lines: strikeLines(attacker, target, attacker.weapon.name, damage) };
}

async function save(roster: Roster, [file = ""]: string[]): Promise<Reply> {
  const text = formatRoster(entriesOf(roster));
  if (Buffer.byteLength(text) > MAX_ROSTER_BYTES) {
    throw new UserError(`the roster is larger than the ${MAX_ROSTER_BYTES / 2 ** 20} MiB that O can open`);
  }
  await writeAtomically(pathOf(file), text);
  return { lines: [] };
}

async function open(roster: Roster, [file = ""]: string[]): Promise<Reply> {
  const entries = await readParsed(pathOf(file), MAX_ROSTER_BYTES, parseRoster);
  roster.clear();
  for (const entry of entries) enrol(roster, entry);
  return { lines: [] };
}

function pathOf(file: string): string {
  const path = unquoted(file);
  if (!path) throw new UserError("the name of the file is empty");
  if (path === "-") throw new UserError('standard input and output carry the commands; name a file in place of "-"');
  return path;
}

function characterNamed(roster: Roster, name: string): Armed {
  const character = roster.get(nameKey(name));
  if (!character) throw new UserError(`nobody is named ${quoted(name)}`);
  return character;
}

/** A roster has no map and no clock, so a weapon's reach and cooldown are unused. */
function enrol(roster: Roster, { name, hp, xp, weapon, damage }: RosterEntry): void {
  roster.set(nameKey(name), { name, hp, xp, weapon: { name: weapon, damage, reach: 0, cooldownTicks: 0 } });
}

function entriesOf(roster: Roster): RosterEntry[] {
  return [...roster.values()].map(({ weapon, ...rest }) => ({ ...rest, weapon: weapon.name, damage: weapon.damage }));
}
