import { stemAndNumber } from "../lib/words.ts";

const MOST_LETTERS = 12;
/** Twelve Chinese characters or emoji are twice as wide as twelve Latin letters, and would hide the neighbours. */
const WIDEST_PX = 150;

/** A name as it is shown over a hero. It is cut between whole letters or emoji, and keeps its number. */
export function shortened(name: string, widthOf: (text: string) => number): string {
  const [stem, number] = stemAndNumber(name);
  const letters = Array.from(new Intl.Segmenter().segment(stem), ({ segment }) => segment);
  if (letters.length <= MOST_LETTERS && widthOf(stem) <= WIDEST_PX) return name;
  const kept = letters.slice(0, MOST_LETTERS - 1);
  while (kept.length > 1 && widthOf(`${kept.join("")}…`) > WIDEST_PX) kept.pop();
  return `${kept.join("").trimEnd()}…${number}`;
}
