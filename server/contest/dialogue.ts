import { setImmediate } from "node:timers/promises";
import { answerTo } from "./look-ahead.ts";
import type { Program } from "./program.ts";
import type { TurnClock } from "./turn-clock.ts";
import { BotFault, type WrittenTurn } from "./turns.ts";

/** Sends a turn, answers the questions that follow, and resolves to the list that ends the turn. */
export async function playTurn(
  program: Program,
  { you, view, line }: WrittenTurn,
  clock: TurnClock,
  onQuestion?: (line: string) => void,
): Promise<unknown[]> {
  let reply = await program.ask(line, clock);
  for (let number = 1; !Array.isArray(reply); number++) {
    const { question } = reply;
    // The other bots are heard between two questions, however many are waiting.
    await setImmediate();
    const answer = clock.charge(() => answerTo(question, number, view, you));
    if (clock.leftMs <= 0) {
      throw new BotFault(`took more than ${clock.limitMs} ms for a turn, with its look-aheads. It asked for ${number}`);
    }
    onQuestion?.(question);
    reply = await program.exchange(answer, clock);
  }
  return reply;
}
