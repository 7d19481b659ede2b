import type { Side } from "./sides.ts";

// Ratings by the Bradley-Terry model of Weng and Lin, "A Bayesian Approximation Method for Online Ranking" (2011).
// A match counts as a duel between every two of its sides, so a better place always gains more, ties included.
// Their Plackett-Luce model gives the same for two sides, but can give those who tie for first less than the third.

/** What is believed of a player's skill: a mean, and how unsure that is. */
export interface Estimate {
  mu: number;
  sigma: number;
}

export const NEWCOMER: Estimate = { mu: 25, sigma: 25 / 3 };

/** How much the same player's form differs from match to match. */
const BETA = 25 / 6;
/** How far their skill may have drifted since their last. */
const TAU = 25 / 300;
/** The least share of the variance that a match leaves. */
const KAPPA = 0.0001;

/** The number that players see. It is cautious, so one lucky match does not top the ladder. A newcomer has 1000. */
export function ratingOf({ mu, sigma }: Estimate): number {
  return Math.round(1000 + 25 * (mu - 3 * sigma));
}

interface Strength {
  place: number;
  mu: number;
  variance: number;
}

/** Each player's estimate after a match, by key hash. Anybody who is not in `before` is a newcomer. */
export function estimatesAfter(sides: readonly Side[], before: ReadonlyMap<string, Estimate>): Map<string, Estimate> {
  const estimateOf = (keyHash = ""): Estimate => before.get(keyHash) ?? NEWCOMER;
  // A team is as strong as its players together. Bots fill the shorter teams, so each gap counts as a newcomer.
  const size = Math.max(...sides.map(({ keyHashes }) => keyHashes.length));
  const teams = sides.map((side) => {
    const members = Array.from({ length: size }, (_, index) => estimateOf(side.keyHashes[index]));
    return { ...side, mu: sum(members.map(({ mu }) => mu)), variance: sum(members.map(varianceOf)) };
  });
  // However many sides it has, a match weighs less than two duels.
  const weight = 2 / teams.length;
  const after = new Map<string, Estimate>();
  for (const team of teams) {
    const duels = teams.filter((other) => other !== team).map((other) => duel(team, other));
    const gain = weight * sum(duels.map((one) => one.gain));
    const certainty = weight * sum(duels.map((one) => one.certainty));
    for (const keyHash of team.keyHashes) {
      const player = estimateOf(keyHash);
      const share = varianceOf(player) / team.variance;
      const sigma = Math.sqrt(varianceOf(player) * Math.max(1 - share * certainty, KAPPA));
      // If sigma could grow, a win that was all but certain would lower the winner's rating.
      after.set(keyHash, { mu: player.mu + share * gain, sigma: Math.min(sigma, player.sigma) });
    }
  }
  return after;
}

/** What one side's mean gains from meeting another, and the share of its variance that it loses. */
function duel(own: Strength, other: Strength): { gain: number; certainty: number } {
  const spread = Math.sqrt(own.variance + other.variance + 2 * BETA ** 2);
  const expected = 1 / (1 + Math.exp((other.mu - own.mu) / spread));
  const score = (1 + Math.sign(other.place - own.place)) / 2;
  return {
    gain: (own.variance / spread) * (score - expected),
    certainty: (Math.sqrt(own.variance) / spread) ** 3 * expected * (1 - expected),
  };
}

function varianceOf({ sigma }: Estimate): number {
  return sigma ** 2 + TAU ** 2;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
