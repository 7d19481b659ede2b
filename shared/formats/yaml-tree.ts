import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument } from "yaml";
import type { Parsed } from "./text.ts";
import { decodeText, failed, parsed, printable, quoted } from "./text.ts";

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
  try {
    return parsed(read(readTree(decodeText(file))));
  } catch (error) {
    if (error instanceof Refusal) return failed(error.line, printable(error.message));
    throw error;
  }
}

function readTree(text: string): Tree {
  // YAML takes neither a tab for an indent nor a no-break space for a space, but editors and web pages put them in.
  const source = text.replaceAll("\u00A0", " ").replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "));
  checkEffort(source);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) throw new Refusal(lineAt(error.pos[0]), `this is not valid YAML: ${adviceOn(error)}`);

  const anchors = new Map<string, { tree: Tree; values: number }>();
  let values = 0;
  const treeOf = (node: unknown, parentLine: number, depth: number): Tree => {
    const line = isNode(node) && node.range ? lineAt(node.range[0]) : parentLine;
    if (depth > MAX_DEPTH) throw new Refusal(line, TOO_DEEP);
    const anchored = isAlias(node) ? anchors.get(node.source) : undefined;
    if (isAlias(node) && !anchored) throw new Refusal(line, `no anchor ${quoted(node.source)} comes before this alias`);
    const valuesBefore = values;
    values += anchored?.values ?? 1;
    if (values > MAX_VALUES)
      throw new Refusal(line, `with its aliases expanded, the file has over ${MAX_VALUES} values`);
    if (anchored) return { ...anchored.tree, line };
    let tree: Tree = { line, kind: "text", text: isScalar(node) ? String(node.value ?? "") : "" };
    if (isSeq(node)) tree = { line, kind: "list", items: node.items.map((item) => treeOf(item, line, depth + 1)) };
    if (isMap(node)) tree = { line, kind: "map", pairs: node.items.map((pair) => pairOf(pair, line, depth + 1)) };
    if (isNode(node) && node.anchor) anchors.set(node.anchor, { tree, values: values - valuesBefore });
    return tree;
  };
  const pairOf = (pair: { key: unknown; value: unknown }, line: number, depth: number): [Tree, Tree] => {
    const key = treeOf(pair.key, line, depth);
    return [key, treeOf(pair.value, key.line, depth)];
  };
  return treeOf(document.contents, 1, 0);
}

function adviceOn({ code, message }: { code: string; message: string }): string {
  if (code === "RESOURCE_EXHAUSTION") return TOO_DEEP;
  if (code === "MULTIPLE_DOCS") return "the file holds more than one document";
  if (code === "BLOCK_AS_IMPLICIT_KEY") return 'check the indentation, and put quotes round a text that holds ": "';
  if (code === "MULTILINE_IMPLICIT_KEY") return 'expected "key: value", with a space after the colon';
  return message.slice(0, 200);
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
