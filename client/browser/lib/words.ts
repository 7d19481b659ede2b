import { nameFault } from "../../../shared/formats/names.ts";
import { problemText, recognised } from "./built-in.ts";
import { numberText, t } from "./i18n.ts";

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A letter of a script that is written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** By its first letter, as a browser decides. */
export function directionOf(text: string): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? "") ? "rtl" : "ltr";
}

/** A name for use in a sentence. A right-to-left one would change places with the names and numbers next to it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** "Pyromancer 12" as "Pyromancer" and " 12". The number tells it from its namesakes, so it is never cut off. */
export function stemAndNumber(name: string): [stem: string, number: string] {
  const stem = name.replace(/ \d{1,4}$/, "");
  return [stem, name.slice(stem.length)];
}

/** What stands beside a name, such as "×1.5". Nothing does without a handicap. */
export function handicapText(percent = 100): string {
  return percent === 100 ? "" : `×${numberText(percent / 100)}`;
}

/** As 4:05, rounded up to a whole second. */
export function clockTime(ticks: number, tickRate: number): string {
  const seconds = Math.max(0, Math.ceil(ticks / tickRate));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function timeAgo(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return t("just now");
  if (minutes < 60) return t("{minutes} min ago", { minutes });
  if (minutes < 24 * 60) return t("{hours} h ago", { hours: Math.floor(minutes / 60) });
  return t("{days, plural, one {# day} other {# days}} ago", { days: Math.floor(minutes / 1440) });
}

/** What to tell somebody whose name the server would refuse. */
export function nameProblem(typed: string): string | null {
  const fault = nameFault(typed.trim());
  return fault && recognised(`A name ${fault}.`);
}

/** What went wrong, in the player's language. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return problemText(error.message, "code" in error && typeof error.code === "string" ? error.code : undefined);
}
