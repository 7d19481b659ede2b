import { ordinal, type Rating, rate, rating } from "openskill";
import type { Side } from "./sides.ts";

/** What openskill believes of a player: a mean, and how unsure it is of that. */
export type Estimate = Rating;

export const NEWCOMER: Estimate = rating();

/** The number that players see. It is cautious, so one lucky match does not top the ladder. A newcomer has 1000. */
export function ratingOf(estimate: Estimate): number {
  return Math.round(ordinal(estimate, { alpha: 25, target: 1000 }));
}

/** Each player's estimate after a match, by key hash. Anybody who is not in `before` is a newcomer. */
export function estimatesAfter(sides: readonly Side[], before: ReadonlyMap<string, Estimate>): Map<string, Estimate> {
  // openskill adds a team's players up. Bots fill the shorter teams, so each gap counts as a newcomer.
  const size = Math.max(...sides.map(({ keyHashes }) => keyHashes.length));
  const teams = sides.map(({ keyHashes }) =>
    Array.from({ length: size }, (_, index) => before.get(keyHashes[index] ?? "") ?? NEWCOMER),
  );
  // Without `limitSigma`, a win that was all but certain could lower the winner's rating.
  const after = rate(teams, { rank: sides.map(({ place }) => place), limitSigma: true });
  return new Map(
    sides.flatMap(({ keyHashes }, side) =>
      keyHashes.map((keyHash, index) => [keyHash, after[side]?.[index] ?? NEWCOMER] as const),
    ),
  );
}
