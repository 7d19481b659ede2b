// A contest that plays until it is sure stops to look at its table a few times, and never between them. So it stops at
// the same match however many cores play, and however often it is interrupted.

import type { ContestStanding } from "./results.ts";

/** After how many matches to look: the usual number, twice that, and so on up to the most that may be played. */
export function looksUpTo(usual: number, most: number): number[] {
  const looks: number[] = [];
  for (let matches = usual; matches < most; matches *= 2) looks.push(matches);
  return [...looks, most];
}

/** No number of matches can part two equal bots. So neighbours may also be known to lie close together. */
export function isSure(standings: readonly ContestStanding[], within: number): boolean {
  return standings.every((own, index) => {
    const next = standings[index + 1];
    return !next || own.aheadOf.includes(next.name) || Math.max(own.uncertainty, next.uncertainty) <= within;
  });
}
