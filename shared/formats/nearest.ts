import { distance } from "fastest-levenshtein";

/** The end of a message about a wrong word. */
export function nearest(word: string, valid: readonly string[]): string {
  const typed = word.slice(0, 40).toLowerCase();
  const costOf = (known: string): number => {
    const edits = distance(typed, known.toLowerCase());
    // Two letters that have changed places are two edits, but only one slip of the fingers.
    return edits === 2 && lettersOf(typed) === lettersOf(known.toLowerCase()) ? 1 : edits;
  };
  const costs = valid.map(costOf);
  const best = valid[costs.indexOf(Math.min(...costs))];
  return best ? `; the nearest is "${best}"` : "";
}

function lettersOf(word: string): string {
  return [...word].sort().join("");
}
