import { MODES } from "../../shared/modes/index.ts";
import type { View } from "../../shared/rules/view.ts";
import { findById } from "../../shared/rules/world.ts";
import type { Clock } from "../clock.ts";
import { hasPlayedEnough, type Participant, ratedSides, type Side, sideOf } from "../ladder/sides.ts";
import type { Owning, Seat, SessionState, TurnoutState } from "./state.ts";

/** Every tick and every checkpoint goes through them all, and anybody can come with one new key after another. */
const MAX_PARTICIPANTS = 400;

/** Who has played in the present match, and how they stood. Unlike the world, it remembers those who have left. */
export class Turnout {
  private readonly state: Owning<TurnoutState>;
  private readonly clock: Clock;

  constructor(state: Owning<TurnoutState>, clock: Clock) {
    this.state = state;
    this.clock = clock;
  }

  matchBegan(): void {
    this.state.participants = [];
    this.state.countedTicks = 0;
    this.state.party = { people: 0, bots: 0 };
  }

  /** Called after every tick, and after a recovery, which plays many ticks at once. */
  count(view: View): void {
    const { state } = this;
    const ticks = view.tick - state.countedTicks;
    state.countedTicks = view.tick;
    if (state.options.daily !== null) this.countParty(view);
    const playing = new Set<Participant>();
    for (const seat of state.seats) {
      const participant = seat.keyHash === null || seat.covered ? null : this.follow(seat, seat.keyHash, view);
      if (participant) playing.add(participant);
    }
    const isContest = playing.size > 1 && new Set([...playing].map(sideOf)).size > 1;
    for (const participant of state.participants) {
      participant.isPlaying = playing.has(participant);
      if (participant.isPlaying && isContest) participant.ticksOpposed += ticks;
    }
  }

  /** A host who kicks a teammate gains nothing by it either, so only an opponent's lead is kept. */
  kicked({ keyHash, team }: Seat): void {
    const { participants, phase, seats, hostSeat } = this.state;
    const kicked = participants.find((one) => one.keyHash === keyHash);
    const isHostsTeam = team !== 0 && seats.some((seat) => seat.id === hostSeat && seat.team === team);
    if (!kicked || phase !== "playing" || isHostsTeam) return;
    const led = participants.filter((one) => sideOf(one) !== sideOf(kicked) && one.points < kicked.points);
    kicked.led = [...new Set([...kicked.led, ...led.map((one) => one.keyHash)])];
  }

  /** Sending helpers away at the exit does not make a run a lone one. */
  private countParty({ units }: View): void {
    const { party } = this.state;
    const heroes = units.filter((unit) => unit.class);
    const bots = heroes.filter(({ bot }) => bot).length;
    party.bots = Math.max(party.bots, bots);
    party.people = Math.max(party.people, heroes.length - bots);
  }

  /** Brings a player's record up to date. Null if their hero is not in the match, or no longer counts. */
  private follow({ id, name, team }: Seat, keyHash: string, { units, teams }: View): Participant | null {
    const hero = findById(units, id);
    if (!hero) return null;
    const participant = this.state.participants.find((one) => one.keyHash === keyHash) ?? this.enrol(keyHash);
    if (!participant) return null;
    if (participant.team !== team) {
      // Otherwise leaving and joining again could be a way over to the winners.
      if (hasPlayedEnough(participant, this.state.options.tickRate)) return null;
      participant.team = team;
      participant.ticksOpposed = 0;
    }
    participant.name = name;
    participant.hero = id;
    participant.points = (findById(teams, team) ?? hero).points;
    // Teams rank by their points alone.
    participant.deaths = team === 0 ? hero.deaths : 0;
    return participant;
  }

  /** Room is made by forgetting somebody who left too soon to be rated. Null if there is nobody like that. */
  private enrol(keyHash: string): Participant | null {
    const { participants, options } = this.state;
    if (participants.length >= MAX_PARTICIPANTS) {
      const passerBy = participants.findIndex((one) => !one.isPlaying && !hasPlayedEnough(one, options.tickRate));
      if (passerBy < 0) return null;
      participants.splice(passerBy, 1);
    }
    const blank = { name: "", hero: 0, team: 0, ticksOpposed: 0, points: 0, deaths: 0, isPlaying: true };
    const participant: Participant = { keyHash, joinedAt: this.clock.date(), led: [], ...blank };
    participants.push(participant);
    return participant;
  }
}

/** Who is rated against whom if the session's match ends now. Nobody is under house rules. */
export function ratedSidesIn({ options: { setup, tickRate }, participants }: SessionState): Side[] {
  return MODES[setup.mode].isRated && !setup.ruleset ? ratedSides(participants, tickRate) : [];
}
