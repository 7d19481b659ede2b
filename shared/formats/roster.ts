import type { RosterEntry } from "../rules/characters.ts";
import { nameKey } from "../rules/characters.ts";
import { decodeKeepingLineEnds, LINE_END } from "./encodings.ts";
import { highestFirst } from "./highest-first.ts";
import { NameIndex } from "./name-index.ts";
import { failed, type Parsed, parsed, printable, quoted } from "./text.ts";

export const MAX_ROSTER_BYTES = 64 * 2 ** 20;

export const SUCCESS = "SUCCESS";

export function errorLine(cause: string): string {
  return `ERROR: ${printable(cause)}`;
}

/** A character from the words of an `A` command, or the cause of their refusal. */
export function newEntry([name = "", hp = "", weapon = "", damage = ""]: readonly string[]): RosterEntry | string {
  return entryOf([name, hp, "0", weapon, damage], 1);
}

function entryOf(words: readonly string[], leastHp: 0 | 1): RosterEntry | string {
  if (words.length !== 5) return `expected 5 words (name hp xp weapon damage), but found ${words.length}`;
  const [name = "", hp = "", xp = "", weapon = "", damage = ""] = words;
  return (
    wordFault("name", name) ??
    amountFault("hp", hp, leastHp) ??
    amountFault("xp", xp, 0) ??
    wordFault("weapon", weapon) ??
    amountFault("damage", damage, 1) ??
    entryFrom(words)
  );
}

function entryFrom([name = "", hp, xp, weapon = "", damage]: readonly string[]): RosterEntry {
  return { name, hp: Number(hp), xp: Number(xp), weapon, damage: Number(damage) };
}

function wordFault(field: string, word: string): string | null {
  return printable(word) === word ? null : `the ${field} ${quoted(word)} holds a control character`;
}

function amountFault(field: string, word: string, least: 0 | 1): string | null {
  if (!/^\d+$/.test(word) || Number(word) < least) {
    const wanted = least === 1 ? "a positive integer" : "0 or a positive integer";
    // Their writer takes 12,000 or １２ for just that.
    const advice = /\d\D\d{3}|(?!\d)\p{Nd}/u.test(word) ? "; write it with only the digits 0 to 9" : "";
    return `${field} must be ${wanted}, not ${quoted(word)}${advice}`;
  }
  if (Number.isSafeInteger(Number(word))) return null;
  return `${field} ${quoted(word)} is too large to hold exactly; the most is ${Number.MAX_SAFE_INTEGER}`;
}

/** May refuse an entry that is well formed, given how many came before it. */
type FaultOf = (entry: RosterEntry, before: number) => string | null;

/** A checked file, which is kept as its text. As objects, its characters would take ten times the room. */
export interface RosterFile {
  count: number;
  entryAt(index: number): RosterEntry;
  indexOf(name: string): number | undefined;
}

export function parseRoster(file: Uint8Array | string, faultOf?: FaultOf): Parsed<RosterEntry[]> {
  const read = readRoster(file, faultOf);
  return read.ok ? parsed(Array.from({ length: read.value.count }, (_, index) => read.value.entryAt(index))) : read;
}

export function readRoster(file: Uint8Array | string, faultOf?: FaultOf): Parsed<RosterFile> {
  if (file.length > MAX_ROSTER_BYTES) return failed(1, `a roster may be at most ${MAX_ROSTER_BYTES / 2 ** 20} MiB`);
  const text = decodeKeepingLineEnds(file);
  const filledLine = /\S[^\r\n]*/g;
  const starts = Uint32Array.from({ length: countOf(filledLine, text) }, () => filledLine.exec(text)?.index ?? 0);
  const wordsAt = (index: number): readonly string[] => {
    filledLine.lastIndex = starts[index] ?? 0;
    const [line = ""] = filledLine.exec(text) ?? [];
    return withoutOverkill(line.trimEnd().split(/\s+/));
  };
  const lineOf = (index: number): number => 1 + countOf(LINE_END, text.slice(0, starts[index]));
  const names = new NameIndex(starts.length, (index) => nameKey(wordsAt(index)[0] ?? ""));
  for (const index of starts.keys()) {
    const entry = entryOf(wordsAt(index), 0);
    if (typeof entry === "string") return failed(lineOf(index), entry);
    const earlier = names.add(nameKey(entry.name), index);
    const fault =
      earlier === undefined
        ? faultOf?.(entry, index)
        : `the name ${quoted(entry.name)} is already on line ${lineOf(earlier)}`;
    if (fault) return failed(lineOf(index), fault);
  }
  return parsed({
    count: starts.length,
    entryAt: (index) => entryFrom(wordsAt(index)),
    indexOf: (name) => names.find(nameKey(name)),
  });
}

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** Other programs let a heavy blow take HP below 0, and save that. Here the dead have 0. */
function withoutOverkill(words: readonly string[]): readonly string[] {
  return /^[-−]\d+$/.test(words[1] ?? "") ? words.with(1, "0") : words;
}

/** The most XP first, and ties in the order given. */
export function rosterLines(entries: readonly RosterEntry[]): string[] {
  return [...linesByXp(entries.length, (index) => entries[index] as RosterEntry)];
}

/** The same for a roster that is too large to hold as entries, or as lines. */
export function* linesByXp(count: number, entryAt: (index: number) => RosterEntry): Generator<string> {
  for (const index of highestFirst(Float64Array.from({ length: count }, (_, index) => entryAt(index).xp))) {
    const { name, hp, xp, weapon, damage } = entryAt(index);
    yield `${name} ${hp} ${xp} ${weapon} ${damage}`;
  }
}

export function formatRoster(entries: readonly RosterEntry[]): string {
  return rosterLines(entries)
    .map((line) => `${line}\n`)
    .join("");
}

interface Party {
  name: string;
  hp: number;
}

/** Why one character cannot strike another, if it cannot. */
export function strikeFault(attacker: Party, target: Party): string | null {
  if (attacker === target) return `${quoted(attacker.name)} cannot attack itself`;
  const dead = [attacker, target].find(({ hp }) => hp === 0);
  return dead ? `${quoted(dead.name)} is dead` : null;
}

/** What `H` prints, from the two characters as the strike left them. */
export function strikeLines(attacker: Party, target: Party, weapon: string, damage: number): string[] {
  return [
    `${attacker.name} attacked ${target.name} with ${weapon} by ${damage} damage.`,
    `${target.name} has ${target.hp} hit points remaining.`,
    `${attacker.name} gained ${damage} experience points.`,
  ];
}
