export interface Rating {
  /** On Elo's scale, where the field's mean is 1000, and 400 more is ten times the odds of finishing ahead. */
  rating: number;
  /** Half the width of its 95% interval. */
  uncertainty: number;
}

/** How one contestant finished in one match. The lower rank is the better. */
export interface Placing {
  contestant: number;
  rank: number;
}

/** All that one contestant has done against one other. */
export interface Score {
  won: number;
  played: number;
}

const MEAN_RATING = 1000;
const POINTS_PER_LOG_ODDS = 400 / Math.LN10;
const ERRORS_FOR_95_PERCENT = 1.96;
/** Each is taken to have drawn this many matches with an average bot, or one who never lost would be rated infinite. */
export const PRIOR_DRAWS = 1;
const MAX_ITERATIONS = 10_000;
const TOLERANCE = 1e-6;

/**
 * Fits a Bradley–Terry model to who finished ahead of whom. The ladder's ratings follow players who change, so they
 * depend on the order of the matches. Bots do not change, and two with the same results must get the same rating.
 */
export function ratingsOf(contestants: number, matches: readonly (readonly Placing[])[]): Rating[] {
  const scores = scoresOf(contestants, matches);
  const strengths = fit(scores);
  return strengths.map((own, index) => {
    let information = PRIOR_DRAWS * varianceOfDuel(own, 1);
    for (const [other, { played }] of scores[index] ?? []) {
      information += played * varianceOfDuel(own, strengths[other] ?? 1);
    }
    // A rating is a distance from a mean of which it is a part.
    const error = (1 - 1 / contestants) / Math.sqrt(information);
    return {
      rating: Math.round(MEAN_RATING + POINTS_PER_LOG_ODDS * Math.log(own)),
      uncertainty: Math.round(ERRORS_FOR_95_PERCENT * POINTS_PER_LOG_ODDS * error),
    };
  });
}

/**
 * How much of a duel each pair of a match counts for. A bad day loses to everybody at once, so the pairs tell less than
 * as many duels. Among equals, this weight gives a place the variance that it truly has.
 */
export function weightOfPair(sides: number): number {
  return 3 / (sides + 1);
}

/** 1 for finishing ahead, and a half for a tie. */
export function shareOf(own: Placing, other: Placing): number {
  return (1 + Math.sign(other.rank - own.rank)) / 2;
}

export function scoresOf(contestants: number, matches: readonly (readonly Placing[])[]): Map<number, Score>[] {
  const scores = Array.from({ length: contestants }, () => new Map<number, Score>());
  for (const placings of matches) {
    const weight = weightOfPair(placings.length);
    for (const own of placings) {
      for (const other of placings.filter((placing) => placing !== own)) {
        const { won = 0, played = 0 } = scores[own.contestant]?.get(other.contestant) ?? {};
        const share = shareOf(own, other);
        scores[own.contestant]?.set(other.contestant, { won: won + weight * share, played: played + weight });
      }
    }
  }
  return scores;
}

/** Zermelo's iteration: each strength becomes the one at which the wins that are expected are those that were seen. */
export function fit(scores: readonly Map<number, Score>[]): number[] {
  let strengths = scores.map(() => 1);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const before = strengths;
    const next = before.map((own, index) => {
      let wins = PRIOR_DRAWS / 2;
      let chances = PRIOR_DRAWS / (own + 1);
      for (const [other, { won, played }] of scores[index] ?? []) {
        wins += won;
        chances += played / (own + (before[other] ?? 1));
      }
      return wins / chances;
    });
    // The average bot has strength 1.
    const mean = Math.exp(next.reduce((sum, strength) => sum + Math.log(strength), 0) / next.length);
    strengths = next.map((strength) => strength / mean);
    if (strengths.every((strength, index) => Math.abs(strength / (before[index] ?? 1) - 1) < TOLERANCE)) break;
  }
  return strengths;
}

export function varianceOfDuel(a: number, b: number): number {
  return (a * b) / (a + b) ** 2;
}
