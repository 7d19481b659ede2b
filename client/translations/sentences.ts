// Finds the English that the rules, the server and the connection write for players. They have no translation library,
// so a new sentence needs no more than to be written out whole.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type ESTree, parseSync, Visitor } from "vite";
import type { Message } from "./source.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** What a translator must know of the sentences that a file passes to a `Wording`. */
const SAID: Readonly<Record<string, string>> = {
  "shared/content/summaries.ts":
    "Says what a skill or a relic does. Lower-case clauses are listed into {does}, as in 'A line that hurts enemies, " +
    "throws them back and leaves Land ground.' Their subject is one skill, weapon or ground",
  "shared/content/monsters.ts": "Dungeon news. {monster} is a bare name, without an article",
  "shared/modes/dungeon/wording.ts":
    "Dungeon news. {name} is a hero or a monster. Rooms, things and monsters come as bare names, without an article",
};

/** The operator's console is in English only. */
const OPERATORS_ROUTES = /^admin[/\\]/;

/** Where a refusal can begin. The command line, the contests and the store speak only to operators. */
const REFUSING = [
  ...["cluster", "fairness", "gateway", "http", "pool", "running", "session"].map((folder) => `server/${folder}/`),
  "server/limits.ts",
  "server/start.ts",
  "client/connection/",
  "shared/formats/replay.ts",
];

const CONSOLE = [
  "shared/formats/console.ts",
  "shared/formats/verbs.ts",
  "client/browser/features/chat/console-runner.ts",
];

const REFUSAL_NOTE = "Why something was refused or has failed";

function filesIn(path: string): string[] {
  if (!path.endsWith("/")) return [path];
  const names = readdirSync(ROOT + path, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(".ts") && !OPERATORS_ROUTES.test(name))
    .sort()
    .map((name) => path + name);
}

/** A placeholder is named for the last word of its expression: `${cup.played}` gives `{played}`. */
function templateOf({ quasis, expressions }: ESTree.TemplateLiteral, code: string): string {
  const names: string[] = [];
  for (const { start, end } of expressions) {
    const words = code
      .slice(start, end)
      .replace(/".*?"|\.toLowerCase\(\)/g, "")
      .match(/[a-z]\w*/gi);
    const word = words?.at(-1) ?? "value";
    const name = word === word.toUpperCase() ? word.toLowerCase() : word;
    names.push(names.includes(name) ? `${name}${names.length + 1}` : name);
  }
  return quasis.map(({ value }, at) => `${value.cooked}${names[at] ? `{${names[at]}}` : ""}`).join("");
}

function textOf(node: ESTree.Node, code: string): string | null {
  if (node.type === "Literal") return typeof node.value === "string" ? node.value : null;
  if (node.type === "TemplateLiteral") return templateOf(node, code);
  if (node.type !== "BinaryExpression" || node.operator !== "+") return null;
  const parts = [node.left, node.right].map((part) => textOf(part, code));
  return parts.includes(null) ? null : parts.join("");
}

/** A file's strings, each with the callee that it is the first argument of. A fault of ours is for no player to read. */
function stringsIn(file: string): { text: string; callee?: string }[] {
  const code = readFileSync(ROOT + file, "utf8");
  const found: { text: string; callee?: string }[] = [];
  const callees = new Map<number | undefined, string>();
  let readTo = 0;
  const call = ({ callee, arguments: [first], end }: ESTree.CallExpression | ESTree.NewExpression): void => {
    const name = code.slice(callee.start, callee.end);
    if (/^(Range|Type|User)?Error$|\blog\./.test(name)) readTo = Math.max(readTo, end);
    callees.set(first?.start, name);
  };
  const string = (node: ESTree.Node): void => {
    const text = node.start < readTo ? null : textOf(node, code);
    if (text === null) return;
    found.push({ text, callee: callees.get(node.start) });
    if (node.type === "BinaryExpression") readTo = node.end;
  };
  const visitor = { Literal: string, TemplateLiteral: string, BinaryExpression: string };
  new Visitor({ CallExpression: call, NewExpression: call, ...visitor }).visit(parseSync(file, code).program);
  return found;
}

const textsIn = (paths: readonly string[]): string[] =>
  paths.flatMap(filesIn).flatMap((file) => stringsIn(file).map(({ text }) => text));

/** Those of the server and the console, which reach the page with their values filled in. */
export function filledSentences(): Message[] {
  const refusals = textsIn(REFUSING)
    // A line for the log begins with a small letter.
    .filter((text) => /^[A-Z{]/.test(text))
    .flatMap((text) => text.split(/(?<=\.) (?=[A-Z{])/))
    .filter((sentence) => /^[A-Z]\w* .*\.$/.test(sentence));
  const faults = textsIn(["shared/formats/names.ts"]).filter((text) => text.startsWith("must "));
  const ofStrikes = textsIn(["shared/formats/roster.ts"]).filter((text) => /^\{name\} /.test(text));
  const answers = [...textsIn(CONSOLE), ...ofStrikes].filter((text) => /[a-z] [a-z{]|^[A-Z][a-z]+$/.test(text));
  const ofMaps = textsIn(["shared/formats/map.ts"]).filter((text) => /^(the ground|there is no room) /.test(text));
  return [
    ...ofMaps.map((message) => ({ message, comment: "Why a map that was drawn in the editor cannot be played" })),
    ...refusals.map((message) => ({ message, comment: REFUSAL_NOTE })),
    ...faults.map((fault) => ({ message: `A name ${fault}.`, comment: REFUSAL_NOTE })),
    ...faults.slice(0, 3).map((fault) => ({ message: `A message ${fault}.`, comment: "Why a chat line was refused" })),
    ...answers.map((message) => ({ message, comment: "An answer of the chat's console. Its commands stay English" })),
  ];
}

export function sentencesInSource(): Message[] {
  const saying = filesIn("shared/").filter((file) => readFileSync(ROOT + file, "utf8").includes("say("));
  const said = saying.flatMap((file) =>
    stringsIn(file).flatMap(({ text, callee }) =>
      /\bsay$/.test(callee ?? "") ? { message: text, comment: SAID[file] } : [],
    ),
  );
  return [...said, ...filledSentences()];
}
