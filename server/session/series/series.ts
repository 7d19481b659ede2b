import type { Logger } from "pino";
import { type Standing, standingsOf } from "../../../shared/modes/standings.ts";
import type { MatchResult, Phase } from "../../../shared/protocol/messages.ts";
import { gameOf } from "../../../shared/protocol/summary.ts";
import { allAreReady, mostAreReady } from "../../../shared/protocol/votes.ts";
import type { Command } from "../../../shared/rules/commands.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { World } from "../../../shared/rules/world.ts";
import type { Clock } from "../../clock.ts";
import { TokenBucket } from "../../fairness/token-bucket.ts";
import type { Limits } from "../../limits.ts";
import type { Announcer } from "../announcer.ts";
import { replayPassOf } from "../guard.ts";
import { dealMatch, Match } from "../match.ts";
import { comparisonOf, requireTry } from "../options/moment.ts";
import { nextInRotation } from "../options/rotation.ts";
import type { Recorder } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import type { People } from "../seats/people.ts";
import type { Seating } from "../seats/seating.ts";
import type { EncodedFrame } from "../sides.ts";
import {
  type Guard,
  isBot,
  type Owning,
  playersOf,
  type Seat,
  type SeriesState,
  type SessionOptions,
} from "../state.ts";
import { newMatchId } from "../tokens.ts";
import type { CommandQueue } from "./command-queue.ts";
import type { Participants } from "./participants.ts";

/** A result waits this long for the store, and is then shown as provisional. */
const RESULT_WAIT_MS = 2000;
/** Each match leaves a replay on disk, so rematches are limited. */
const REMATCHES = { perSecond: 0.2, burst: 20 };
/** Setting a match up takes longer the more seats it has. Past so many, the lobby's preview may lag behind its changes. */
const PREVIEWS = { freeUpToSeats: 64, perSecond: 1, burst: 4 };

const PHASE_WORDS: Readonly<Record<Phase, string>> = {
  lobby: "That is possible only in the lobby.",
  playing: "That is possible only during a match.",
  finished: "That is possible only after a match.",
};

/** What the session's cup has to hear of, if it has one. */
interface CupHooks {
  ticked(world: World, events: readonly GameEvent[]): void;
  matchFinished(world: World, standings: readonly Standing[]): void;
  lobbyOpened(): void;
  /** Starts the cup's next match, if it has one. */
  closeVote(): boolean;
}

interface Deps {
  clock: Clock;
  log: Logger;
  limits: Limits;
  recorder: Recorder;
  queue: CommandQueue;
  seating: Seating;
  people: People;
  participants: Participants;
  announcer: Announcer;
  /** A function, because the cup is made after the series that it drives. */
  cups(): CupHooks;
}

/** A session's matches, one after another, and its phase: from the lobby through every rematch. */
export class Series {
  private readonly state: Owning<SeriesState>;
  private readonly deps: Deps;
  private readonly rematches: TokenBucket;
  private readonly previews: TokenBucket;
  private current: Match | null = null;
  private isPreviewStale = false;
  private awaitsFirstViewer = false;
  /** True at first: the only result that a session can begin with is one that was read from the store. */
  private isResultStored = true;
  private resultShowsAtMs: number | null = null;
  /** How long the countdown has run. It is not stored, so after a restart everybody gets the whole of it again. */
  private countedBeats = 0;
  /** Whether any vote since the last match has asked for a countdown. */
  private votersWantCountdown = false;

  constructor(state: Owning<SeriesState>, deps: Deps) {
    this.state = state;
    this.deps = deps;
    this.rematches = new TokenBucket(REMATCHES.perSecond, REMATCHES.burst, deps.clock.now());
    this.previews = new TokenBucket(PREVIEWS.perSecond, PREVIEWS.burst, deps.clock.now());
  }

  /** In the lobby this is the coming match, at tick 0. */
  get match(): Match {
    const { state } = this;
    this.current ??= state.world ? new Match(state.world, state.options.tickRate) : dealMatch(state);
    return this.current;
  }

  /** Viewers are told `playing` until the result is stored, so that they seldom see a provisional one. */
  get shownPhase(): Phase {
    return this.resultShowsAtMs === null ? this.state.phase : "playing";
  }

  get shownResult(): MatchResult | null {
    const { result, guard, options } = this.state;
    if (!result || this.shownPhase !== "finished") return null;
    return {
      ...result,
      final: this.isResultStored,
      ...(guard && { replayPass: replayPassOf(guard, result.matchId) }),
      ...(options.moment && { comparison: comparisonOf(options.moment) }),
    };
  }

  get isRunning(): boolean {
    return this.state.phase === "playing" && !this.state.paused && !this.awaitsFirstViewer;
  }

  requirePhase(phase: Phase): void {
    if (this.state.phase === phase && this.shownPhase === phase) return;
    throw new Refusal("wrong-phase", PHASE_WORDS[phase]);
  }

  requireNoMatch(): void {
    if (this.shownPhase === "playing") throw new Refusal("wrong-phase", "That is possible only between matches.");
  }

  /** The lobby shows the coming match at tick 0, which must be made again with the new heroes. */
  heroesChanged(): void {
    this.isPreviewStale = true;
    this.renewPreviewIfDue();
  }

  renewPreviewIfDue(): void {
    if (!this.isPreviewStale || this.state.phase !== "lobby") return;
    const isFree = this.current === null || this.state.options.setup.seats <= PREVIEWS.freeUpToSeats;
    if (!isFree && !this.previews.spend(this.deps.clock.now())) return;
    this.isPreviewStale = false;
    this.current = null;
    this.deps.announcer.matchReplaced();
  }

  /** A recovered match waits for its first viewer. Heroes stop, because the keys that were held can never be let go. */
  recovered(): void {
    this.awaitsFirstViewer = true;
    if (this.state.phase === "playing") this.deps.participants.count(this.match.view);
    this.haltPlayers();
  }

  /** For when the state has changed outside a tick. No diff tells of that, so viewers and the replay get a snapshot. */
  showAnew(): void {
    this.current = null;
    this.deps.announcer.matchReplaced();
    this.deps.announcer.announceSoon();
  }

  viewerArrived(): void {
    this.awaitsFirstViewer = false;
  }

  /** In a matchmade session the host may pause only while alone, so after a newcomer nobody could resume. */
  playerSeated(): void {
    if (this.state.options.matchmade && this.state.paused) this.setPaused(false);
  }

  /** Queues a player's order for the next tick. While no match is running, it is dropped. */
  order(command: Command): void {
    if (this.isRunning) this.deps.queue.add(command);
  }

  /** In a lobby without a cup this only shows that the player is ready. Otherwise it is their vote for the next match. */
  vote(seat: Seat, isReady: boolean, countdown = false): void {
    this.votersWantCountdown ||= countdown;
    this.deps.seating.setReady(seat, isReady);
    this.startIfAgreed(this.deps.clock.now());
  }

  /** A countdown is spent in the lobby, so that whoever comes meanwhile is in the match from its first tick. */
  start(countdown = false): void {
    const { state } = this;
    this.requirePhase("lobby");
    const { setup, moment } = state.options;
    if (!countdown || !(setup.objective || moment) || this.countdownBeats === 0) {
      this.begin();
    } else if (!state.countingDown) {
      state.countingDown = true;
      this.countedBeats = 0;
      this.deps.announcer.changed();
      this.deps.announcer.announceSoon();
    }
  }

  /** Called at each beat in which somebody is there to see it. */
  countDown(): void {
    if (this.state.countingDown && ++this.countedBeats >= this.countdownBeats) this.begin();
  }

  rematch(countdown = false): void {
    const { options, guard, fillTo: bots } = this.state;
    this.requirePhase("finished");
    if (this.deps.cups().closeVote()) return;
    this.openLobby(options.rotate ? nextInRotation({ ...options, bots }) : options, guard);
    if (options.rotate) this.deps.seating.refit(options.setup.teams);
    this.start(countdown);
  }

  /** Back to a try's moment, from any phase. A match that is under way ends first, so that it keeps its replay. */
  tryAgain(countdown = true, show: (lastDiff: EncodedFrame) => void): void {
    const { state } = this;
    requireTry(state);
    if (state.phase !== "lobby") {
      if (this.rematches.isSpent(this.deps.clock.now())) throw tooManyRematches();
      if (state.phase === "playing") show(this.end());
      this.resultShowsAtMs = null;
      this.openLobby(state.options, state.guard);
    }
    this.start(countdown);
  }

  mayRematch(nowMs: number): boolean {
    return this.shownPhase === "finished" && !this.rematches.isSpent(nowMs);
  }

  /** A cup's lobby waits for all and not for most, since friends are still coming and the host may be setting it up. */
  startIfAgreed(nowMs: number): void {
    const { state } = this;
    const isCupLobby = state.phase === "lobby" && state.cup !== null;
    if (!isCupLobby && !this.mayRematch(nowMs)) return;
    const seats = state.seats.map((seat) => ({ bot: isBot(seat), away: seat.covered, ready: seat.ready }));
    if (!isCupLobby) {
      if (mostAreReady(seats)) this.rematch(this.votersWantCountdown);
    } else if (allAreReady(seats)) {
      // The votes are spent, or a host could never call the countdown off.
      for (const seat of playersOf(state)) this.deps.seating.setReady(seat, false);
      this.start(true);
    }
  }

  /** Goes to the lobby, for a match with other options. */
  openLobby(options: SessionOptions, guard: Guard | null): void {
    const { state } = this;
    if (state.phase === "finished") this.countNextMatch();
    state.options = options;
    state.guard = guard;
    state.wasListed ||= options.public;
    state.phase = "lobby";
    state.countingDown = false;
    state.paused = false;
    state.world = null;
    state.result = null;
    this.current = null;
    this.deps.cups().lobbyOpened();
    if (options.moment) this.deps.seating.settleBots();
    this.heroesChanged();
  }

  /** Makes the next tick the last and plays it now, so that the match ends as any other does. Returns its diff. */
  end(): EncodedFrame {
    this.requirePhase("playing");
    if (this.deps.announcer.withholdsMatch) this.deps.announcer.announceNow();
    const { world } = this.match;
    world.endsAt = world.tick + 1;
    this.state.paused = false;
    return this.tick();
  }

  /** A rated match gets its result even if everybody walks away from it. */
  abandoned(): void {
    if (this.state.phase === "playing" && this.deps.participants.unratedReason === null) this.end();
  }

  setPaused(paused: boolean): void {
    this.requirePhase("playing");
    this.state.paused = paused;
    // Orders are not taken during a pause, so a key let go then would otherwise stay held.
    if (paused) this.haltPlayers();
    this.deps.announcer.changed();
  }

  /** Plays one tick, and returns its diff. */
  tick(): EncodedFrame {
    const { match } = this;
    const { recorder, queue, participants } = this.deps;
    recorder.ticking(match);
    const { commands, events, frame, recorded } = match.advance(queue.forTick());
    queue.clear();
    recorder.ticked(match.world.tick, commands, recorded);
    participants.count(match.view);
    this.deps.cups().ticked(match.world, events);
    if (match.world.over) this.finish();
    return frame;
  }

  showResultIfDue(nowMs: number): void {
    if (this.resultShowsAtMs !== null && nowMs >= this.resultShowsAtMs) this.showResult();
  }

  private get countdownBeats(): number {
    return Math.floor((this.deps.limits.countdownMs * this.state.options.tickRate) / 1000);
  }

  private countNextMatch(): void {
    if (!this.rematches.spend(this.deps.clock.now())) throw tooManyRematches();
    this.state.matchNumber++;
    this.state.matchId = newMatchId();
  }

  private begin(): void {
    const { state } = this;
    const { seating, queue, participants, announcer, log } = this.deps;
    // A full match is left as it is, since the host may have made its sides unequal on purpose.
    if (state.seats.length < state.fillTo) seating.settleBots();
    for (const seat of playersOf(state)) seating.setReady(seat, false);
    this.current = dealMatch(state);
    state.world = this.current.world;
    state.phase = "playing";
    state.countingDown = false;
    state.paused = false;
    state.replay = { bytes: 0, complete: true };
    state.result = null;
    participants.matchBegan();
    queue.clear();
    announcer.matchReplaced();
    announcer.announceSoon();
    log.info({ match: state.matchId, heroes: state.world.units.length }, "match started");
    if (state.world.over) this.finish();
  }

  private finish(): void {
    const { state, match } = this;
    const { seating, people, participants, recorder, clock, log } = this.deps;
    const { matchId: id, options } = state;
    const standings = standingsOf(match.view);
    seating.score(standings);
    people.scoreLeavers(standings);
    this.deps.cups().matchFinished(match.world, standings);
    state.phase = "finished";
    seating.changeTeams();
    const unrated = participants.unratedReason;
    state.result = { matchId: id, standings, ...(unrated && { unrated }) };
    this.isResultStored = this.votersWantCountdown = false;
    this.resultShowsAtMs = clock.now() + RESULT_WAIT_MS;
    const { tick: ticks, match: played } = match.view;
    const summary = { id, ...gameOf(played), standings, finishedAt: clock.date(), ticks, tickRate: options.tickRate };
    recorder.finished(match, summary, () => {
      if (state.matchId !== id) return;
      this.isResultStored = true;
      this.showResult();
    });
    log.info({ match: id, ticks }, "match finished");
  }

  private showResult(): void {
    this.resultShowsAtMs = null;
    this.deps.announcer.announceSoon();
  }

  private haltPlayers(): void {
    for (const { id } of playersOf(this.state)) this.deps.queue.replace({ type: "halt", unit: id });
  }
}

function tooManyRematches(): Refusal {
  return new Refusal("rate-limit", "Too many rematches. Wait 5 s.");
}
