// The captures or rounds that each side has won, where an objective counts them. The page uses this file too.

import type { View } from "../../rules/view.ts";
import { findById, putById, type World } from "../../rules/world.ts";

/** A world or a view. */
type Tally = Pick<View, "wins">;

/** A hero who plays alone has a team of its own. */
export function winsOf({ wins }: Tally, team: number): number {
  return findById(wins, team)?.count ?? 0;
}

export function mostWins({ wins }: Tally): number {
  return wins.reduce((most, { count }) => Math.max(most, count), 0);
}

/** How many wins a side is behind the best. */
export function winsBehind(tally: Tally, team: number): number {
  return mostWins(tally) - winsOf(tally, team);
}

export function addWin(world: World, team: number): void {
  putById(world.wins, { id: team, count: winsOf(world, team) + 1 });
}

/** For a hero who comes back under another id. */
export function moveWins(world: World, from: number, to: number): void {
  const count = winsOf(world, from);
  if (count === 0) return;
  world.wins = world.wins.filter(({ id }) => id !== from);
  putById(world.wins, { id: to, count });
}
