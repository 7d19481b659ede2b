import type { Logger } from "pino";
import type { MatchSummary } from "../../shared/protocol/api.ts";
import type { Phase, SessionInfo } from "../../shared/protocol/messages.ts";
import { standingsOf } from "../../shared/protocol/standings.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { Clock } from "../clock.ts";
import { TokenBucket } from "../token-bucket.ts";
import { infoOf } from "./describe.ts";
import { dealMatch, Match } from "./match.ts";
import type { EncodedFrame, Outlet } from "./ports.ts";
import { Presence } from "./presence.ts";
import { addMissingBots, entrantOf } from "./seats.ts";
import type { SessionState } from "./state.ts";
import { newMatchId } from "./tokens.ts";

/** What a session tells the store. None of it waits. */
export interface Recorder {
  /** Something other than a tick has changed the state. */
  changed(): void;
  /** Comes before each tick, while the match still shows the one before. */
  ticking(match: Match): void;
  ticked(tick: number, commands: readonly Command[], diff: EncodedFrame): void;
  finished(match: Match, summary: Omit<MatchSummary, "complete">, stored: () => void): void;
}

export interface Surroundings {
  clock: Clock;
  log: Logger;
  outlet: Outlet;
  recorder: Recorder;
}

const PAUSE_WHEN_EMPTY_MS = 30_000;
/** A result waits this long for the store, and is then shown as provisional. */
const RESULT_WAIT_MS = 2000;
/** An announcement lists every seat to every viewer, so the larger the session, the more news each one gathers. */
const ANNOUNCE_GAP_MS = { least: 50, perHead: 2 };
/** Each match leaves a replay, so a session may not turn them out without pause. */
const REMATCHES = { perSecond: 0.2, burst: 20 };
/** A host who has not come yet is probably still choosing a name. */
const FIRST_HOST_WAIT_MS = 120_000;

/** One join code's matches, from the lobby through every rematch. */
export class Session {
  readonly state: SessionState;
  readonly presence: Presence;
  readonly clock: Clock;
  readonly log: Logger;
  readonly outlet: Outlet;
  readonly rematches: TokenBucket;
  /** A result that comes out of the store is stored. */
  isResultStored = true;
  /** When the host's role passes on, unless the host is here. */
  hostLapsesAtMs: number;
  /** A recovered match stands still until somebody is there to see it. */
  awaitsFirstViewer = false;

  private readonly recorder: Recorder;
  private current: Match | null;
  private currentInfo: SessionInfo | null = null;
  private dealtTo = "";
  private hasNews = false;
  private hasNewDeal = false;
  private announcedAtMs = Number.NEGATIVE_INFINITY;
  private resultShowsAtMs: number | null = null;

  constructor(state: SessionState, { clock, log, outlet, recorder }: Surroundings) {
    this.state = state;
    this.clock = clock;
    this.log = log;
    this.outlet = outlet;
    this.recorder = recorder;
    this.presence = new Presence(clock.now());
    this.rematches = new TokenBucket(REMATCHES.perSecond, REMATCHES.burst, clock.now());
    this.hostLapsesAtMs = clock.now() + FIRST_HOST_WAIT_MS;
    this.current = state.world && new Match(state.world, state.options.tickRate);
  }

  /** In the lobby this is the coming match, dealt again whenever the seats change. */
  get match(): Match {
    this.current ??= dealMatch(this.state);
    return this.current;
  }

  get info(): SessionInfo {
    this.currentInfo ??= infoOf(this);
    return this.currentInfo;
  }

  get shownPhase(): Phase {
    return this.resultShowsAtMs === null ? this.state.phase : "playing";
  }

  get isRunning(): boolean {
    return this.state.phase === "playing" && !this.state.paused && !this.awaitsFirstViewer;
  }

  /** Called once a tick's length, in every phase. If it plays a tick it returns the diff, to be broadcast next. */
  beat(nowMs: number): EncodedFrame | null {
    if (this.resultShowsAtMs !== null && nowMs >= this.resultShowsAtMs) this.showResult();
    this.announceIfDue(nowMs);
    if (!this.isRunning || this.presence.emptyMs(nowMs) >= PAUSE_WHEN_EMPTY_MS) return null;
    const { match, state } = this;
    this.recorder.ticking(match);
    const { commands, frame } = match.advance(state.queued);
    state.queued = [];
    this.recorder.ticked(match.world.tick, commands, frame);
    if (match.world.over) this.finish();
    return frame;
  }

  /** Starts the first match, or the next. */
  start(): void {
    const { state } = this;
    if (state.phase === "finished") {
      state.matchNumber++;
      state.matchId = newMatchId();
    }
    addMissingBots(state);
    this.current = dealMatch(state);
    state.world = this.current.world;
    state.phase = "playing";
    state.paused = false;
    state.queued = [];
    state.replay = { bytes: 0, complete: true };
    state.result = null;
    this.hasNewDeal = true;
    this.changed();
    this.announce();
    this.log.info({ match: state.matchId, heroes: state.world.units.length }, "match started");
    if (state.world.over) this.finish();
  }

  /** The state has changed: viewers and the store will hear of it. */
  changed(): void {
    this.currentInfo = null;
    this.hasNews = true;
    this.recorder.changed();
    if (this.state.phase !== "lobby") return;
    const entrants = JSON.stringify(this.state.seats.map(entrantOf));
    if (entrants === this.dealtTo) return;
    this.dealtTo = entrants;
    this.current = null;
    this.hasNewDeal = true;
  }

  /** Only the number of spectators has changed. Until it is announced, newcomers may be told the old one. */
  audienceChanged(): void {
    this.hasNews = true;
  }

  announceIfDue(nowMs: number): void {
    if (!this.hasNews) return;
    const { least, perHead } = ANNOUNCE_GAP_MS;
    const gapMs = Math.max(least, perHead * (this.presence.size + this.state.seats.length));
    if (nowMs - this.announcedAtMs >= gapMs) this.announce();
  }

  announce(): void {
    this.currentInfo = null;
    this.announcedAtMs = this.clock.now();
    if (this.presence.size > 0) {
      this.outlet.announce(this.info);
      if (this.hasNewDeal) this.outlet.broadcast(this.match.snapshot());
    }
    this.hasNews = false;
    this.hasNewDeal = false;
  }

  private finish(): void {
    const { state, match } = this;
    const { matchId: id, options } = state;
    const standings = standingsOf(match.view);
    for (const standing of standings) {
      const seat = state.seats.find((other) => other.id === standing.id);
      if (!seat) continue;
      seat.points += standing.points;
      if (standing.rank === 1) seat.wins++;
    }
    state.phase = "finished";
    state.result = { matchId: id, standings };
    this.isResultStored = false;
    this.resultShowsAtMs = this.clock.now() + RESULT_WAIT_MS;
    const { mode, tick: ticks } = match.world;
    const summary = { id, mode, standings, finishedAt: this.clock.date(), ticks, tickRate: options.tickRate };
    this.recorder.finished(match, summary, () => {
      if (state.matchId !== id) return;
      this.isResultStored = true;
      this.showResult();
    });
    this.log.info({ match: id, ticks }, "match finished");
  }

  private showResult(): void {
    this.resultShowsAtMs = null;
    this.announce();
  }
}
