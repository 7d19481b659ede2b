import type { SessionSummary } from "../../shared/protocol/api.ts";
import type { ErrorMessage, Welcome } from "../../shared/protocol/messages.ts";
import type { View } from "../../shared/rules/view.ts";
import { handle } from "./handle.ts";
import type { EncodedFrame } from "./match.ts";
import type { Admission, Answer, OwnerInlet, ViewerGreeting, ViewerId, ViewerMessage } from "./ports.ts";
import { refusalOf } from "./refusal.ts";
import { admissionOf, admit } from "./seats/admission.ts";
import { checkAbsences, drop } from "./seats/departures.ts";
import { assemble, type Parts, type Surroundings } from "./services.ts";
import type { SessionState } from "./state.ts";

const ABSENCES_EVERY_MS = 250;
const PAUSE_WHEN_EMPTY_MS = 30_000;

/** One join code's lobby and matches. Messages and time come in here, and nothing outside sees its parts. */
export class Session implements OwnerInlet {
  readonly state: SessionState;
  private readonly parts: Parts;
  private absencesAtMs = 0;
  private wantedAtMs: number;

  constructor(state: SessionState, surroundings: Surroundings) {
    this.state = state;
    this.parts = assemble(state, surroundings);
    this.wantedAtMs = surroundings.clock.now();
  }

  get summary(): SessionSummary {
    return this.parts.announcer.summary;
  }

  /** Its units and its viewers, which is what the cost of a beat follows. */
  get size(): number {
    const { seats, world } = this.state;
    return (world?.units ?? seats).length + this.parts.presence.size;
  }

  get view(): View {
    return this.parts.series.match.view;
  }

  /** For how long no player or host has been here. Spectators count only while they have a match to watch. */
  abandonedMs(nowMs: number): number {
    const { presence, host } = this.parts;
    if (presence.playerCount > 0 || host.isWatching || this.isWatched || presence.isExcused(nowMs)) {
      this.wantedAtMs = nowMs;
    }
    return nowMs - this.wantedAtMs;
  }

  /** A dungeon without heroes runs, but would never end. */
  private get isWatched(): boolean {
    const { presence, series } = this.parts;
    return presence.size > 0 && series.isRunning && series.match.view.units.some((unit) => unit.class);
  }

  /** The first thing that a new session does. */
  open(): void {
    this.parts.seating.settleBots();
    if (this.state.options.autoStart) this.parts.series.start();
  }

  /** The first thing that a session from the store does. */
  reopen(): void {
    this.parts.series.recovered();
  }

  /** The last thing that a session does when nobody wants it any more. */
  abandon(): void {
    this.parts.series.abandoned();
  }

  greet(viewer: ViewerId, greeting: ViewerGreeting): Answer {
    try {
      return admit(this.parts, viewer, greeting);
    } catch (error) {
      return refusalOf(error);
    }
  }

  /** For a viewer who was admitted a moment ago: the same welcome, with the session as it is now. */
  welcome(viewer: ViewerId, welcome: Welcome): Admission {
    return admissionOf(this.parts, viewer, welcome);
  }

  receive(viewer: ViewerId, message: ViewerMessage): undefined {
    try {
      handle(this.parts, viewer, message);
    } catch (error) {
      const line = message.type === "chat" && message.id ? { id: message.id } : {};
      this.parts.outlet.tell(viewer, { ...refusalOf(error), ...line });
    }
  }

  drop(viewer: ViewerId): void {
    drop(this.parts, viewer);
  }

  noteOutage(): void {
    this.parts.presence.noteOutage(this.parts.clock.now());
  }

  /** Called once a tick's length, in every phase. If it plays a tick it returns the diff, for `show`. */
  beat(nowMs: number): EncodedFrame | null {
    const { series, announcer, presence, waiting, shuffle } = this.parts;
    if (nowMs >= this.absencesAtMs) {
      this.absencesAtMs = nowMs + ABSENCES_EVERY_MS;
      checkAbsences(this.parts, nowMs);
      waiting.advance(nowMs);
      shuffle.finishIfRated();
      if (presence.playerCount > 0) series.rematchIfMostAreReady(nowMs);
    }
    series.renewPreviewIfDue();
    series.showResultIfDue(nowMs);
    announcer.announceIfDue(nowMs);
    if (announcer.withholdsMatch) return null;
    return series.isRunning && presence.emptyMs(nowMs) < PAUSE_WHEN_EMPTY_MS ? series.tick() : null;
  }

  show(diff: EncodedFrame): void {
    this.parts.outlet.broadcast(diff);
  }

  dismissAll(farewell: ErrorMessage): void {
    for (const viewer of this.parts.presence.all()) this.parts.outlet.dismiss(viewer, farewell);
  }
}
