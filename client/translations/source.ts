// Finds the page's texts in its source: the first argument of each call of `t` or `rich`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { type ESTree, parseSync, Visitor } from "vite";

export const PAGE_FOLDER = fileURLToPath(new URL("../browser/", import.meta.url));

const TRANSLATORS = ["t", "rich"];

export interface Message {
  message: string;
  context?: string;
  comment?: string;
}

/** A message, and where it is written. */
export interface Use extends Message {
  file: string;
  start: number;
  end: number;
}

export const idOf = ({ message, context }: Message): string => generateMessageId(message, context);

function literalOf(node: ESTree.Node): string | undefined {
  if (node.type === "Literal" && typeof node.value === "string") return node.value;
  if (node.type !== "TemplateLiteral" || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

function messageIn(node: ESTree.Node): Partial<Message> {
  if (node.type !== "ObjectExpression") return { message: literalOf(node) };
  return Object.fromEntries(
    node.properties.flatMap((part) =>
      part.type === "Property" && part.key.type === "Identifier" ? [[part.key.name, literalOf(part.value)]] : [],
    ),
  );
}

/** In the order of the source. Throws, with the line, at a text that could not be translated. */
export function usesIn(file: string, code: string): Use[] {
  if (!code.includes('/i18n.ts"')) return [];
  const uses: Use[] = [];
  const refuse = ({ start }: ESTree.Node, reason: string): never => {
    throw new Error(`${file}:${code.slice(0, start).split("\n").length}: ${reason}`);
  };
  const note = (node: ESTree.Node): void => {
    const { message, context, comment } = messageIn(node);
    if (!message) refuse(node, "A text must be written out where it is translated, with {placeholders} for values.");
    else uses.push({ message, context, comment, file, start: node.start, end: node.end });
    try {
      compileMessageOrThrow(message ?? "");
    } catch (error) {
      refuse(node, `This is not in ICU's message format: ${error}`);
    }
  };

  let depth = 0;
  const [enter, leave] = [() => void depth++, () => void depth--];
  new Visitor({
    ArrowFunctionExpression: enter,
    "ArrowFunctionExpression:exit": leave,
    FunctionDeclaration: enter,
    "FunctionDeclaration:exit": leave,
    FunctionExpression: enter,
    "FunctionExpression:exit": leave,
    CallExpression({ callee, arguments: [text] }) {
      if (callee.type !== "Identifier" || !TRANSLATORS.includes(callee.name) || !text) return;
      if (depth === 0) refuse(text, "No language is loaded when a module starts. Put this text in a function.");
      note(text);
    },
  }).visit(parseSync(file, code).program);
  return uses.sort((one, other) => one.start - other.start);
}

export function pageSources(): [file: string, code: string][] {
  return readdirSync(PAGE_FOLDER, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => file.replaceAll("\\", "/"))
    .sort()
    .map((file) => [file, readFileSync(join(PAGE_FOLDER, file), "utf8")]);
}

export function usesInPage(): Use[] {
  return pageSources().flatMap((source) => usesIn(...source));
}
