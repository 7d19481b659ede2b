import { listed } from "../content/words.ts";
import { nearestSpelling } from "./nearest.ts";
import { numberAdvice, numberOf, type Range } from "./numbers.ts";
import { printable, quoted } from "./text.ts";
import type { Tree } from "./yaml-tree.ts";
import { Refusal } from "./yaml-tree.ts";

// Readers of the values in a tree. Each throws a `Refusal` that names the value by `what`.

export const NOTHING: readonly string[] = ["", "~", "null", "none"];
const YES: readonly string[] = ["true", "yes", "on", "y"];
const NO: readonly string[] = ["false", "no", "off", "n"];

export type Fields<Key extends string> = Partial<Record<Key, Tree>>;

/** The values of a map by their keys, which may be in any letter case. */
export function fieldsOf<Key extends string>(
  tree: Tree,
  what: string,
  keys: readonly Key[],
  longForms?: Readonly<Record<Key, string>>,
): Fields<Key> {
  if (tree.kind !== "map") throw new Refusal(tree.line, `${what} must be "key: value" pairs, of ${listed(keys)}`);
  // Without a prototype, so that a key such as "constructor" is like any other.
  const fields: Fields<Key> = Object.create(null);
  for (const [index, [keyTree, value]] of tree.pairs.entries()) {
    const word = textOf(keyTree, "a key");
    const key = keys.find((known) => [known.toLowerCase(), longForms?.[known]].includes(word.toLowerCase()));
    if (!key && /^\w+:\S/.test(word)) throw new Refusal(keyTree.line, `put a space after the colon in ${quoted(word)}`);
    const isLooseEnd = value.kind === "text" && !value.text && tree.pairs[index - 1]?.[1].line === keyTree.line;
    if (!key && isLooseEnd) {
      throw new Refusal(
        keyTree.line,
        `${quoted(word)} is no key; inside { }, put quotes round a text that holds a comma`,
      );
    }
    if (!key)
      throw new Refusal(
        keyTree.line,
        `unknown key ${quoted(word)}; ${what} may have ${listed(keys)}${nearestSpelling(word, keys)}`,
      );
    if (fields[key]) throw new Refusal(keyTree.line, `the key ${quoted(word)} is given twice`);
    fields[key] = value;
  }
  return fields;
}

export function isNothing(tree: Tree | undefined): boolean {
  return isOneOf(tree, NOTHING);
}

export function isNo(tree: Tree | undefined): boolean {
  return isOneOf(tree, NO);
}

export function isOneOf(tree: Tree | undefined, words: readonly string[]): boolean {
  return tree?.kind === "text" && words.includes(tree.text.trim().toLowerCase());
}

/** On one line, with single spaces. */
export function textOf(tree: Tree, what: string): string {
  if (tree.kind === "text") return tree.text.replace(/\s+/g, " ").trim();
  throw new Refusal(tree.line, `${what} must be one value, not a ${tree.kind}; put quotes round a text like "{this}"`);
}

export function proseOf(tree: Tree, what: string, maxLength: number): string {
  const text = textOf(tree, what);
  if (!text) throw new Refusal(tree.line, `${what} is empty`);
  if (text.length > maxLength) throw new Refusal(tree.line, `${what} is longer than ${maxLength} characters`);
  if (printable(text) !== text) throw new Refusal(tree.line, `${what} holds a control character`);
  return text;
}

export function choiceOf<T extends string>(tree: Tree, what: string, choices: readonly T[]): T {
  const word = textOf(tree, what);
  const choice = choices.find((known) => known.toLowerCase() === word.toLowerCase());
  if (!choice)
    throw new Refusal(
      tree.line,
      `${what} must be ${listed(choices, "or")}, not ${quoted(word)}${nearestSpelling(word, choices)}`,
    );
  return choice;
}

export function flagOf(tree: Tree | undefined, what: string): boolean | undefined {
  if (!tree) return undefined;
  if (isOneOf(tree, [...YES, "1"])) return true;
  if (isOneOf(tree, [...NO, "0", "none"])) return false;
  throw new Refusal(tree.line, `${what} must be true, false, yes or no, not ${quoted(textOf(tree, what))}`);
}

/** `orElse` names what may stand in place of a number. */
export function amountOf(tree: Tree, what: string, range: Range, orElse = ""): number {
  const word = textOf(tree, what);
  const amount = numberOf(word, range);
  if (amount !== undefined) return amount;
  const span = `from ${range.least} to ${range.most}`;
  const wanted = range.hasDecimals ? `a number ${span} with at most two decimals` : `a whole number ${span}`;
  throw new Refusal(tree.line, `${what} must be ${wanted}${orElse}, not ${quoted(word)}${numberAdvice(word, range)}`);
}
