import { setTimeout as delay } from "node:timers/promises";
import type { Connection, SessionInfo } from "../../../client/connection/index.ts";
import { UserError } from "../../../shared/errors.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { View } from "../../../shared/rules/view.ts";
import { playTurn } from "../dialogue.ts";
import { Program } from "../program.ts";
import { TurnClock } from "../turn-clock.ts";
import { BadOrder, BotFault, ordersIn, turnWriter } from "../turns.ts";

/** Keeps a socket to 80 messages a second, where a server by default allows 100. */
const MS_PER_ORDER = 12.5;
const RESTART_AFTER_MS = 1000;
/** A mistake in a bot's code comes back every tick, and would bury all else in the terminal. */
const MAX_BAD_ORDERS_TOLD = 3;

export interface LiveOptions {
  command: string;
  /** How long a program may take over a turn before it is taken to be stuck. */
  turnMs: number;
  echo(stderr: Buffer): void;
  onFault(text: string): void;
}

/**
 * Plays a connection's hero with a program. The match does not wait, so a program gets its next turn only when it has
 * answered the last, and then the newest view. Thus no more than one answer is ever on its way.
 */
export class LivePlayer {
  private readonly connection: Connection;
  private readonly options: LiveOptions;
  private program: Program | null = null;
  /** Those that the program has not been told of. */
  private events: GameEvent[] = [];
  private hasAnswered = false;
  /** In this run of the program. */
  private badOrders = 0;
  private wake = (): void => {};

  constructor(connection: Connection, options: LiveOptions) {
    this.connection = connection;
    this.options = options;
    connection.on("view", (_view, events, frame) => {
      // What came before a snapshot may belong to another match, or to ticks that a crash has undone.
      if (frame.type === "snapshot") this.events = [];
      this.events.push(...events);
      this.wake();
    });
    connection.on("session", (session) => {
      this.followTheVote(session);
      this.wake();
    });
    connection.on("status", (status) => {
      // Its turn may have long to run, and nobody is left to hear the answer.
      if (status === "closed") this.program?.kill();
      this.wake();
    });
    if (connection.session) this.followTheVote(connection.session);
  }

  /** Resolves when the connection has closed. As in a contest, each match has a process of its own. */
  async play(): Promise<void> {
    while (!this.isClosed) {
      const program = new Program(this.options.command, this.options.echo);
      const kill = (): void => program.kill();
      this.program = program;
      process.on("exit", kill);
      try {
        await this.playMatch(program);
        await program.finish();
      } catch (error) {
        await program.stop();
        await this.recoverFrom(error);
      } finally {
        process.off("exit", kill);
      }
    }
  }

  private get isClosed(): boolean {
    return this.connection.status === "closed";
  }

  /** The view, if the hero can be given orders now. */
  private get liveView(): View | null {
    const { status, session, view, me } = this.connection;
    return status === "open" && session?.phase === "playing" && !session.paused && me && !view?.match.over
      ? view
      : null;
  }

  private async playMatch(program: Program): Promise<void> {
    const { connection } = this;
    void program.closed.then(() => this.wake());
    this.events = [];
    this.badOrders = 0;
    let lastMatch: number | undefined;
    let lastTick: number | undefined;
    while (!this.isClosed) {
      const match = connection.session?.matchNumber;
      if (lastMatch !== undefined && (lastMatch !== match || connection.view?.match.over)) return;
      program.requireRunning();
      const view = this.liveView;
      if (view && view.tick !== lastTick) {
        [lastMatch, lastTick] = [match, view.tick];
        await this.takeTurn(program, view);
      } else {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    }
  }

  private async takeTurn(program: Program, view: View): Promise<void> {
    const { connection, options } = this;
    const [you, match] = [connection.you ?? 0, connection.session?.matchNumber];
    try {
      const turn = turnWriter(view, this.events.splice(0))(you);
      const answer = await playTurn(program, turn, new TurnClock(options.turnMs));
      this.hasAnswered = true;
      const orders = ordersIn(answer, you);
      if (!this.liveView || connection.you !== you || connection.session?.matchNumber !== match) return;
      for (const order of orders) connection.send(order);
      await delay(orders.length * MS_PER_ORDER);
    } catch (fault) {
      if (fault instanceof BotFault) fault.message = `${fault.message} (turn ${view.tick})`;
      if (!(fault instanceof BadOrder)) throw fault;
      this.tellOf(fault);
    }
  }

  /** The first few, and then the 10th, the 100th and so on. */
  private tellOf({ message }: BadOrder): void {
    const count = ++this.badOrders;
    if (count <= MAX_BAD_ORDERS_TOLD) this.options.onFault(`The bot ${message}`);
    else if (Number.isInteger(Math.log10(count)))
      this.options.onFault(`The bot ${message}. It has lost ${count} turns`);
  }

  /** A program that has never answered is not likely to do better the next time. */
  private async recoverFrom(fault: unknown): Promise<void> {
    if (!(fault instanceof BotFault)) throw fault;
    if (this.isClosed) return;
    if (!this.hasAnswered) throw new UserError(`the bot ${fault.message}`);
    this.options.onFault(`The bot ${fault.message}. It will be started again`);
    this.connection.move(null);
    await delay(RESTART_AFTER_MS);
  }

  /** After a match it votes for the next only when somebody else has, so that programs never hurry people on. */
  private followTheVote({ phase, seats }: SessionInfo): void {
    const own = seats.find(({ id }) => id === this.connection.you);
    const isWanted = phase === "lobby" || (phase === "finished" && seats.some(({ ready }) => ready));
    if (own && !own.ready && isWanted) this.connection.send({ type: "ready", ready: true });
  }
}
