import type { Command } from "../../shared/rules/commands.ts";
import { playTurn } from "./dialogue.ts";
import type { Launch } from "./launch.ts";
import type { Notebook } from "./notebook.ts";
import { Program } from "./program.ts";
import { TurnClock, type Workload } from "./turn-clock.ts";
import { BadOrder, BotFault, ordersIn, type WrittenTurn } from "./turns.ts";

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
  /** Null if the match is not recorded. */
  readonly notebook: Notebook | null;
  isPlaying = true;
  private readonly limits: TimeLimits;
  private hasStarted = false;
  private spentMs = 0;

  constructor(hero: number, command: Launch, limits: TimeLimits, notebook: Notebook | null) {
    this.hero = hero;
    this.program = new Program(command, (stderr) => notebook?.addStderr(stderr));
    this.notebook = notebook;
    this.limits = limits;
  }

  async takeTurn(turn: WrittenTurn, workload: Workload): Promise<Command[]> {
    const unit = this.hero;
    try {
      return ordersIn(await this.ask(turn, workload), unit).map((order) => ({ ...order, unit }));
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      this.faults.push({ hero: unit, turn: turn.view.tick, cause: fault.message, stderr: fault.stderr });
      this.isPlaying = fault instanceof BadOrder && this.faults.length < MAX_BAD_ORDERS;
      this.notebook?.addFault(fault.message, !this.isPlaying);
      if (!this.isPlaying) await this.program.stop();
      return [{ type: "halt", unit }];
    }
  }

  private async ask(turn: WrittenTurn, workload: Workload): Promise<unknown[]> {
    const { startMs, turnMs, matchMs } = this.limits;
    if (this.spentMs > matchMs) throw new BotFault(`took more than ${matchMs} ms for its turns together`);
    this.notebook?.beginTurn(turn.view.tick);
    const clock = new TurnClock(this.hasStarted ? turnMs : startMs, workload);
    const answer = await playTurn(this.program, turn, clock, (question) => this.notebook?.addQuestion(question));
    if (this.hasStarted) this.spentMs += clock.spentMs;
    this.hasStarted = true;
    this.notebook?.addAnswer(answer);
    return answer;
  }
}
