import {
  type ConsoleAction,
  type ConsoleContext,
  type Outcome,
  runConsoleLine,
  runUpload,
} from "../../../../shared/formats/console.ts";
import { errorLine, MAX_ROSTER_BYTES } from "../../../../shared/formats/roster.ts";
import type { TilefrayError } from "../../../connection/api.ts";
import { recognised, wording } from "../../lib/built-in.ts";
import { download, pickFile } from "../../lib/files.ts";
import { messageOf } from "../../lib/words.ts";
import type { Scene } from "../../state/feed.ts";
import type { LiveSession } from "../../state/session.ts";

/** An order that the server has had for this long, and that has not shown, never will. */
const PATIENCE_SECONDS = 0.5;
const UNKNOWN = errorLine("the connection was interrupted, so what came of that order is not known");

interface Awaited {
  outcome: Outcome;
  /** The server answers the host's commands with an error, but passes over an order that a hero cannot follow. */
  mayBeRefused: boolean;
  /** Counted from when the server got the order, however slow the network is. Null until then. */
  quietTicks: number | null;
  /** The pong that shows this may come after one that measures the delay. */
  pongsDue: number;
}

/**
 * Carries out the console's lines. Each waits for the answer to the one before, as on a terminal, so that one strike
 * or one refusal is never taken for the answer to two lines.
 */
export class ConsoleRunner {
  private readonly live: LiveSession;
  private readonly stops: (() => void)[];
  private readonly turns: (() => ConsoleAction)[] = [];
  private awaited: Awaited | null = null;

  constructor(live: LiveSession) {
    const { connection, feed } = live;
    this.live = live;
    this.stops = [
      feed.listen((scene) => this.see(scene)),
      connection.on("pong", () => {
        if (this.awaited && --this.awaited.pongsDue === 0) this.awaited.quietTicks = 0;
      }),
      connection.on("error", (error, lineId) => lineId === undefined && this.refused(error)),
      connection.on("status", () => this.answer([UNKNOWN])),
      connection.on("session", () => this.takeTurns()),
    ];
  }

  run(line: string): void {
    this.enqueue(() => {
      this.live.chat.note("command", `> ${line}`);
      return runConsoleLine(line, this.context);
    });
  }

  stop(): void {
    for (const stop of this.stops) stop();
    this.turns.length = 0;
  }

  private get context(): ConsoleContext {
    const { feed, you, isHost } = this.live;
    return { view: feed.scene.view, you, host: isHost, standstill: this.standstill, wording: wording() };
  }

  private get standstill(): ConsoleContext["standstill"] {
    const { status, session } = this.live;
    if (status !== "open") return "offline";
    if (session.phase === "lobby") return "lobby";
    return session.paused ? "paused" : undefined;
  }

  private enqueue(turn: () => ConsoleAction): void {
    this.turns.push(turn);
    this.takeTurns();
  }

  /** No answer comes during a pause, but neither is any order sent, so lines need not wait then. */
  private takeTurns(): void {
    while (!this.awaited || this.standstill) {
      const turn = this.turns.shift();
      if (!turn) return;
      this.carryOut(turn());
    }
  }

  private carryOut(action: ConsoleAction): void {
    const { send, outcome } = action;
    const { connection, delay } = this.live;
    this.print(action.lines);
    if (send && outcome) {
      const mayBeRefused = "character" in send || "characters" in send;
      this.awaited = { outcome, mayBeRefused, quietTicks: null, pongsDue: delay.awaitsPong ? 2 : 1 };
      connection.send(send);
      connection.send({ type: "ping" });
    }
    if (action.download) download(action.download.name, action.download.text);
    if (action.upload) this.askForRoster();
    if (action.leave) {
      this.stop();
      this.live.leave();
    }
  }

  private askForRoster(): void {
    pickFile(
      MAX_ROSTER_BYTES,
      (bytes) => this.enqueue(() => runUpload(bytes, this.context)),
      (problem) => this.print([errorLine(problem)]),
      () => this.print([errorLine("no file was chosen")]),
    );
  }

  private see(scene: Scene): void {
    const lines = this.awaited && this.verdictOn(this.awaited, scene);
    if (lines) this.answer(lines);
  }

  private verdictOn(awaited: Awaited, { view, events, before }: Scene): string[] | null {
    const { outcome } = awaited;
    // A snapshot stands for ticks that were missed, with their events.
    if (!before) return [view.match.over ? errorLine("the match is over") : UNKNOWN];
    const lines = outcome.report(events, view);
    if (lines) return lines;
    if (view.match.over) return [errorLine("the match is over")];
    if (awaited.quietTicks === null) return null;
    awaited.quietTicks = outcome.goesOn?.(view, before) ? 0 : awaited.quietTicks + 1;
    const { tickRate } = this.live.session;
    const patienceTicks = PATIENCE_SECONDS * tickRate + view.match.rules.settings.stepTicks;
    return awaited.quietTicks > patienceTicks ? outcome.otherwise(view) : null;
  }

  private refused(error: TilefrayError): void {
    if (this.awaited?.mayBeRefused) this.answer([errorLine(messageOf(error))], error);
  }

  private answer(lines: readonly string[], error?: TilefrayError): void {
    if (!this.awaited) return;
    this.awaited = null;
    this.print(lines, error);
    this.takeTurns();
  }

  private print(lines: readonly string[], error?: TilefrayError): void {
    const text = lines.map(forThePage).join("\n");
    if (text) this.live.chat.note(text.startsWith("ERROR: ") ? "error" : "reply", text, error);
  }
}

/** The commands, and the words SUCCESS and ERROR, are those of the roster language. All else is translated. */
function forThePage(line: string): string {
  const error = errorLine("");
  if (line.startsWith(error)) return errorLine(recognised(line.slice(error.length)));
  // The help is laid out in columns for a terminal, and the log is too narrow for them.
  const [first = "", summary] = line.trim().split(/ {2,}/);
  return summary ? `${first} – ${recognised(summary)}` : recognised(first);
}
