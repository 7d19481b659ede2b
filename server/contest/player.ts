import type { Command } from "../../shared/rules/commands.ts";
import type { Launch } from "./launch.ts";
import { Program } from "./program.ts";
import { BadOrder, BotFault, ordersIn } from "./turns.ts";

export interface TimeLimits {
  /** For the first answer, which includes starting up. */
  startMs: number;
  turnMs: number;
  /** For all the answers of a match together. Without it, one slow bot could hold a contest up for hours. */
  matchMs: number;
}

export interface Fault {
  hero: number;
  /** The `tick` of the view that the bot was answering. */
  turn: number;
  /** Completes a sentence that begins with the bot's name. */
  cause: string;
  /** The last lines of its standard error, if it has ended. */
  stderr: string[];
}

/** A bad order costs its turn, and this many of them the rest of the match. */
const MAX_BAD_ORDERS = 10;

/** A program that plays one hero through one match of a contest. */
export class Player {
  readonly hero: number;
  readonly program: Program;
  readonly faults: Fault[] = [];
  isPlaying = true;
  private readonly limits: TimeLimits;
  private spentMs = 0;

  constructor(hero: number, command: Launch, limits: TimeLimits) {
    this.hero = hero;
    this.program = new Program(command);
    this.limits = limits;
  }

  async takeTurn(turn: number, line: string): Promise<Command[]> {
    const unit = this.hero;
    try {
      return ordersIn(await this.ask(turn, line), unit).map((order) => ({ ...order, unit }));
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      this.faults.push({ hero: unit, turn, cause: fault.message, stderr: fault.stderr });
      this.isPlaying = fault instanceof BadOrder && this.faults.length < MAX_BAD_ORDERS;
      if (!this.isPlaying) await this.program.stop();
      return [{ type: "halt", unit }];
    }
  }

  private async ask(turn: number, line: string): Promise<unknown[]> {
    const { startMs, turnMs, matchMs } = this.limits;
    if (this.spentMs > matchMs) throw new BotFault(`took more than ${matchMs} ms for its turns together`);
    const askedAtMs = performance.now();
    const answer = await this.program.ask(line, turn === 0 ? startMs : turnMs);
    if (turn > 0) this.spentMs += performance.now() - askedAtMs;
    return answer;
  }
}
