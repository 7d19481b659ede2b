import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { formatter } from "@lingui/format-po";
import type { Language } from "../browser/lib/languages.ts";

// Without line numbers, a change of code seldom changes the files.
const format = formatter({ lineNumbers: false });

/** A PO file's entries, by their messages' ids. */
export type Entries = Awaited<ReturnType<typeof format.parse>>;

/** The context of the texts that reach the page as data. */
export const KNOWN = "built in";

const contextOf = (locale: Language) => ({
  locale,
  sourceLocale: "en",
  filename: fileURLToPath(new URL(`po/${locale}.po`, import.meta.url)),
});

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8") : "");

export async function readEntries(language: Language): Promise<Entries> {
  const context = contextOf(language);
  const text = textOf(context.filename);
  return text ? format.parse(text, context) : {};
}

export async function writeEntries(language: Language, entries: Entries): Promise<void> {
  const context = contextOf(language);
  writeFileSync(context.filename, await format.serialize(entries, { ...context, existing: textOf(context.filename) }));
}
