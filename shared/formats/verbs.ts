import { listed } from "../content/words.ts";
import { quoted } from "./text.ts";

/** One command of a typed language. Each place that takes commands has a table of these. */
export interface Verb<Run> {
  /** What may start the line, in any letter case. Usage shows the first. */
  words: readonly [string, ...string[]];
  /** The names of its arguments. The last takes the rest of the line if it is `name...`, or `[name]` if that may be empty. */
  takes?: readonly string[];
  summary: string;
  run: Run;
}

export type Reading<Run> =
  { type: "command"; run: Run; args: string[] } | { type: "blank" } | { type: "mistake"; cause: string };

/** Finds the verb that a line means. Two verbs may share a word if they take different numbers of arguments. */
export function readCommand<Run>(verbs: readonly Verb<Run>[], line: string): Reading<Run> {
  const text = line.trim();
  if (!text) return { type: "blank" };
  const [word = "", ...given] = text.split(/\s+/);
  const named = verbs.filter(({ words }) => words.some((known) => known.toLowerCase() === word.toLowerCase()));
  for (const { takes = [], run } of named) {
    const last = takes.at(-1) ?? "";
    if (last.startsWith("[") && given.length === takes.length - 1) return { type: "command", run, args: given };
    if ((last.startsWith("[") || last.endsWith("...")) && given.length >= takes.length) {
      const rest = text.replace(new RegExp(`^(\\S+\\s+){${takes.length}}`), "");
      return { type: "command", run, args: [...given.slice(0, takes.length - 1), rest] };
    }
    if (given.length === takes.length) return { type: "command", run, args: given };
  }
  if (named.length > 0) return { type: "mistake", cause: `write it as ${named.map(usageOf).join(", or ")}` };
  const known = [...new Set(verbs.map(({ words }) => words[0]))];
  return { type: "mistake", cause: `unknown command ${quoted(word)}; the commands are ${listed(known)}` };
}

export function helpLines(verbs: readonly Verb<unknown>[]): string[] {
  const width = Math.max(...verbs.map((verb) => usageOf(verb).length));
  return verbs.map((verb) => `  ${usageOf(verb).padEnd(width)}  ${verb.summary}`);
}

function usageOf({ words, takes = [] }: Verb<unknown>): string {
  return [words[0], ...takes.map((name) => name.replace("...", "").toUpperCase())].join(" ");
}
