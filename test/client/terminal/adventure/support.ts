import { Adventure, newGame } from "../../../../client/terminal/adventure/adventure.ts";
import { Interpreter } from "../../../../client/terminal/adventure/interpreter.ts";
import { arrive } from "../../../../client/terminal/adventure/travel.ts";
import { dungeonOf } from "../../../shared/modes/dungeon/delve.ts";

/** A game that has just begun. `type` gives the answer to a line as one text. */
export function begin(rooms, { seed = 1, heroClass = "knight", difficulty = "normal" } = {}) {
  const dungeon = Array.isArray(rooms) ? dungeonOf(rooms) : rooms;
  const adventure = new Adventure(newGame({ dungeon, seed, difficulty }, "Ana", heroClass));
  arrive(adventure);
  const interpreter = new Interpreter(adventure);
  const type = async (line) => (await interpreter.obey(line)).lines.join("\n");
  return { adventure, interpreter, type };
}

/** Does what `hint` says until the game is over, and returns all that was typed and told. */
export async function followHints({ adventure, type }, most = 1000) {
  const turns = [];
  while (!adventure.isOver && turns.length < most) {
    const typed = (await type("hint")).replace("Try: ", "");
    turns.push({ typed, told: await type(typed) });
  }
  return turns;
}
