// In a try there is one seat for each hero of the moment, from first to last. A player takes a bot's, and gives it back.

import { isAlive, type Unit } from "../../../shared/rules/world.ts";
import { heroesOf, type Moment } from "../options/moment.ts";
import { Refusal } from "../refusal.ts";
import { isBot, playersOf, type Seat, type SessionState } from "../state.ts";
import { newBotNames, takenBy } from "./names.ts";

export function freeSeatOf({ seats }: SessionState, hero: number): Seat {
  const seat = seats.find(({ id }) => id === hero);
  if (!seat) throw new Refusal("unknown-seat", `There is no hero ${hero} in this match.`);
  if (!isBot(seat)) throw new Refusal("not-allowed", "Somebody else plays that hero. Choose another.");
  return seat;
}

/** For a player who names no hero: the try's own, or else their namesake, or else one that stands, of their class if it can be. */
export function seatToTake(state: SessionState, moment: Moment, player: Pick<Seat, "name" | "class">): Seat {
  const isFree = ({ id }: Unit): boolean => state.seats.some((seat) => seat.id === id && isBot(seat));
  const free = (state.phase === "playing" && state.world ? state.world.units : moment.world.units).filter(isFree);
  const standing = free.filter(isAlive);
  const hero =
    free.find(({ id }) => id === moment.hero) ??
    free.find(({ name }) => name === player.name) ??
    standing.find((one) => one.class === player.class) ??
    standing[0] ??
    free[0];
  return freeSeatOf(state, hero?.id ?? 0);
}

/** A bot has the name that its hero had in the replay, unless a player has that name now. */
export function botNamesOf(state: SessionState, moment: Moment): Map<number, string> {
  const players = playersOf(state);
  const isTaken = takenBy(players);
  const heroes = heroesOf(moment);
  const others = newBotNames([...players, ...heroes.map(({ name }) => ({ name, tokenHash: "" }))]);
  return new Map(heroes.map(({ id, name }) => [id, isTaken(name) ? others.next().value : name]));
}
