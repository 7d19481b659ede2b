// The texts that reach the page in English, from the rules and from the server, in the player's language.

import { ENGLISH, type Wording } from "../../../shared/content/words.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import { known, language, listOf } from "./i18n.ts";
import type { Language } from "./languages.ts";

/** An English page needs none of this, and so does not fetch it. */
let fetched: typeof import("./from-english.ts") | undefined;

/** Await this before a language is activated. */
export async function prepareBuiltIn(wanted: Language): Promise<void> {
  if (wanted !== "en") fetched ??= await import("./from-english.ts");
}

const fromEnglish = (): typeof fetched => (language() === "en" ? undefined : fetched);

/** For the sentences that the rules put together. With `rules`, it also knows their summaries. */
export function wording(rules?: Ruleset): Wording {
  if (language() === "en") return ENGLISH;
  return {
    isEnglish: false,
    say: known,
    known: (text, values) => (rules && fromEnglish()?.summariesOf(rules, wording()).get(text)) || known(text, values),
    list: (parts, last) => listOf(parts, last === "or" ? "disjunction" : "conjunction"),
  };
}

/** The summary of an ability, a skill or a relic of these rules. One that house rules spell out stays as it is. */
export function summaryOf(rules: Ruleset, summary: string): string {
  return fromEnglish()?.summariesOf(rules, wording()).get(summary) ?? summary;
}

/** A sentence of the server's or of the console's, with its values already filled in. Any other stays as it is. */
export function recognised(text: string): string {
  return fromEnglish()?.recognise(text) ?? text;
}

/** What went wrong, for a player to read. */
export function problemText(message: string, code?: string): string {
  return fromEnglish()?.refusalText(message, code) ?? message;
}

/** A generated dungeon is named for a mood and a place. */
export function dungeonTitle(name: string): string {
  const [, mood, place] = /^(The \w+) (\w+)$/.exec(name) ?? [];
  const whole = known(name);
  if (whole !== name || !place) return whole;
  const pattern = `${mood} {place}`;
  const isGenerated = known(pattern, { place: "{place}" }) !== pattern && known(place) !== place;
  return isGenerated ? known(pattern, { place: known(place) }) : name;
}

/** The title of a terrain, a difficulty or a bots' level, by its name in the rules. */
export function titled(name: string): string {
  return known(name.charAt(0).toUpperCase() + name.slice(1));
}

/** A monster is named for its kind. A hero's name is its player's. */
export function unitName({ name, monster }: { name: string; monster?: string | null }): string {
  return monster ? known(name) : name;
}
