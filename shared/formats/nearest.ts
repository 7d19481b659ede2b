import { distance } from "fastest-levenshtein";

/** The end of a message about a wrong word. */
export function nearest(word: string, valid: readonly string[]): string {
  const typed = word.slice(0, 40).toLowerCase();
  const [best] = valid.toSorted((a, b) => distance(typed, a.toLowerCase()) - distance(typed, b.toLowerCase()));
  return best ? `; the nearest is "${best}"` : "";
}
