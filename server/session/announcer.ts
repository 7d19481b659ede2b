import type { SessionInfo } from "../../shared/protocol/messages.ts";
import type { Clock } from "../clock.ts";
import type { EncodedFrame } from "./match.ts";
import type { Outlet, Recorder } from "./ports.ts";
import type { Presence } from "./presence.ts";
import type { SessionState } from "./state.ts";

/** An announcement lists every seat to every viewer. So the larger the session, the longer it waits between two. */
const GAP_MS = { least: 50, perHead: 2 };

interface Needs {
  clock: Clock;
  outlet: Outlet;
  recorder: Recorder;
  presence: Presence;
  describe(): SessionInfo;
  snapshot(): EncodedFrame;
}

/** Tells a session's viewers, and its recorder, of all that is not a tick. A burst of changes is announced as one. */
export class Announcer {
  private readonly state: SessionState;
  private readonly needs: Needs;
  private lastInfo: SessionInfo | null = null;
  private hasNews = false;
  private hasNewMatch = false;
  private announcedAtMs = Number.NEGATIVE_INFINITY;

  constructor(state: SessionState, needs: Needs) {
    this.state = state;
    this.needs = needs;
  }

  /** However many join between two changes, it is made once. */
  get info(): SessionInfo {
    this.lastInfo ??= this.needs.describe();
    return this.lastInfo;
  }

  changed(): void {
    this.lastInfo = null;
    this.hasNews = true;
    this.needs.recorder.changed();
  }

  /** Viewers hold the view of a match that is no more, so the next announcement comes with a snapshot. */
  matchReplaced(): void {
    this.hasNewMatch = true;
    this.changed();
  }

  /** Only the number of spectators has changed. It is not stored, and newcomers may for a moment be told the old one. */
  audienceChanged(): void {
    this.hasNews = true;
  }

  announceIfDue(nowMs: number): void {
    if (!this.hasNews) return;
    const gapMs = Math.max(GAP_MS.least, GAP_MS.perHead * (this.needs.presence.size + this.state.seats.length));
    if (nowMs - this.announcedAtMs >= gapMs) this.announceNow();
  }

  announceNow(): void {
    const { clock, outlet, presence, snapshot } = this.needs;
    this.lastInfo = null;
    this.announcedAtMs = clock.now();
    if (presence.size > 0) {
      outlet.announce(this.info);
      if (this.hasNewMatch) outlet.broadcast(snapshot());
    }
    this.hasNews = false;
    this.hasNewMatch = false;
  }
}
