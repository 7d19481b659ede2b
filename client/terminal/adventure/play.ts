// `tilefray dungeon`: the text adventure as a conversation on standard input and output.

import type { Difficulty } from "../../../shared/content/difficulties.ts";
import { type BuiltInClass, HEROES } from "../../../shared/content/heroes.ts";
import { printable } from "../../../shared/formats/text.ts";
import type { Dungeon } from "../../../shared/modes/dungeon/plan.ts";
import { converse, type Reply, say } from "../conversation.ts";
import { Adventure, newGame } from "./adventure.ts";
import { Interpreter } from "./interpreter.ts";
import { loadGame } from "./saves.ts";
import { arrive } from "./travel.ts";
import { resume } from "./verbs.ts";

const WIDEST_TEXT = 100;
/** What a player types first, without having read the question. Most other verbs could be somebody's name. */
const NO_NAME = /^\s*(?:(?:help|look|quit|\?)\s*$|(?:restore|load)(?:\s|$))/i;

/** Asks for the hero's name, and then begins. */
export async function playNew(
  setup: { dungeon: Dungeon; seed: number; difficulty: Difficulty },
  heroClass: BuiltInClass,
): Promise<void> {
  let interpreter: Interpreter | undefined;
  const begin = async (line: string): Promise<Reply> => {
    const isCommand = NO_NAME.test(line);
    const name = (!isCommand && printable(line.trim().replace(/\s+/g, " "))) || "Stranger";
    const adventure = new Adventure(newGame(setup, name, heroClass));
    interpreter = new Interpreter(adventure);
    const welcome = `Welcome, ${name} the ${HEROES[heroClass].title}. Find the way out. If you are lost, type help.`;
    const lines = [welcome, "", ...arrive(adventure).map(printable)];
    if (!isCommand) return { lines };
    const reply = await interpreter.obey(line);
    return { ...reply, lines: [...lines, "", ...reply.lines] };
  };

  say([`${printable(setup.dungeon.name)} (seed ${setup.seed})`, "", "What is your name?"]);
  await talk(
    (line) => (interpreter ? interpreter.obey(line) : begin(line)),
    () => interpreter,
  );
}

export async function playSaved(file: string): Promise<void> {
  const adventure = new Adventure(await loadGame(file), file);
  const interpreter = new Interpreter(adventure);
  say([...resume(adventure).map(printable).flatMap(wrapped), ""]);
  await talk(
    (line) => interpreter.obey(line),
    () => interpreter,
  );
}

/** The end of input gives up a game that has begun. */
async function talk(
  answer: (line: string) => Reply | Promise<Reply>,
  interpreter: () => Interpreter | undefined,
): Promise<void> {
  const inputRanOut = await converse({
    async answer(line) {
      const { lines, last } = await answer(line);
      return { lines: lines.length === 0 ? [] : [...lines.flatMap(wrapped), ...(last ? [] : [""])], last };
    },
    refuse: (cause) => [`That is too much to take in: ${cause}.`, ""],
  });
  if (inputRanOut) say((await interpreter()?.obey("quit"))?.lines ?? []);
}

/** Wraps a paragraph to the terminal's width, between words. Piped output is not wrapped. */
function wrapped(line: string): string[] {
  const width = Math.min(process.stdout.columns ?? 0, WIDEST_TEXT) - 1;
  if (!process.stdout.isTTY || width < 1 || line.length <= width) return [line];
  return line.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
}
