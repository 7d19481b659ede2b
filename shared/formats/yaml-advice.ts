import { type Document, isScalar, type Pair, type Scalar, visit, type YAMLError } from "yaml";
import { type LocatedError, quoted } from "./text.ts";

// YAML's own messages speak of scalars and implicit keys, and it drops some text without a word. These speak of the
// author's text, and show the cure.

/** A file as YAML has parsed it. */
export interface Reading {
  source: string;
  document: Document;
  lineAt(offset: number): number;
}

/** Sentences, in which any ` #` may be meant as text. After a name, only one such as `#3` is taken to be. */
const SENTENCE_KEYS = ["description", "summary", "entrance", "cry"];
const NAME_KEYS = ["name", "title"];

/** A longer text is not repeated in a cure. */
const MAX_CURE_LENGTH = 100;

/** A line of the form `key: value`. Its `column` is that of the key, past any dash. */
interface Entry {
  column: number;
  key: string;
  value: string;
}

function entryOn(text = ""): Entry | undefined {
  const [, indent = "", key, value = ""] = /^( *(?:- +)?)([\p{L}\p{N}_]+) *:(?: (.*))?$/u.exec(text.trimEnd()) ?? [];
  return key === undefined ? undefined : { column: indent.length, key, value: value.trim() };
}

function cureFor({ key, value }: Omit<Entry, "column">): string {
  if (value.length > MAX_CURE_LENGTH)
    return `write "${key}: >", and the text without outer quotes on the next line, indented further`;
  return `write ${key}: ${value.includes('"') && !value.includes("'") ? `'${value}'` : JSON.stringify(value)}`;
}

/** A syntax error, on the line where the author has to change something. */
export function explain(error: YAMLError, reading: Reading): LocatedError {
  const lines = reading.source.split("\n");
  const line = reading.lineAt(error.pos[0]);
  if (lines[line - 1]?.startsWith("```")) return { line, message: "take out the lines of ``` that came with the copy" };
  return quoteFault(error, reading, lines) ?? lineFault(error, lines, line) ?? { line, message: generalAdvice(error) };
}

/** An open quote swallows what follows, so YAML may stumble many lines after it. */
function quoteFault({ code, pos: [at] }: YAMLError, reading: Reading, lines: string[]): LocatedError | undefined {
  if (code === "BAD_DQ_ESCAPE") {
    return {
      line: reading.lineAt(at),
      message: "a \\ has a meaning between double quotes; write \\\\, or use single quotes",
    };
  }
  let last: { start: number; end: number } | undefined;
  visit(reading.document, {
    Scalar(_key, { type, range }) {
      if (type?.startsWith("QUOTE") && range && range[0] < at) last = { start: range[0], end: range[1] };
    },
  });
  if (!last || !/^ *$/.test(reading.source.slice(last.end, at))) return undefined;
  const line = reading.lineAt(last.start);
  const mark = reading.source.charAt(last.start);
  const entry = entryOn(lines[line - 1]);
  const isWhole = entry?.value.startsWith(mark);
  const isClosed =
    last.end > last.start + 1 && reading.source[last.end - 1] === mark && reading.lineAt(last.end) === line;
  if (!isClosed) {
    const cure = entry && isWhole ? `, or if it is part of the text, ${cureFor(entry)}` : "";
    return { line, message: `the quote ${mark} that opens on this line is never closed; close it${cure}` };
  }
  if (!entry || !isWhole) return undefined;
  const isEnclosed = entry.value.endsWith(mark);
  const cure = cureFor({ ...entry, value: isEnclosed ? entry.value.slice(1, -1) : entry.value });
  return { line, message: `a text that starts with the quote ${mark} ends at the next one, and this goes on; ${cure}` };
}

function lineFault({ code }: YAMLError, lines: string[], line: number): LocatedError | undefined {
  const [before, after] = [filledLine(lines, line, -1), filledLine(lines, line, 1)];
  const [above, entry, below] = [before, line, after].map((number) => entryOn(lines[number - 1]));
  const bracket = [before, line].find((number) => hasOpenBracket(lines[number - 1]));
  if (bracket && code !== "BLOCK_IN_FLOW" && code !== "BLOCK_AS_IMPLICIT_KEY") {
    const cause = / #/.test(lines[bracket - 1] ?? "")
      ? ', since " #" starts a comment; put quotes round that text'
      : "";
    return { line: bracket, message: `a { or [ on this line is not closed${cause}` };
  }
  if (!entry && above && /^[^"'].* #/.test(above.value) && (lines[line - 1]?.search(/\S/) ?? 0) > above.column) {
    return { line: before, message: `" #" starts a comment in the middle of this text; put quotes round all of it` };
  }
  const fault = entry && valueFault(entry);
  if (fault) return { line, message: fault };
  const isOddOneOut = entry && above && above.column === below?.column && entry.column < above.column;
  if (
    !isOddOneOut &&
    code === "BLOCK_AS_IMPLICIT_KEY" &&
    entry?.value &&
    (lines[after - 1]?.search(/\S/) ?? 0) > entry.column
  ) {
    const cure = `if it goes on with that text, put quotes round a text that holds ": "`;
    const either = below ? `line it up with "${entry.key}"; or, ${cure}` : cure;
    return { line: after, message: `this line is indented further than line ${line}: ${either}` };
  }
  if (entry && above && entry.column !== above.column && /INDENT|MISSING_CHAR|IMPLICIT/.test(code)) {
    return { line, message: `"${entry.key}" is indented wrongly; line it up with the keys that it belongs with` };
  }
  if (/^ *-[^ -]/.test(lines[line - 1] ?? "")) return { line, message: 'put a space after the "-"' };
  return undefined;
}

/** The number of the nearest line in one direction that is neither blank nor a comment. */
function filledLine(lines: string[], from: number, step: 1 | -1): number {
  let number = from + step;
  while (/^\s*(#|$)/.test(lines[number - 1] ?? "end")) number += step;
  return number;
}

function hasOpenBracket(text = ""): boolean {
  const code = text.split(" #")[0] ?? "";
  return /(^|[:-]) *[{[] *\S/.test(code.trimStart()) && code.split(/[{[]/).length > code.split(/[}\]]/).length;
}

function valueFault(entry: Entry): string | undefined {
  const { value } = entry;
  if (/^(["'].*|\{.*\}|\[.*\]|[>|][+-]?|)$/.test(value)) return undefined;
  if (/^([{}[\]*&!|>%@`,]|[-?] )/.test(value)) {
    return `a text that starts with ${value[0]} needs quotes round it; ${cureFor(entry)}`;
  }
  if (!/:( |$)/.test(value)) return undefined;
  const isPairs = /^[NSEW]: /i.test(value);
  if (isPairs) return `pairs on one line need braces round them; write ${entry.key}: { ${value} }`;
  return `this colon would start another key, so put quotes round a text that holds ": "; ${cureFor(entry)}`;
}

function generalAdvice({ code, message }: YAMLError): string {
  const advice: Partial<Record<YAMLError["code"], string>> = {
    MULTIPLE_DOCS: 'the file holds more than one document; take out the line "---"',
    BLOCK_AS_IMPLICIT_KEY: 'check the indentation, and put quotes round a text that holds ": "',
    BLOCK_IN_FLOW: 'inside { }, put a comma between two pairs, and quotes round a text that holds ": "',
    MULTILINE_IMPLICIT_KEY:
      'expected "key: value", with a space after the colon; indent a line further if it goes on with a text, and put # before a remark',
  };
  const stray = /^Unexpected flow-\w+-end token.*"(.)"$/.exec(message)?.[1];
  if (stray) return `this ${stray} closes nothing; take it out, or put quotes round the text that holds it`;
  return `this is not valid YAML: ${advice[code] ?? message.slice(0, 200)}`;
}

/** The texts of which YAML has dropped a part: after a ` #`, or a first word that starts with `!` or `&`. */
export function lostTexts(reading: Reading): LocatedError[] {
  const warnings: LocatedError[] = [];
  visit(reading.document, {
    Pair(_key, { key, value }: Pair) {
      if (!isScalar(key) || !isScalar(value) || value.type !== "PLAIN") return;
      if (![...SENTENCE_KEYS, ...NAME_KEYS].includes(String(key.value).toLowerCase())) return;
      const warning = cutByComment(reading, key, value) ?? cutByMark(reading, key, value);
      if (warning) warnings.push(warning);
    },
  });
  return warnings;
}

function cutByComment({ source, lineAt }: Reading, key: Scalar, value: Scalar): LocatedError | undefined {
  const [keyStart = 0] = key.range ?? [];
  const [, end = 0] = value.range ?? [];
  const comment = /(?<gap> *(?:\n(?<indent> *))?)(?<text>#.*)/y;
  comment.lastIndex = end;
  const { gap = "", indent, text } = comment.exec(source)?.groups ?? {};
  if (text === undefined) return undefined;
  const name = String(key.value);
  const readsAsText = /^#(?! \D|#| *$)/.test(text);
  // On a line of its own it is a comment, unless it is indented like more of the text.
  const keyColumn = keyStart - source.lastIndexOf("\n", keyStart) - 1;
  if (indent !== undefined && !(indent.length > keyColumn && readsAsText)) return undefined;
  if (!readsAsText && !SENTENCE_KEYS.includes(name.toLowerCase())) return undefined;
  const cure = cureFor({ key: name, value: `${value.value ?? ""} ${text}`.trim() });
  return {
    line: lineAt(end + gap.length),
    message: `" #" starts a comment, so the ${name} is cut short before ${quoted(text.trimEnd())}; to keep it all, it needs quotes: ${cure}`,
  };
}

function cutByMark({ lineAt }: Reading, key: Scalar, { tag, anchor, value }: Scalar): LocatedError | undefined {
  const word = tag?.startsWith("!") ? tag : anchor && /[^\w-]/.test(anchor) ? `&${anchor}` : undefined;
  if (!word) return undefined;
  const cure = cureFor({ key: String(key.value), value: `${word} ${value}` });
  return {
    line: lineAt(key.range?.[0] ?? 0),
    message: `YAML drops a first word that starts with ${word[0]}; to keep it, it needs quotes: ${cure}`,
  };
}
