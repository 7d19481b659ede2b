import unhomoglyph from "unhomoglyph";
import { BOT_NAMES } from "../../../shared/content/bot-names.ts";
import { visibleForm } from "../../../shared/formats/names.ts";
import { Refusal } from "../refusal.ts";
import { isBot, type Seat } from "../state.ts";

type Named = { name: string };

/** The skeleton of Unicode's UTS 39: two texts that can be mistaken for each other have the same one. */
export function skeletonOf(text: string): string {
  return unhomoglyph(text.normalize("NFD")).normalize("NFD");
}

/** "AI" looks like "Al" only as it is written, and "ANA" is "Ana" only once its case is folded. */
function looksOf(name: string): { written: string; folded: string } {
  const seen = visibleForm(name);
  return { written: skeletonOf(seen), folded: skeletonOf(seen.toLowerCase()).toLowerCase() };
}

/** Returns the test of whether a name looks like one of these. */
export function takenBy(others: readonly Named[]): (name: string) => boolean {
  const looks = others.map((other) => looksOf(other.name));
  const allWritten = new Set(looks.map(({ written }) => written));
  const allFolded = new Set(looks.map(({ folded }) => folded));
  return (name) => {
    const { written, folded } = looksOf(name);
    return allWritten.has(written) || allFolded.has(folded);
  };
}

/**
 * A wider test than `takenBy`, for names that the operator has blocked: accents, spaces, punctuation and symbols make no
 * difference. A name of nothing but symbols matches only its own look-alikes.
 */
export function blockedBy(blocked: readonly string[]): (name: string) => boolean {
  const looksAlike = takenBy(blocked.map((name) => ({ name })));
  const bare = new Set(blocked.flatMap(bareFormsOf));
  return (name) => looksAlike(name) || bareFormsOf(name).some((form) => bare.has(form));
}

function bareFormsOf(name: string): string[] {
  const letters = visibleForm(name)
    .replace(/[\p{P}\p{S}\p{Z}]\p{M}*/gu, "")
    .replace(/(?<=\p{Script=Greek})\p{M}+/gu, "");
  if (letters === "") return [];
  // In other scripts a mark makes another letter, as in "й" and "が". Among Latin ones, look-alikes lose theirs too.
  const isLatin = /\p{Script=Latin}/u.test(letters);
  return Object.entries(looksOf(letters)).map(
    ([reading, form]) => `${reading} ${isLatin ? form.replace(/(?<=[\p{Script=Latin}\d])\p{M}+/gu, "") : form}`,
  );
}

export function isNameTaken(others: readonly Named[], name: string): boolean {
  return takenBy(others)(name);
}

export function requireFreeName(others: readonly Named[], name: string): void {
  if (isNameTaken(others, name))
    throw new Refusal("name-taken", "Somebody here already has that name, or one like it.");
}

/** Free names for any number of new bots. The seated names are looked at only once. */
export function* newBotNames(seats: readonly Pick<Seat, "name" | "tokenHash">[]): Generator<string, never> {
  const isTaken = takenBy(seats);
  for (let index = seats.filter(isBot).length; ; index++) {
    const round = Math.floor(index / BOT_NAMES.length);
    const name = `Bot ${BOT_NAMES[index % BOT_NAMES.length]}${round > 0 ? ` ${round + 1}` : ""}`;
    if (!isTaken(name)) yield name;
  }
}
