import { BOT_NAMES } from "../content/bot-names.ts";
import { MAX_NAME_LENGTH } from "../protocol/messages.ts";
import { CONTROLS, hasAtMost } from "./characters.ts";

// The one rule for names: of players, spectators and added characters, in the page and on the server.
// Each fault completes a sentence that begins "A name…". Only the server, which has the tables, compares look-alikes.

/** Room for the longest emoji, but not for a letter under a tower of accents. */
const MAX_CODE_UNITS_PER_CHARACTER = 16;
/** Burmese and Tibetan put up to five marks on one letter. */
const TOWER_OF_MARKS = /\p{M}{6}/u;
/** The last three draw nothing, though Unicode counts them as symbols. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\uFFFC\u{1D159}]/gu;

/** The name as it is seen: decomposed, without unseen characters, and with single plain spaces. */
export function visibleForm(name: string): string {
  return name.normalize("NFKD").replace(UNSEEN, "").replace(/\s+/g, " ").trim();
}

/** What is wrong with a trimmed line that people will read, if anything. Chat and roster files keep to this much. */
export function textFault(text: string, maxLength: number): string | null {
  const isLong = text.length > maxLength * MAX_CODE_UNITS_PER_CHARACTER || !hasAtMost(text, maxLength);
  if (isLong) return `must have at most ${maxLength} characters`;
  if (!/[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u.test(text)) return "must not be blank";
  return text.search(CONTROLS) >= 0 || /\p{Cs}/u.test(text) ? "must not hold control characters" : null;
}

/** What is wrong with a trimmed name, if anything. `skeletonOf` maps letters that look alike to one of them. */
export function nameFault(name: string, skeletonOf = (text: string) => text): string | null {
  const fault = textFault(name, MAX_NAME_LENGTH);
  if (fault) return fault;
  const seen = visibleForm(name);
  if (!/[^ \p{M}]/u.test(seen)) return "must not be blank";
  if (/[\p{Zl}\p{Zp}]/u.test(name)) return "must not hold control characters";
  if (TOWER_OF_MARKS.test(seen)) return "must not stack so many marks on one letter";
  return posesAsBot(seen, skeletonOf) ? "must not look like a bot's" : null;
}

/** Programs call themselves "Bot 1" or "MyBot", and Botond is a real name. Neither looks like one of our bots. */
function posesAsBot(seen: string, skeletonOf: (text: string) => string): boolean {
  const fold = (text: string): string => skeletonOf(text.toLowerCase()).toLowerCase();
  const bots = BOT_NAMES.map((name) => fold(`bot${name}`));
  // Capitals and small letters have different look-alikes, so both readings are tried.
  return [fold(seen), fold(skeletonOf(seen))].some(
    (form) =>
      /[[(]bot[\])]/.test(form) ||
      (form.startsWith("bot ") && !/^\S+ \d+$/.test(seen)) ||
      bots.includes(form.replace(/[\p{P}\p{S} ]/gu, "")),
  );
}
