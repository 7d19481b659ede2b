import { EXCEPTIONS, FILLER, isDirection, PREPOSITIONS, wordsIn } from "./words.ts";

/** What the parser needs to know of a verb. */
export interface Grammar {
  /** Each is one word or several. The last of two may also end the command, as in "pick it up". */
  phrases: readonly string[];
  /** Single words that mean it only when they are all that was said. */
  alone?: readonly string[];
  /** Whether what follows it is a file's name, to be kept as it was typed. */
  takesFile?: boolean;
  /** Whether a direction can be its thing across a comma. "Go, east" is one command, but "look, east" is two. */
  takesDirection?: boolean;
}

/** A verb and a thing. The lists hold words in lower case, without filler. */
export interface Command<Verb = unknown> {
  /** Undefined if the command began with no verb that is known. */
  verb: Verb | undefined;
  /** The verb's phrase. */
  said: string;
  /** The word that was typed, if it was only the beginning of that phrase. */
  guessedFrom?: string;
  thing: string[];
  /** What followed a preposition: the sword of "hit it with my sword". */
  second: string[];
  except: string[];
  file?: string;
}

const SEPARATOR = /[.,;!&]|\?(?=.*\S)|\b(?:and|then)\b/i;
/** A file's name may hold full stops, so it ends only where a new sentence clearly begins. */
const FILE_NAME = /^(?:["“']([^"”]*?)["”'](?=[\s.,;!]|$)|(.*?)(?=[.,;!]+(?:\s|$)|(?:^|\s)(?:and|then)\s|$))/i;
const BEFORE_FILE_NAME =
  /^(?:\s+(?:please|now|the|my|this|a|last|saved|game|progress|to|as|in|into|from|file)(?=\s|$|[.,;!](?:\s|$)))*\s*/i;
const SHORTEST_GUESS = 3;

/** The commands of a line: "n. e." is two, and so is "take the sword and the torch". */
export function parse<Verb extends Grammar>(verbs: readonly Verb[], line: string): Command<Verb>[] {
  const commands: Command<Verb>[] = [];
  for (let rest = line; rest.trim() !== ""; ) {
    const end = SEPARATOR.exec(rest) ?? { index: rest.length, 0: "" };
    const clause = rest.slice(0, end.index);
    const command = commandOf(verbs, clause.trim() === "?" ? ["help"] : wordsIn(clause));
    const afterVerb = command?.verb?.takesFile ? textAfter(command.guessedFrom ?? command.said, rest) : undefined;
    rest =
      afterVerb === undefined ? rest.slice(end.index + end[0].length) : takeFileName(command as Command, afterVerb);
    if (command) addCommand(commands, command);
  }
  return commands;
}

function textAfter(word: string, text: string): string | undefined {
  const at = text.search(new RegExp(`\\b${word}\\b`, "i"));
  return at < 0 ? undefined : text.slice(at + word.length);
}

/** Returns the rest of the line. */
function takeFileName(command: Command, text: string): string {
  const named = text.replace(BEFORE_FILE_NAME, "");
  const [whole = "", inQuotes, bare] = FILE_NAME.exec(named) ?? [];
  Object.assign(command, { file: inQuotes ?? bare?.trim(), thing: [], second: [], except: [] });
  return named.slice(whole.length);
}

/** A thing without a verb belongs to the command before it. */
function addCommand<Verb extends Grammar>(commands: Command<Verb>[], command: Command<Verb>): void {
  const previous = commands.at(-1);
  const { verb, thing, second } = command;
  const isWalk = isDirection(thing[0] ?? "") && !previous?.verb?.takesDirection;
  if (!verb && thing.length > 1 && thing.every(isDirection)) {
    for (const word of thing) addCommand(commands, { ...command, thing: [word] });
  } else if (verb || !previous?.verb || previous.verb.takesFile || isWalk) {
    commands.push(command);
  } else if (previous.except.length > 0) {
    previous.except.push(...thing);
  } else if (previous.thing.length === 0) {
    Object.assign(previous, { thing, second, except: command.except });
  } else {
    commands.push({ ...previous, thing, second });
  }
}

function commandOf<Verb extends Grammar>(verbs: readonly Verb[], words: readonly string[]): Command<Verb> | undefined {
  const only = words.length === 1 && verbs.find(({ alone }) => alone?.includes(words[0] as string));
  if (only) return { verb: only, said: words[0] as string, ...partsOf([]) };
  // A phrase may begin with filler, as "do it again" does, so each start is tried in turn.
  for (let start = 0; start < words.length; start++) {
    const [first = "", ...others] = words.slice(start);
    // "a" is short for attack, but not in "have a look".
    const found = (first !== "a" || start === 0) && longestPhrase(verbs, first, others);
    if (found) return found;
    if ([FILLER, PREPOSITIONS, EXCEPTIONS].some((small) => small.has(first))) continue;
    return guessedVerb(verbs, first, others) ?? { verb: undefined, said: "", ...partsOf([first, ...others]) };
  }
  return undefined;
}

function longestPhrase<Verb extends Grammar>(
  verbs: readonly Verb[],
  first: string,
  others: readonly string[],
): Command<Verb> | undefined {
  const meant = others.filter((word) => !FILLER.has(word));
  const readings = verbs.flatMap((verb) =>
    verb.phrases.flatMap((said) => {
      const [head, ...tail] = said.split(" ");
      if (head !== first) return [];
      const follows = [others, meant].find((words) => tail.every((word, index) => words[index] === word));
      const rest = follows?.slice(tail.length) ?? (tail.length === 1 && meant.at(-1) === tail[0] && meant.slice(0, -1));
      return rest ? { length: tail.length, command: { verb, said, ...partsOf(rest) } } : [];
    }),
  );
  return readings.sort((a, b) => b.length - a.length)[0]?.command;
}

/** The beginning of a word will do, if it is that of only one verb. */
function guessedVerb<Verb extends Grammar>(
  verbs: readonly Verb[],
  first: string,
  others: readonly string[],
): Command<Verb> | undefined {
  if (first.length < SHORTEST_GUESS || isDirection(first)) return undefined;
  const begun = verbs.flatMap(
    ({ phrases }) => phrases.find((said) => said.startsWith(first) && !said.includes(" ")) ?? [],
  );
  const command = begun.length === 1 && longestPhrase(verbs, begun[0] as string, others);
  return command ? { ...command, guessedFrom: first } : undefined;
}

function partsOf(words: readonly string[]): Pick<Command, "thing" | "second" | "except"> {
  const parts = { thing: [] as string[], second: [] as string[], except: [] as string[] };
  let part = parts.thing;
  for (const word of words) {
    if (EXCEPTIONS.has(word)) part = parts.except;
    else if (word === "with" || word === "using") part = parts.second;
    else if (PREPOSITIONS.has(word)) part = part === parts.thing && part.length > 0 ? parts.second : part;
    else if (!FILLER.has(word)) part.push(word);
  }
  return parts;
}
