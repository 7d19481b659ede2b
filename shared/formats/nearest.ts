import { distance } from "fastest-levenshtein";

/** The end of a message about a wrong word. */
export function nearest(word: string, valid: readonly string[]): string {
  const typed = word.slice(0, 40).toLowerCase();
  const costs = valid.map((known) => costOf(typed, known.toLowerCase()));
  const best = valid[costs.indexOf(Math.min(...costs))];
  return best ? `; the nearest is "${best}"` : "";
}

/**
 * The same, but only of a word that may have been misspelt. Whoever follows advice about a file does not see what it
 * does, and the nearest word may mean something else or the opposite: "bow" for "no", "immovable" for "movable".
 */
export function nearestSpelling(word: string, valid: readonly string[]): string {
  const typed = word.slice(0, 40).toLowerCase();
  const mayBeMeant = (known: string): boolean =>
    2 * costOf(typed, known) < Math.max(typed.length, known.length) && !negates(typed, known) && !negates(known, typed);
  return nearest(
    word,
    valid.filter((known) => mayBeMeant(known.toLowerCase())),
  );
}

function negates(word: string, other: string): boolean {
  const stem = /^(?:un|im|in|dis|no[nt]?)[-_ ]?(.{3,})/.exec(word)?.[1];
  return stem !== undefined && costOf(stem, other) < costOf(word, other);
}

function costOf(typed: string, known: string): number {
  const edits = distance(typed, known);
  // Two letters that have changed places are two edits, but only one slip of the fingers.
  return edits === 2 && lettersOf(typed) === lettersOf(known) ? 1 : edits;
}

function lettersOf(word: string): string {
  return [...word].sort().join("");
}
