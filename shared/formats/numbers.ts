import { listed } from "../content/words.ts";

// A number is written in plain digits, with a point before its decimals. What other spellings mean depends on the
// writer's country, so they are refused, with the plain spelling of what may have been meant.

export interface Range {
  least: number;
  most: number;
  /** Whether it may have up to two decimals. */
  hasDecimals?: boolean;
}

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)$/;
/** As in 12.000, 1,000,000 and 12 000. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’_\s])\d{3}(\1\d{3})*$/;

/** Undefined unless the word is a number of the range, and can be no other. */
export function numberOf(word: string, range: Range): number | undefined {
  if (!PLAIN.test(word) || !fits(Number(word), range)) return undefined;
  // Adding 0 turns -0 into 0, which is all that a frame can carry.
  return meaningsOf(word, range).length === 1 ? Number(word) + 0 : undefined;
}

/** What a refused word may stand for. It is empty if no number of the range can have been meant. */
export function numbersMeant(word: string, range: Range): number[] {
  const meanings = meaningsOf(word, range);
  return meanings.some((value) => fits(value, range)) ? meanings : [];
}

/** The end of the message that refuses a word. It is empty if no number of the range can have been meant. */
export function numberAdvice(word: string, range: Range): string {
  const meanings = numbersMeant(word, range);
  if (meanings.length === 0) return "";
  const how = word.includes(",") ? "without a comma" : "in plain digits";
  if (meanings.length === 1) return `; write it ${how}, as ${meanings[0]}`;
  return `; that could mean ${listed(meanings.map(String), "or")}, so write it ${how}`;
}

function meaningsOf(written: string, range: Range): number[] {
  // Only full-width signs are folded: the usual normal form would also turn 10² into 102.
  const word = written.replace(/[！-～]/g, (sign) => sign.normalize("NFKC"));
  if (!GROUPED.test(word)) return [ungrouped(word, range)].filter(Number.isFinite);
  const thousands = Number(word.replace(/[^\d-]/g, ""));
  const decimal = Number(word.replace(",", "."));
  // Nobody means a factor of 1500 by 1.500. But one who writes 12.000 for a count may well mean more than is allowed.
  if (range.hasDecimals) return [thousands, decimal].filter((value) => fits(value, range));
  return [thousands, decimal].filter(Number.isInteger);
}

/** Also 1,5 and 12k, and what JavaScript reads: 1e3 and 0x10. */
function ungrouped(word: string, { most }: Range): number {
  const [, digits, unit] = /^(\d+(?:[.,]\d{1,2})?) ?([k%])$/i.exec(word) ?? [];
  if (digits === undefined) return /\d/.test(word) ? Number(word.replace(",", ".")) : Number.NaN;
  // Outside a share, 50% could be a factor of 0.5 or of 1.5, or a count of 50.
  if (unit === "%" && most > 1) return Number.NaN;
  return Number(`${digits.replace(",", ".")}e${unit === "%" ? -2 : 3}`);
}

function fits(value: number, { least, most, hasDecimals }: Range): boolean {
  return value >= least && value <= most && Number(value.toFixed(hasDecimals ? 2 : 0)) === value;
}
