// Translates the English that comes with its numbers and names already in it. built-in.ts fetches this.

import { withSummaries } from "../../../shared/content/summaries.ts";
import { ENGLISH, type Wording } from "../../../shared/content/words.ts";
import type { ErrorCode } from "../../../shared/protocol/messages.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import { cached } from "./cached.ts";
import { type Catalog, catalog, known, t } from "./i18n.ts";

/** Only caches. Each is dropped with the catalog that it was made from. */
const SUMMARIES = new WeakMap<Catalog, WeakMap<Ruleset, Map<string, string>>>();
const PATTERNS = new WeakMap<Catalog, [message: string, pattern: RegExp][]>();

/** Each summary that follows from these rules' numbers, by its English. */
export function summariesOf(rules: Ruleset, wording: Wording): Map<string, string> {
  const written = (by: Wording): string[] => {
    const { abilities, skills, relics, dungeon } = withSummaries(rules, undefined, by);
    return [abilities, skills, relics, dungeon?.relics].flatMap((table) =>
      Object.values(table ?? {}).map(({ summary }) => summary),
    );
  };
  const byRules = cached(SUMMARIES, catalog(), () => new WeakMap());
  return cached(byRules, rules, () => {
    const translated = written(wording);
    return new Map(written(ENGLISH).map((english, at) => [english, translated[at] ?? english]));
  });
}

const PLACEHOLDER = /\{(\w+)\}/g;

/** The longest comes first, since it leaves the least to its placeholders. */
function patterns(): [message: string, pattern: RegExp][] {
  const lengthOf = (message: string): number => message.replace(PLACEHOLDER, "").length;
  return cached(PATTERNS, catalog(), () =>
    catalog()
      .filled.toSorted((one, other) => lengthOf(other) - lengthOf(one))
      .map((message) => {
        const source = message.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(PLACEHOLDER, "(?<$1>.+?)");
        return [message, new RegExp(`^${source}$`, "s")];
      }),
  );
}

/** These hold built-in words, or a whole clause. Any other value is a number or a user's own, and is kept. */
const TRANSLATED_VALUES = ["cause", "exit", "file", "key", "lost", "side", "weapon"];

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Null for a text that the catalog does not have. */
export function recognise(text: string): string | null {
  if (Object.hasOwn(catalog().known, text)) return known(text);
  for (const [message, pattern] of patterns()) {
    const found = pattern.exec(text)?.groups;
    if (!found) continue;
    const values = Object.entries(found).map(([name, value]) => {
      if (TRANSLATED_VALUES.includes(name)) return [name, recognise(value) ?? recognise(capitalised(value)) ?? value];
      return [name, String(Number(value)) === value ? Number(value) : value];
    });
    return known(message, Object.fromEntries(values));
  }
  return null;
}

/** A refusal tells its cause sentence by sentence. If one is not known, the code speaks, and the English follows. */
export function refusalText(message: string, code?: string): string {
  // Only the server can tell that a name looks like a bot's, and it says so as it would of any field.
  const sentences = message.replace(/^name: (must .*)/, "A name $1.").split(/(?<=\.) (?=[A-Z])/);
  const told = sentences.map(recognise);
  if (!told.includes(null)) return told.join(" ");
  const lead = code ? leadOf(code) : null;
  return lead ? `${lead} \u2066${message}\u2069` : sentences.map((sentence, at) => told[at] ?? sentence).join(" ");
}

/** The compiler asks for each code of the socket. A code that only HTTP has gets the general words. */
const LEADS: Readonly<Record<ErrorCode, () => string>> = {
  "unknown-session": () => t("There is no session with that code."),
  "unknown-token": () => t("That seat is no longer there."),
  replaced: () => t("This hero is now being played somewhere else."),
  kicked: () => t("The host removed you from this session."),
  banned: () => t("The operator has removed you from this server."),
  "session-ended": () => t("This session has ended."),
  "too-many-spectators": () => t("This server has no room for more spectators."),
  "bad-message": () => t("The server did not understand that."),
  "bad-request": () => t("The server cannot do that as it was asked."),
  "bad-ruleset": () => t("The house rules have a mistake."),
  "bad-map": () => t("The map file has a mistake."),
  "bad-scenario": () => t("The scenario file has a mistake."),
  "bad-dungeon": () => t("The dungeon file has a mistake."),
  "too-large": () => t("That is too large for this server."),
  "not-joined": () => t("You are not in this session yet."),
  "already-joined": () => t("You are already in this session."),
  "name-taken": () => t("That name is taken."),
  "seat-in-use": () => t("You are already playing this match somewhere else."),
  locked: () => t("The host has locked this session."),
  "bad-password": () => t("This session needs its password."),
  "not-host": () => t("Only the host can do that."),
  "not-player": () => t("Spectators cannot do that."),
  "unknown-seat": () => t("That person is no longer here."),
  "wrong-phase": () => t("That is not possible just now."),
  "not-allowed": () => t("That is not allowed here."),
  muted: () => t("You are muted."),
  "rate-limit": () => t("That was too much at once. Wait a moment."),
  "too-many-connections": () => t("Too many connections come from your address."),
  "too-many-guesses": () => t("There were too many wrong guesses. Wait a minute."),
  "greeting-timeout": () => t("Getting in took too long."),
  unavailable: () => t("The server cannot do that just now."),
};

function leadOf(code: string): string {
  return Object.hasOwn(LEADS, code) ? LEADS[code as ErrorCode]() : t("The server could not do that.");
}
