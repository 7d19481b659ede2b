import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { constants } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { causeOf } from "../../shared/errors.ts";
import { ErrorLog } from "./error-log.ts";
import { isFailure, type Launch, start } from "./launch.ts";
import { familyOf, killFamily } from "./process-tree.ts";
import type { TurnClock } from "./turn-clock.ts";
import { BotFault, type Reply, replyIn } from "./turns.ts";

const MAX_LINE_LENGTH = 65_536;
/** How long a program has to end by itself once its input is closed, and to be heard out once it is killed. */
const GRACE_MS = 1000;

/** What a shell means by an exit status. */
const SHELL_STATUSES: Readonly<Record<number, string>> = {
  126: 'could not be run. Give the whole command, such as "python3 bot.py"',
  127: 'was not found. Check the spelling, and give the whole command, such as "python3 bot.py"',
};

/** A bot's command, running. Whatever it does costs a bounded time and memory, and ends in an answer or a `BotFault`. */
export class Program {
  readonly log = new ErrorLog();
  /** Resolves once it has ended, and all that it wrote has been read. */
  readonly closed: Promise<void>;
  /** Null for a bot that could not be built. It is as one that has ended at once. */
  private readonly child: ChildProcessWithoutNullStreams | null = null;
  /** Output that no turn has taken yet. */
  private unread = "";
  private ending: string | null = null;
  private isClosed = false;
  private wake = (): void => {};

  constructor(launch: Launch, echo?: (stderr: Buffer) => void) {
    if (isFailure(launch)) {
      this.log.add(Buffer.from(launch.stderr.map((line) => `${line}\n`).join("")));
      echo?.(this.log.bytes());
      this.ending = launch.cause;
      this.isClosed = true;
      this.closed = Promise.resolve();
      return;
    }
    let excess: string | null = null;
    const child = start(launch, (cause) => {
      excess = cause;
      this.kill();
    });
    this.child = child;
    // A write that fails is never taken, and `ask` says so.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.unread += text;
      if (this.unread.length > MAX_LINE_LENGTH) child.stdout.pause();
      this.wake();
    });
    child.stderr.on("data", (chunk: Buffer) => {
      this.log.add(chunk);
      echo?.(chunk);
    });
    child.on("error", (error) => {
      this.ending = `could not be started: ${causeOf(error)}`;
    });
    child.on("exit", (status, signal) => {
      // What it has left behind would hold its pipes open.
      this.kill();
      this.ending = excess ?? endingOf(status, signal, typeof launch === "string");
    });
    this.closed = new Promise((resolve) => {
      child.on("close", () => {
        this.isClosed = true;
        this.wake();
        resolve();
      });
    });
  }

  /** Sends a turn, and resolves to its first reply. */
  async ask(turn: string, clock: TurnClock): Promise<Reply> {
    const unasked = this.takeLine();
    if (unasked !== null) {
      // Rubbish is the same fault whether it came just before this turn or just after, so the result can be repeated.
      replyIn(unasked);
      throw new BotFault("printed more than one line for a turn");
    }
    return this.exchange(turn, clock);
  }

  /** Sends a line, and resolves to its next reply. That may be waiting already, if it asked several questions at once. */
  async exchange(sent: string, clock: TurnClock): Promise<Reply> {
    let isTaken = false;
    let isDue = false;
    this.child?.stdin.write(sent, (error) => {
      isTaken = !error;
      this.wake();
    });
    // If it was this process that stalled, the answer is waiting in the pipe. It is read before an immediate runs.
    const ring = (): void => {
      isDue = true;
      this.wake();
    };
    const setAlarm = (): NodeJS.Timeout => setTimeout(() => setImmediate(ring), Math.max(clock.leftMs, 1));
    let timer = setAlarm();
    try {
      for (let line: string | null = null; ; await this.change()) {
        line ??= this.takeLine();
        if (line !== null && (isTaken || this.isClosed)) return replyIn(line);
        this.requireRunning();
        if (!isDue) continue;
        if (clock.leftMs <= 0)
          throw this.ending ? this.endFault() : new BotFault(this.lateness(isTaken, clock.limitMs));
        // Its clock has stood still meanwhile.
        isDue = false;
        timer = setAlarm();
      }
    } finally {
      clearTimeout(timer);
    }
  }

  requireRunning(): void {
    if (this.isClosed) throw this.endFault();
  }

  /** Closes its input, and kills whatever of it has not ended soon after. */
  async finish(): Promise<void> {
    const family = this.family();
    this.child?.stdin.end();
    await this.closedOrLate();
    if (this.child) killFamily(this.child, family);
    await this.stop();
  }

  /** Kills it now, and resolves once its log is whole. */
  async stop(): Promise<void> {
    this.kill();
    this.child?.stdout.destroy();
    await this.closedOrLate();
    this.child?.stdin.destroy();
    this.child?.stderr.destroy();
  }

  kill(): void {
    if (this.child) killFamily(this.child, this.family());
  }

  /** Empty once it has ended, since its id may then be given to another process. */
  private family(): number[] {
    const pid = this.child?.pid;
    return pid === undefined || this.ending ? [] : familyOf(pid);
  }

  /** The next line that holds anything, if it is whole. */
  private takeLine(): string | null {
    const text = this.unread.trimStart();
    const end = text.indexOf("\n");
    if ((end < 0 ? text.length : end) > MAX_LINE_LENGTH) {
      throw new BotFault(`printed a line of more than ${MAX_LINE_LENGTH.toLocaleString("en")} characters`);
    }
    this.unread = text.slice(end + 1);
    if (this.unread.length <= MAX_LINE_LENGTH) this.child?.stdout.resume();
    return end < 0 ? null : text.slice(0, end).trimEnd();
  }

  private lateness(isTaken: boolean, limitMs: number): string {
    if (!isTaken) return "does not read its input";
    if (this.unread) return `did not end its line within ${limitMs} ms. An answer ends with a line break`;
    return `did not answer within ${limitMs} ms. It may be stuck, or not flush its output`;
  }

  private endFault(): BotFault {
    return Object.assign(new BotFault(this.ending ?? "ended"), { stderr: this.log.lastLines() });
  }

  private change(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  private closedOrLate(): Promise<void> {
    return Promise.race([this.closed, delay(GRACE_MS, undefined, { ref: false })]);
  }
}

function endingOf(status: number | null, signal: string | null, isCommand: boolean): string {
  // A shell reports its command's signal as 128 and the signal's number.
  const killer = signal ?? Object.entries(constants.signals).find(([, number]) => 128 + number === status)?.[0];
  if (killer) return `was ended by ${killer}`;
  return (isCommand && SHELL_STATUSES[status ?? 0]) || `ended with status ${status} before the match did`;
}
