// Every text that a player reads goes through here: docs/translating.md says how to write one. The build puts a number
// in place of each text's English, which then comes from a catalog like any other language.

import { type CompiledMessage, compileMessage } from "@lingui/message-utils/compileMessage";
import { signal } from "@preact/signals";
import { type ComponentChildren, cloneElement, Fragment, h, type VNode } from "preact";
import { ENGLISH, type Values } from "../../../shared/content/words.ts";
import type { Language } from "./languages.ts";
import { messageWriter } from "./message-text.ts";

type Messages = Record<string, CompiledMessage>;

/** English in ICU's message format. A `context` makes it a message of its own. A `comment` only guides translators. */
type Text = string | { message: string; context?: string; comment?: string };

/** A language as the page fetches it. */
export interface Catalog {
  /** By the numbers that the build gave them. */
  messages: Messages;
  /** For `known`, by their English. */
  known: Messages;
  /** Those of them whose English arrives with its placeholders filled in. */
  filled: string[];
}

/** A component that has shown a text has read this, and so is drawn again when the language changes. */
const active = signal<{ language: Language; catalog: Catalog; write: ReturnType<typeof messageWriter> }>({
  language: "en",
  catalog: { messages: {}, known: {}, filled: [] },
  write: messageWriter("en"),
});

export const language = (): Language => active.value.language;
export const catalog = (): Catalog => active.value.catalog;

/** For `Intl`. Digits are the same in every language, as they are on the map and in join codes. */
export const locale = (of = language()): string => `${of}-u-nu-latn`;

export function activate(language: Language, catalog: Catalog): void {
  active.value = { language, catalog, write: messageWriter(locale(language)) };
}

/** A text in the player's language: `t("{name} has {count, plural, one {# win} other {# wins}}", { name, count })`. */
export function t(text: Text, values: Values = {}): string {
  const { catalog, write } = active.value;
  const id = typeof text === "object" ? text.message : String(text);
  // Where nothing was built, as in a unit test, a text is still its English.
  const uncompiled = (): CompiledMessage => (process.env.NODE_ENV === "production" ? [id] : compileMessage(id));
  // A text that is only a number is never built in, so the two kinds of id cannot clash.
  return write(catalog.known[id] ?? catalog.messages[id] ?? uncompiled(), values);
}

/** A text with markup: `rich("Ask {host}, or <link>leave</link>.", { host: <Name … />, link: <a href="#/" /> })`. */
export function rich(text: Text, values: Record<string, ComponentChildren>): ComponentChildren {
  // Only numbers are filled in. Any other value is left as `<name/>`, so that nothing in a user's text is taken for syntax.
  const marks: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values)) marks[name] = typeof value === "number" ? value : `<${name}/>`;
  const nodesOf = (marked: string): ComponentChildren[] =>
    Array.from(marked.matchAll(/<(\w+)(?:\/>|>(.*?)<\/\1>)|.[^<]*/gs), ([plain, name, inside]) => {
      if (!name) return plain;
      return inside === undefined ? values[name] : cloneElement(values[name] as VNode, null, ...nodesOf(inside));
    });
  return h(Fragment, null, ...nodesOf(t(text, marks)));
}

/** A text that arrives as data, such as a room's name. One that is not built in is its author's, and stays as it is. */
export function known(english: string, values?: Values): string {
  return Object.hasOwn(catalog().known, english) ? t(english, values) : ENGLISH.say(english, values);
}

/** "Ann, Bo and Cy", or with "or". */
export function listOf(items: readonly string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  // The page's English has no comma before "and".
  return new Intl.ListFormat(language() === "en" ? "en-GB" : locale(), { type }).format(items);
}

/** With the language's own decimal mark and grouping. */
export function numberText(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale(), options);
}
