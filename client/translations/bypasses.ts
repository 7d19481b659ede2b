// Finds words in the page's source that a player would read untranslated.

import { type ESTree, parseSync, Visitor } from "vite";

const WORD = /[A-Za-z]{2}/;
const SENTENCE = /^[A-Z][a-z']* [a-z][^$]*$/;
const READ_ATTRIBUTES = /^(aria-label|aria-valuetext|alt|title|placeholder|label|legend|text)$/;
/** These are the same in every language. */
const NAMES = /Tilefray|game-icons\.net|CC BY|Open Font License|XXXX|&\w+;/g;
/** What these are given is translated, or is for programmers. */
const EXEMPT_CALLS = ["t", "rich", "known", "recognised", "Error"];

/** A line for each text in markup, and each sentence in a string, that does not go through `lib/i18n.ts`. */
export function bypassesIn(file: string, code: string): string[] {
  const exempt: ESTree.Node[] = [];
  const found = new Map<number, string>();
  const check = (node: ESTree.Node, text: unknown, pattern: RegExp): void => {
    if (typeof text !== "string" || !pattern.test(text.replace(NAMES, ""))) return;
    if (!exempt.some(({ start, end }) => start <= node.start && node.end <= end)) found.set(node.start, text.trim());
  };
  const noteCall = ({ callee, arguments: [first] }: ESTree.CallExpression | ESTree.NewExpression): void => {
    if (first && callee.type === "Identifier" && EXEMPT_CALLS.includes(callee.name)) exempt.push(first);
  };
  new Visitor({
    CallExpression: noteCall,
    NewExpression: noteCall,
    JSXText: (node) => check(node, node.value, WORD),
    JSXAttribute({ name, value }) {
      if (value?.type === "Literal" && READ_ATTRIBUTES.test(String(name.name))) check(value, value.value, WORD);
    },
    Literal: (node) => check(node, node.value, SENTENCE),
    TemplateElement: (node) => check(node, node.value.raw, SENTENCE),
  }).visit(parseSync(file, code).program);
  return Array.from(
    found,
    ([start, text]) => `${file}:${code.slice(0, start).split("\n").length}: "${text}" is not in a call of t or rich`,
  );
}
