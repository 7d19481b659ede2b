import type { SeatInfo } from "./messages.ts";

// The vote for a rematch. The server and the page both count it here, so they cannot disagree.

type Voter = Pick<SeatInfo, "bot" | "away" | "ready">;

/** A player who is only reloading keeps their vote. One who stays away has none, for or against. */
export function votersAmong<Seat extends Voter>(seats: readonly Seat[]): Seat[] {
  return seats.filter(({ bot, away }) => !bot && !away);
}

export function mostAreReady(seats: readonly Voter[]): boolean {
  const voters = votersAmong(seats);
  return 2 * voters.filter(({ ready }) => ready).length > voters.length;
}

export function allAreReady(seats: readonly Voter[]): boolean {
  const voters = votersAmong(seats);
  return voters.length > 0 && voters.every(({ ready }) => ready);
}
