// What can be wrong with a PO file.

import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Language } from "../browser/lib/languages.ts";
import type { Entries } from "./po-files.ts";

interface Placeholder {
  name: string;
  type?: string;
  /** A plural's, by their categories or exact numbers. */
  forms: Record<string, CompiledMessage>;
}

const NUMBER_TYPES = ["number", "plural", "selectordinal"];
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** Those inside a plural's forms too. */
function placeholdersOf(tokens: CompiledMessage): Placeholder[] {
  return tokens.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, type, format] = token;
    const forms: Placeholder["forms"] = Object.fromEntries(
      Object.entries(typeof format === "object" ? (format ?? {}) : {}).filter(([, form]) => Array.isArray(form)),
    );
    return [{ name, type, forms }, ...Object.values(forms).flatMap(placeholdersOf)];
  });
}

const setOf = (items: readonly string[]): string => [...new Set(items)].sort().join(" ") || "none";
const namesOf = (placeholders: readonly Placeholder[]): string => setOf(placeholders.map(({ name }) => `{${name}}`));
const tagsOf = (message: string): string => setOf(message.match(/<\/?\w+\/?>/g) ?? []);

function hasUnpairedTag(message: string): boolean {
  const rest = message.replace(/<(\w+)>([^<]*)<\/\1>/g, "$2");
  return rest === message ? /<\/?\w+>/.test(rest) : hasUnpairedTag(rest);
}

const showsCount = (form: CompiledMessage | undefined, name: string): boolean =>
  !!form?.some((token) => token === "#" || (typeof token !== "string" && token[0] === name));

function faultOfPlural(language: Language, { name, type, forms }: Placeholder, english: Placeholder[]): string | null {
  const rules = new Intl.PluralRules(language, { type: type === "plural" ? "cardinal" : "ordinal" });
  const categories = Object.keys(forms).filter((form) => !/^\d+$/.test(form));
  const known: readonly string[] = rules.resolvedOptions().pluralCategories;
  const foreign = categories.find((category) => !known.includes(category));
  if (foreign) return `{${name}} has the form "${foreign}", which this language does not have`;
  // Where English does without forms, another language may too. Nothing here is counted in millions.
  const hasForms = type === "plural" && english.some(({ forms }) => forms.one);
  const counts = hasForms || categories.length > 1 ? COUNTS.filter((count) => !(count in forms)) : [];
  const lacking = ["other", ...counts.map((count) => rules.select(count))].find((category) => !forms[category]);
  if (lacking) return `{${name}} lacks the form "${lacking}"`;
  const hidesCount = rules.select(21) === "one" && forms.one && !showsCount(forms.one, name);
  return hidesCount && showsCount(forms.other, name) ? `the form "one" of {${name}} needs #: it is also for 21` : null;
}

function faultOfMessage(language: Language, message: string, translation: string): string | null {
  let found: Placeholder[];
  try {
    found = placeholdersOf(compileMessageOrThrow(translation));
  } catch (error) {
    return `it is not in ICU's message format: ${String(error).split("\n")[0]}`;
  }
  const wanted = placeholdersOf(compileMessageOrThrow(message));
  if (namesOf(found) !== namesOf(wanted)) return `its placeholders are ${namesOf(found)}, not ${namesOf(wanted)}`;
  if (tagsOf(translation) !== tagsOf(message)) return `its tags are ${tagsOf(translation)}, not ${tagsOf(message)}`;
  if (hasUnpairedTag(translation)) return "a tag is not closed";
  if (/, *(number *,|\w+ *, *offset:)/.test(translation)) return "the page has no number styles and no plural offsets";
  for (const placeholder of found) {
    const { name, type } = placeholder;
    if (!type) continue;
    if (!NUMBER_TYPES.includes(type)) return `{${name}} has the type "${type}", which the page does not use`;
    const english = wanted.filter((one) => one.name === name && one.type);
    if (english.length === 0) return `{${name}} need not be a number, so it must stay a plain {${name}}`;
    const fault = type !== "number" && faultOfPlural(language, placeholder, english);
    if (fault) return fault;
  }
  return null;
}

/** A line for each entry that is missing, wrong, or no longer in the `template`. */
export function faultsOf(language: Language, entries: Entries, template: Entries): string[] {
  const faultOf = (id: string): string | null => {
    const [wanted, entry] = [template[id], entries[id]];
    if (!wanted) return "the page no longer has this message; run: npm run texts";
    if (!entry || entry.obsolete) return "the file lacks this message; run: npm run texts";
    if (!entry.translation?.trim()) return "it is not translated";
    if ((entry.extra?.flags as string[] | undefined)?.includes("fuzzy")) return "it is marked as fuzzy";
    return faultOfMessage(language, wanted.message ?? "", entry.translation);
  };
  return Object.entries({ ...template, ...entries }).flatMap(([id, { message }]) => {
    const fault = faultOf(id);
    return fault ? `${language}.po: ${JSON.stringify(message)}: ${fault}` : [];
  });
}
