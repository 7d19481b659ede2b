import type { Standing } from "../../../shared/modes/standings.ts";
import type { CupInfo, CupLength } from "../../../shared/protocol/cup.ts";
import type { HostControl } from "../../../shared/protocol/messages.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { NO_HANDICAP } from "../../../shared/rules/handicaps.ts";
import type { World } from "../../../shared/rules/world.ts";
import type { Limits } from "../../limits.ts";
import type { Announcer } from "../announcer.ts";
import type { OfferingSource } from "../options/offered.ts";
import { Refusal } from "../refusal.ts";
import type { Seating } from "../seats/seating.ts";
import { evenTeams } from "../seats/shuffle.ts";
import type { Series } from "../series/series.ts";
import { type Owning, playersOf, type Seat } from "../state.ts";
import { diceOf, drawOffers, optionsFor, winningOffer } from "./offers.ts";
import { type Cup, type CupState, type DrawnOffer, identityOf, isUnderWay } from "./state.ts";
import { scoreMatch, tableOf } from "./table.ts";
import { tallyTick } from "./tally.ts";

interface Deps {
  limits: Limits;
  catalog: OfferingSource;
  announcer: Announcer;
  seating: Seating;
  series: Series;
}

/** Runs a session's cup: it scores each match, holds the vote, and starts the next. None of that needs the host. */
export class Cups {
  private readonly state: Owning<CupState>;
  private readonly deps: Deps;
  /** How long the vote has run. It is not stored, so after a restart everybody gets the whole of it again. */
  private votedMs = 0;

  constructor(state: Owning<CupState>, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  /** The vote and the champion are told together with the match's result. */
  get info(): CupInfo | null {
    const { state } = this;
    const { cup } = state;
    if (!cup) return null;
    const over = !isUnderWay(cup) && this.deps.series.shownPhase === "finished";
    const votes = this.votesIn(cup);
    const offers = cup.offers.map(({ tiles: _tiles, ...offer }, index) => ({
      ...offer,
      votes: votes.filter((vote) => vote.offer === index).map(({ seat }) => seat),
    }));
    const endsInMs = Math.max(0, Math.round(this.deps.limits.cupVoteMs - this.votedMs));
    return {
      matches: cup.matches,
      match: cup.played + Number(state.phase !== "finished"),
      handicaps: cup.handicaps,
      over,
      table: tableOf(cup, state, over),
      vote: this.isVoting ? { offers, endsInMs } : null,
    };
  }

  /** From the lobby, the first match is the game that it shows. After a match it is drawn. */
  start({ matches, handicaps, countdown }: Extract<HostControl, { type: "startCup" }>): void {
    const { state } = this;
    const { series, announcer } = this.deps;
    series.requireNoMatch();
    if (state.options.setup.mode !== "arena") {
      throw new Refusal("not-allowed", "A cup is played in the arena. Change the game first.");
    }
    if (isUnderWay(state.cup) && state.cup.played > 0) {
      throw new Refusal("not-allowed", "A cup is under way. End it first.");
    }
    announcer.holdUntilStored();
    const drawn = state.phase === "finished" ? this.draw()[0] : undefined;
    if (drawn) this.openLobbyFor(drawn);
    this.prepare(matches, handicaps);
    series.start(countdown);
  }

  /** Makes the coming match the first of a cup. */
  prepare(matches: CupLength, handicaps = false): void {
    this.state.cup = { matches, played: 0, handicaps, competitors: [], threats: [], offers: [], votes: [] };
    this.changed();
  }

  change({ matches, handicaps }: Extract<HostControl, { type: "changeCup" }>): void {
    const { cup } = this.state;
    this.deps.series.requireNoMatch();
    if (!isUnderWay(cup)) throw new Refusal("not-allowed", "No cup is under way.");
    if (matches !== undefined && matches <= cup.played) {
      throw new Refusal("not-allowed", `This cup has had ${cup.played} matches already.`);
    }
    cup.matches = matches ?? cup.matches;
    cup.handicaps = handicaps ?? cup.handicaps;
    this.changed();
  }

  /** There is then no champion. A running match plays on. */
  end(): void {
    if (!this.state.cup) return;
    this.state.cup = null;
    this.changed();
  }

  vote({ id }: Seat, offer: number): void {
    const { cup } = this.state;
    if (!cup || !this.isVoting) throw new Refusal("wrong-phase", "That is possible only between a cup's matches.");
    if (cup.votes.some((vote) => vote.seat === id && vote.offer === offer)) return;
    cup.votes = [...this.votesIn(cup).filter(({ seat }) => seat !== id), { seat: id, offer }];
    this.deps.announcer.changed();
  }

  /** The host has had a say on this player's handicap, so the table has none until the next result. */
  dropHandicap(identity: string): void {
    const competitor = this.state.cup?.competitors.find((one) => one.identity === identity);
    if (competitor) competitor.handicap = NO_HANDICAP;
  }

  /** Called at each beat in which somebody is there to see the vote. */
  countDown(nowMs: number): void {
    if (!this.isVoting) return;
    this.votedMs += 1000 / this.state.options.tickRate;
    if (this.votedMs >= this.deps.limits.cupVoteMs && this.deps.series.mayRematch(nowMs)) this.closeVote();
  }

  /** Starts the match that has the most votes. False if there is no vote. */
  closeVote(): boolean {
    const { cup } = this.state;
    const votes = cup ? this.votesIn(cup).map(({ offer }) => offer) : [];
    const chosen = winningOffer(cup?.offers ?? [], votes, diceOf(this.state));
    if (!chosen) return false;
    this.openLobbyFor(chosen);
    this.deps.series.start(true);
    return true;
  }

  ticked(world: World, events: readonly GameEvent[]): void {
    tallyTick(this.state.cup, world, events);
  }

  matchFinished(world: World, standings: readonly Standing[]): void {
    const { state } = this;
    const { cup } = state;
    if (!isUnderWay(cup)) return;
    scoreMatch(cup, world, standings);
    cup.offers = cup.played < cup.matches ? this.draw() : [];
    this.votedMs = 0;
  }

  /** If the host has changed the game to another arena, that is the cup's next match, in place of any offer. */
  lobbyOpened(): void {
    const { state } = this;
    if (isUnderWay(state.cup) && state.options.setup.mode === "arena") {
      state.cup.offers = [];
      state.cup.votes = [];
    } else {
      state.cup = null;
    }
  }

  private get isVoting(): boolean {
    return isUnderWay(this.state.cup) && this.deps.series.shownPhase === "finished";
  }

  private draw(): DrawnOffer[] {
    return drawOffers(this.state, this.deps.catalog.offerings.map);
  }

  private votesIn({ votes }: Cup): Cup["votes"] {
    return votes.filter(({ seat }) => this.state.seats.some(({ id }) => id === seat));
  }

  /** Teams are made even by cup points, which parts those who have just won together. */
  private openLobbyFor(offer: DrawnOffer): void {
    const { state } = this;
    const { series, seating } = this.deps;
    const before = state.options;
    series.openLobby(optionsFor({ ...before, bots: state.fillTo }, offer), state.guard);
    seating.refit(before.setup.teams);
    const { teams } = state.options.setup;
    if (teams === 0) return;
    const points = new Map(state.cup?.competitors.map((one) => [one.identity, one.points]));
    const dealt = evenTeams(playersOf(state), teams, ({ keyHash, name }) => points.get(identityOf(keyHash, name)) ?? 0);
    seating.setTeams(new Map(dealt.flatMap((members, index) => members.map((seat) => [seat, index + 1]))));
  }

  /** The lobby's preview has the match's length and its handicaps, and both depend on the cup. */
  private changed(): void {
    this.deps.series.heroesChanged();
    this.deps.announcer.changed();
  }
}
