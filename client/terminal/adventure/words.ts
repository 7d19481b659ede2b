import type { Direction } from "../../../shared/rules/grid.ts";

// The small words of English, and how text is cut into words. The verbs are in verbs.ts, and the nouns in things.ts.

/** A list of words or phrases, written with commas. */
export function phrases(text: string): string[] {
  return text.split(/,\s*/);
}

/** What is passed over wherever it stands. */
export const FILLER: ReadonlySet<string> = new Set(
  phrases(`a, an, the, some, any, this, these, those, my, your, his, its, their, our, of, please, pls, kindly, now, just,
    quickly, quick, fast, slowly, carefully, quietly, gently, hard, really, very, so, well, um, there, over,
    i, id, im, ill, we, you, want, wanna, would, like, will, shall, should, can, could, may, let, lets, try, need,
    do, does, is, are, am, be, have, got, little, bit, moment, while, more, closely, properly, nearest, nearby`),
);

/** These part a command's thing from its second thing: "hit it with my sword". Before the first they are filler. */
export const PREPOSITIONS: ReadonlySet<string> = new Set(
  phrases(`with, using, at, to, toward, towards, on, onto, against, in, into, inside, through, thru, from, for, by, off,
    under, behind, beside, near, about, past, along, across`),
);

export const EXCEPTIONS: ReadonlySet<string> = new Set(phrases("except, but, besides"));
export const PRONOUNS: ReadonlySet<string> = new Set(phrases("it, them, him, her, that"));
export const EVERYTHING: ReadonlySet<string> = new Set(
  phrases("all, everything, every, both, stuff, things, items, loot"),
);

/** As in "go back the way I came". */
export const BACKWARD: ReadonlySet<string> = new Set(phrases("away, previous, last, room, way, came, where, was"));

const SIDES: ReadonlyMap<string, Direction> = new Map(
  (["north", "south", "east", "west"] as const).flatMap((word) => {
    const side = word.charAt(0).toUpperCase() as Direction;
    return [word.charAt(0), word, `${word}ward`, `${word}wards`, `${word}ern`].map((form) => [form, side] as const);
  }),
);

/** Directions in which no door ever leads. */
const NO_SIDES: ReadonlySet<string> = new Set(
  phrases(`ne, nw, se, sw, northeast, northwest, southeast, southwest, u, d, up, down, upstairs, downstairs, left, right,
    forward, forwards, ahead, straight, onward, onwards`),
);

export function sideNamed(word: string): Direction | undefined {
  return SIDES.get(word);
}

export function isDirection(word: string): boolean {
  return SIDES.has(word) || NO_SIDES.has(word);
}

/** In lower case, without accents or punctuation: "Ram's Horn!" is `rams` and `horn`. */
export function wordsIn(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/\b(north|south)[- ](east|west)\b/g, "$1$2");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What a word may have been made from: "chalk" for "chalked", and "drip" for "dripping". */
export function stemsOf(word: string): string[] {
  const stem = /^(.{3,})(?:ed|ing)$/.exec(word)?.[1];
  return stem ? [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")] : [];
}

/** Whether two words differ by no more than the ending of a plural. */
export function isSameWord(a: string, b: string): boolean {
  const pluralsOf = (word: string): string[] => [`${word}s`, `${word}es`, word.replace(/y$/, "ies")];
  return a === b || pluralsOf(a).includes(b) || pluralsOf(b).includes(a);
}
