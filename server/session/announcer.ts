import type { SessionSummary } from "../../shared/protocol/api.ts";
import type { SessionInfo } from "../../shared/protocol/messages.ts";
import type { Clock } from "../clock.ts";
import type { Outlet, Recorder } from "./ports.ts";
import type { Presence } from "./seats/presence.ts";
import type { EncodedFrame } from "./sides.ts";
import type { SessionState } from "./state.ts";

/** An announcement lists every seat to every viewer. So the larger the session, the longer it waits between two. */
const GAP_MS = { least: 50, perHead: 2 };
/** A lobby's change of heroes also brings a whole snapshot, so more of those are gathered into one. */
const SNAPSHOT_GAP_MS = { freePlayers: 4, perPlayer: 30, most: 1000 };

interface Deps {
  clock: Clock;
  outlet: Outlet;
  recorder: Recorder;
  presence: Presence;
  describe(): SessionInfo;
  summarise(): SessionSummary;
  snapshot(): EncodedFrame;
  whenStored(act: () => void): void;
}

/** Sends the `session` notice when seats, host or phase change, and has the change stored. A burst makes one notice. */
export class Announcer {
  private readonly state: SessionState;
  private readonly deps: Deps;
  private lastInfo: SessionInfo | null = null;
  private lastSummary: SessionSummary | null = null;
  private hasNews = false;
  private hasNewMatch = false;
  private isUrgent = false;
  /** How many changes wait for the store. No notice goes out meanwhile, since it would show them. */
  private unstored = 0;
  private readonly followUps: (() => void)[] = [];
  private announcedAtMs = Number.NEGATIVE_INFINITY;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  /** Cached until the next change, so that a crowd of newcomers shares one notice. */
  get info(): SessionInfo {
    this.lastInfo ??= this.deps.describe();
    return this.lastInfo;
  }

  /** Cached too, since the store asks for it at every write. */
  get summary(): SessionSummary {
    this.lastSummary ??= this.deps.summarise();
    return this.lastSummary;
  }

  changed(): void {
    this.lastInfo = this.lastSummary = null;
    this.hasNews = true;
    this.deps.recorder.changed();
  }

  /** Diffs cannot lead from the old match to the new one, so the next notice is followed by a snapshot. */
  matchReplaced(): void {
    this.hasNewMatch = true;
    this.changed();
  }

  /** Only the number of spectators has changed. It is not stored, and newcomers may for a moment be told the old one. */
  audienceChanged(): void {
    this.lastSummary = null;
    this.hasNews = true;
  }

  /** Whether viewers have yet to be sent the match. Its diffs would mean nothing to them. */
  get withholdsMatch(): boolean {
    return this.hasNewMatch && this.unstored > 0;
  }

  /** Keeps the changes so far from the viewers until a crash cannot undo them. `first` is done just before they are told. */
  holdUntilStored(first?: () => void): void {
    this.unstored++;
    this.deps.whenStored(() => {
      this.unstored--;
      first?.();
      this.announceIfDue(this.deps.clock.now());
    });
  }

  /** Acts once the viewers have been told of every change so far. */
  afterNotice(act: () => void): void {
    if (this.hasNews) this.followUps.push(act);
    else act();
  }

  announceIfDue(nowMs: number): void {
    if (!this.hasNews || this.unstored > 0) return;
    const { size, playerCount } = this.deps.presence;
    const { freePlayers, perPlayer, most } = SNAPSHOT_GAP_MS;
    const gapMs = Math.max(
      GAP_MS.least,
      GAP_MS.perHead * (size + this.state.seats.length),
      this.hasNewMatch ? Math.min(most, perPlayer * (playerCount - freePlayers)) : 0,
    );
    if (this.isUrgent || nowMs - this.announcedAtMs >= gapMs) this.announceNow();
  }

  /** Without the usual gap, but not before the store. */
  announceSoon(): void {
    this.hasNews = this.isUrgent = true;
    this.lastInfo = this.lastSummary = null;
    this.announceIfDue(this.deps.clock.now());
  }

  announceNow(): void {
    const { clock, outlet, presence, snapshot } = this.deps;
    this.lastInfo = this.lastSummary = null;
    this.announcedAtMs = clock.now();
    if (presence.size > 0) {
      outlet.announce(this.info);
      if (this.hasNewMatch) outlet.broadcast(snapshot());
    }
    this.hasNews = this.hasNewMatch = this.isUrgent = false;
    for (const act of this.followUps.splice(0)) act();
  }
}
