import { mostWins, winsOf } from "../../../shared/modes/arena/wins.ts";
import { MODES } from "../../../shared/modes/index.ts";
import type { UnratedReason } from "../../../shared/protocol/unrated.ts";
import type { View } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { Clock } from "../../clock.ts";
import { creditWonMatch, hasPlayedEnough, isAhead, type Participant, ratedSides, sideOf } from "../../ladder/sides.ts";
import { Refusal } from "../refusal.ts";
import type { Owning, ParticipantsState, Seat } from "../state.ts";

/** Every tick and every checkpoint goes through them all, and anybody can come with one new key after another. */
const MAX_PARTICIPANTS = 400;

/** Who has played in the present match, and how they stood. Unlike the world, it remembers those who have left. */
export class Participants {
  private readonly state: Owning<ParticipantsState>;
  private readonly clock: Clock;
  private readonly hasLadder: boolean;

  constructor(state: Owning<ParticipantsState>, clock: Clock, hasLadder: boolean) {
    this.state = state;
    this.clock = clock;
    this.hasLadder = hasLadder;
  }

  /** Why the match rates nobody if it ends now, or null if it is rated. */
  get unratedReason(): UnratedReason | null {
    const { options, participants, hadCharacters, world } = this.state;
    const { mode, modifiers, ruleset } = options.setup;
    if (options.moment) return "moment";
    if (!MODES[mode].isRated) return "mode";
    if (!this.hasLadder) return "ladder-off";
    if (ruleset) return "house-rules";
    if (modifiers.length > 0) return "modifiers";
    if (world?.hasHandicaps) return "handicaps";
    if (options.tickRate !== MODES[mode].defaults.tickRate) return "speed";
    if (hadCharacters) return "characters";
    if (ratedSides(participants, options.tickRate).length > 0) return null;
    return participants.some(({ ticksOpposed }) => ticksOpposed > 0) ? "too-short" : "no-opponent";
  }

  /** Characters keep a match from being rated. So once it counts they are refused, or a losing host could void it. */
  admitCharacters(): void {
    if (this.unratedReason === null) {
      throw new Refusal("not-allowed", "This match counts for the ladder now, so it takes no added characters.");
    }
    this.state.hadCharacters = true;
  }

  matchBegan(): void {
    this.state.participants = [];
    this.state.countedTicks = this.state.world?.tick ?? 0;
    this.state.hadCharacters = false;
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
      const participant = seat.keyHash === null || seat.covered ? null : this.update(seat, seat.keyHash, view);
      if (participant) playing.add(participant);
    }
    const isContest = playing.size > 1 && new Set([...playing].map(sideOf)).size > 1;
    const date = playing.size > 0 ? this.clock.date() : 0;
    const isWon = view.match.winsNeeded > 0 && mostWins(view) >= view.match.winsNeeded;
    for (const participant of state.participants) {
      participant.isPlaying = playing.has(participant);
      // Whoever has left a team still shares its result.
      participant.points = findById(view.teams, participant.team)?.points ?? participant.points;
      if (participant.team !== 0) participant.wins = winsOf(view, participant.team);
      if (participant.isPlaying) participant.playedUntil = date;
      if (participant.isPlaying && isContest) participant.ticksOpposed += ticks;
      if (isWon) creditWonMatch(participant, view.tick, state.options.tickRate);
    }
  }

  /** Notes whom a kicked player was ahead of, so that a host cannot win by kicking. A teammate's lead is not noted. */
  kicked({ keyHash, team }: Seat): void {
    const { participants, phase, seats, hostSeat } = this.state;
    const kicked = participants.find((one) => one.keyHash === keyHash);
    const isHostsTeam = team !== 0 && seats.some((seat) => seat.id === hostSeat && seat.team === team);
    if (!kicked || phase !== "playing" || isHostsTeam) return;
    const led = participants.filter((one) => sideOf(one) !== sideOf(kicked) && isAhead(kicked, one));
    kicked.led = [...new Set([...kicked.led, ...led.map((one) => one.keyHash)])];
  }

  /** It keeps the largest party, so that sending helpers away before the exit does not make a solo run. */
  private countParty({ units }: View): void {
    const { party } = this.state;
    const heroes = units.filter((unit) => unit.class);
    const bots = heroes.filter(({ bot }) => bot).length;
    party.bots = Math.max(party.bots, bots);
    party.people = Math.max(party.people, heroes.length - bots);
  }

  /** Brings a player's record up to date. Null if their hero is not in the match, or no longer counts. */
  private update({ id, name, team, takenAt }: Seat, keyHash: string, view: View): Participant | null {
    const hero = findById(view.units, id);
    if (!hero) return null;
    const participant = this.state.participants.find((one) => one.keyHash === keyHash) ?? this.enrol(keyHash, takenAt);
    if (!participant) return null;
    if (participant.team !== team) {
      // Otherwise leaving and joining again could be a way over to the winners.
      if (hasPlayedEnough(participant, this.state.options.tickRate)) return null;
      participant.team = team;
      participant.ticksOpposed = 0;
    }
    participant.name = name;
    participant.hero = id;
    participant.wins = winsOf(view, hero.team);
    participant.points = hero.points;
    // Deaths do not count between teams.
    participant.deaths = team === 0 ? hero.deaths : 0;
    return participant;
  }

  /** Room is made by forgetting somebody who left too soon to be rated. Null if there is nobody like that. */
  private enrol(keyHash: string, joinedAt: number): Participant | null {
    const { participants, options } = this.state;
    if (participants.length >= MAX_PARTICIPANTS) {
      const passerBy = participants.findIndex((one) => !one.isPlaying && !hasPlayedEnough(one, options.tickRate));
      if (passerBy < 0) return null;
      participants.splice(passerBy, 1);
    }
    const blank = { name: "", hero: 0, team: 0, ticksOpposed: 0, wins: 0, points: 0, deaths: 0, isPlaying: true };
    const date = this.clock.date();
    const participant: Participant = { keyHash, joinedAt, playedFrom: date, playedUntil: date, led: [], ...blank };
    participants.push(participant);
    return participant;
  }
}
