import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, type Pair, parseDocument } from "yaml";
import { decodeText } from "./encodings.ts";
import type { Parsed } from "./text.ts";
import { failed, parsed, printable, quoted } from "./text.ts";
import { explain, lostTexts, type Reading } from "./yaml-advice.ts";

/** What reading costs follows these more than a file's size. They are checked before the work that they bound. */
const MAX_TOKENS = 80_000;
const MAX_DEPTH = 16;
const TOO_DEEP = `values are nested more than ${MAX_DEPTH} deep`;
/** Counted with every alias expanded. */
const MAX_VALUES = 30_000;

/** A YAML value and its line. Every scalar is text, so `007` and `no` stay as they were written. */
export type Tree = { line: number } & (
  | { kind: "text"; text: string }
  | { kind: "list"; items: Tree[] }
  | { kind: "map"; pairs: [key: Tree, value: Tree][] }
);

/** Thrown by those who read a tree, to be caught at the top and returned as a located error. */
export class Refusal extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

/** A YAML file as `read` makes it out, or its first mistake. */
export function parseYaml<T>(
  file: Uint8Array | string,
  { what, maxBytes }: { what: string; maxBytes: number },
  read: (tree: Tree) => T,
): Parsed<T> {
  if (file.length > maxBytes) return failed(1, `${what} may be at most ${maxBytes / 1024} KiB`);
  const text = decodeText(file);
  const noted: Pick<Parsed<T>, "warnings"> = {};
  try {
    const reading = readDocument(text);
    const tree = readTree(reading);
    const warnings = lostTexts(reading).map(({ line, message }) => ({ line, message: printable(message) }));
    if (warnings.length > 0) noted.warnings = warnings;
    return { ...parsed(read(tree)), ...noted };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...failed(error.line, printable(error.message + noteOnTabs(text, error.line))), ...noted };
  }
}

/** Where tabs and spaces are mixed, lines that an editor shows in line with each other may not be. */
function noteOnTabs(text: string, line: number): string {
  const lines = text.split("\n");
  const tabbed = [line, line - 1].find((number) => /^ *\t/.test(lines[number - 1] ?? ""));
  if (!tabbed || !lines.some((other) => /^ +\S/.test(other))) return "";
  return `; line ${tabbed} is indented with a tab, which counts as two spaces: use spaces, as other lines do`;
}

function readDocument(text: string): Reading {
  // YAML takes neither a tab for an indent nor a no-break space for a space, but editors and web pages put them in.
  const source = text.replaceAll("\u00A0", " ").replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "));
  checkEffort(source);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter });
  const reading = { source, document, lineAt: (offset: number) => lineCounter.linePos(offset).line };
  const [error] = document.errors;
  if (!error) return reading;
  if (error.code === "RESOURCE_EXHAUSTION") throw new Refusal(reading.lineAt(error.pos[0]), TOO_DEEP);
  const { line, message } = explain(error, reading);
  throw new Refusal(line, message);
}

/** Inside { }, YAML reads `base: 12,000` as the value 12 and a key 000. They are put together again. */
function rejoinNumbers(pairs: readonly Pair[]): Pair[] {
  const whole: Pair[] = [];
  let lastEnd: number | undefined;
  for (const pair of pairs) {
    const { key, value } = pair;
    const before = whole.at(-1)?.value;
    const touches = isScalar(key) && value === null && lastEnd !== undefined && key.range?.[0] === lastEnd + 1;
    if (touches && isScalar(before) && /^\d/.test(String(key.value))) before.value = `${before.value},${key.value}`;
    else whole.push(pair);
    const last = value ?? key;
    lastEnd = isScalar(last) && /\d$/.test(String(last.value)) ? last.range?.[1] : undefined;
  }
  return whole;
}

function readTree({ document, lineAt }: Reading): Tree {
  const anchors = new Map<string, { tree: Tree; values: number }>();
  let values = 0;
  const treeOf = (node: unknown, parentLine: number, depth: number): Tree => {
    const line = isNode(node) && node.range ? lineAt(node.range[0]) : parentLine;
    if (depth > MAX_DEPTH) throw new Refusal(line, TOO_DEEP);
    const anchored = isAlias(node) ? anchors.get(node.source) : undefined;
    if (isAlias(node) && !anchored)
      throw new Refusal(
        line,
        `no anchor ${quoted(node.source)} comes before this alias; put quotes round a text that starts with *`,
      );
    const valuesBefore = values;
    values += anchored?.values ?? 1;
    if (values > MAX_VALUES)
      throw new Refusal(line, `with its aliases expanded, the file has over ${MAX_VALUES} values`);
    if (anchored) return { ...anchored.tree, line };
    let tree: Tree = { line, kind: "text", text: isScalar(node) ? String(node.value ?? "") : "" };
    if (isSeq(node)) tree = { line, kind: "list", items: node.items.map((item) => treeOf(item, line, depth + 1)) };
    if (isMap(node)) {
      tree = { line, kind: "map", pairs: rejoinNumbers(node.items).map((pair) => pairOf(pair, line, depth + 1)) };
    }
    if (isNode(node) && node.anchor) anchors.set(node.anchor, { tree, values: values - valuesBefore });
    return tree;
  };
  const pairOf = (pair: { key: unknown; value: unknown }, line: number, depth: number): [Tree, Tree] => {
    const key = treeOf(pair.key, line, depth);
    return [key, treeOf(pair.value, key.line, depth)];
  };
  return treeOf(document.contents, 1, 0);
}

function checkEffort(source: string): void {
  let line = 1;
  let tokens = 0;
  let brackets = 0;
  let dashes = 0;
  for (const token of new Lexer().lex(source)) {
    if (token === "[" || token === "{") brackets++;
    if (token === "]" || token === "}") brackets = Math.max(0, brackets - 1);
    if (brackets === 0 && (token === "-" || token === "?" || token === ":")) dashes++;
    if (brackets + dashes > MAX_DEPTH) throw new Refusal(line, TOO_DEEP);
    if (++tokens > MAX_TOKENS) throw new Refusal(line, `the file has over ${MAX_TOKENS} YAML tokens`);
    if (!token.includes("\n")) continue;
    line += token.split("\n").length - 1;
    dashes = 0;
  }
}
