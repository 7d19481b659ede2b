// Which gaps between ratings are real, and which may be luck. Among 30 equal bots there are 435 gaps, and some of them
// always look large. So the risk of error is shared among all the pairs, and among all the looks at a growing contest.

import { usualMatches } from "./draw.ts";
import {
  fit,
  type Placing,
  PRIOR_DRAWS,
  type Score,
  scoresOf,
  shareOf,
  varianceOfDuel,
  weightOfPair,
} from "./ratings.ts";

/** The chance that a contest, however long it plays on, calls any gap between two equal bots real. */
const RISK = 0.05;
/** The part of that risk which goes to comparing two bots head to head. The rest goes to comparing all their results. */
const HEAD_TO_HEAD_SHARE = 0.3;
/** In log-odds: how far outside two bots' own strengths their common one is looked for. */
const SEARCH_MARGIN = 2;
const SEARCH_STEPS = 16;

type Matches = readonly (readonly Placing[])[];

/** A bot's score against one opponent, with that opponent's strength. */
interface Meeting extends Score {
  strength: number;
}

/** How much a bot's results vary from match to match, and how much the model expects them to. */
interface Scatter {
  seen: number;
  expected: number;
}

/** For each contestant, those that it is surely better than. */
export function realGaps(contestants: number, matches: Matches): number[][] {
  const scores = scoresOf(contestants, matches);
  const strengths = fit(scores);
  const scatters = scattersOf(strengths, matches);
  const pairs = (contestants * (contestants - 1)) / 2;
  const riskOfPair = riskOfLook(contestants, matches) / pairs;
  const timesAhead = timesAheadIn(contestants, matches);
  const isReal = (better: number, worse: number): boolean => {
    // In a small field two bots meet in every match, and then this tells more than the ratings do.
    const [won = 0, lost = 0] = [timesAhead[better]?.[worse], timesAhead[worse]?.[better]];
    if (chanceOfTosses(won, lost) < riskOfPair * HEAD_TO_HEAD_SHARE) return true;
    const [a, b] = [scatters[better], scatters[worse]] as [Scatter, Scatter];
    // A bot that either wins or crashes proves less with each match than the model takes it to.
    const excess = Math.max(1, (a.seen + b.seen) / (a.expected + b.expected));
    return chanceOfLuck(devianceOf(scores, strengths, better, worse) / excess) < riskOfPair * (1 - HEAD_TO_HEAD_SHARE);
  };
  const played = [...strengths.keys()].filter((index) => scores[index]?.size);
  return strengths.map((own, index) =>
    played.includes(index) ? played.filter((other) => own > (strengths[other] ?? own) && isReal(index, other)) : [],
  );
}

/** A contest is looked at each time that its length has doubled. The shares 1/2, 1/6, 1/12… add up to 1. */
function riskOfLook(contestants: number, matches: Matches): number {
  const usual = usualMatches(contestants, matches[0]?.length ?? contestants);
  const doublings = Math.max(0, Math.ceil(Math.log2(matches.length / usual)));
  return RISK / ((doublings + 1) * (doublings + 2));
}

function timesAheadIn(contestants: number, matches: Matches): number[][] {
  const times = Array.from({ length: contestants }, () => Array<number>(contestants).fill(0));
  for (const placings of matches) {
    for (const own of placings) {
      const row = times[own.contestant] ?? [];
      for (const { contestant, rank } of placings) if (own.rank < rank) row[contestant] = (row[contestant] ?? 0) + 1;
    }
  }
  return times;
}

/** A sign test: the chance that a fair coin gives a score as uneven as this, either way. */
function chanceOfTosses(won: number, lost: number): number {
  if (won <= lost) return 1;
  let logChance = -(won + lost) * Math.LN2;
  let sum = 0;
  for (let losses = 0; losses <= lost; losses++) {
    sum += Math.exp(logChance);
    logChance += Math.log((won + lost - losses) / (losses + 1));
  }
  return 2 * sum;
}

/**
 * A likelihood-ratio test: how much worse the results are explained if the two have one strength. Comparing intervals
 * would not do, because that of a bot which always wins is very wide.
 */
function devianceOf(scores: readonly Map<number, Score>[], strengths: number[], better: number, worse: number): number {
  const meetingsOf = (own: number, but: number): Meeting[] => [
    { won: PRIOR_DRAWS / 2, played: PRIOR_DRAWS, strength: 1 },
    ...[...(scores[own] ?? [])]
      .filter(([other]) => other !== but)
      .map(([other, { won, played }]) => ({ won, played, strength: strengths[other] ?? 1 })),
  ];
  const [high = 1, low = 1] = [strengths[better], strengths[worse]];
  const [ofBetter, ofWorse] = [meetingsOf(better, worse), meetingsOf(worse, better)];
  const both = [...ofBetter, ...ofWorse];
  const between = [{ won: 0, played: 0, ...scores[better]?.get(worse), strength: low }];
  const apart = logLikelihood(high, ofBetter) + logLikelihood(low, ofWorse) + logLikelihood(high, between);
  const alike = logLikelihood(likeliestStrength(both, low, high), both) + logLikelihood(low, between);
  return 2 * (apart - alike);
}

function logLikelihood(own: number, meetings: readonly Meeting[]): number {
  return meetings.reduce((sum, { won, played, strength }) => {
    return sum + won * Math.log(own / (own + strength)) + (played - won) * Math.log(strength / (own + strength));
  }, 0);
}

/** By bisection: the strength at which the wins that are expected are those that were seen. */
function likeliestStrength(meetings: readonly Meeting[], low: number, high: number): number {
  let [least, most] = [Math.log(low) - SEARCH_MARGIN, Math.log(high) + SEARCH_MARGIN];
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = (least + most) / 2;
    const own = Math.exp(middle);
    const surplus = meetings.reduce(
      (sum, { won, played, strength }) => sum + won - (played * own) / (own + strength),
      0,
    );
    if (surplus > 0) least = middle;
    else most = middle;
  }
  return Math.exp((least + most) / 2);
}

function scattersOf(strengths: readonly number[], matches: Matches): Scatter[] {
  const scatters = strengths.map(() => ({ seen: 0, expected: 0 }));
  for (const placings of matches) {
    const weight = weightOfPair(placings.length);
    for (const own of placings) {
      const scatter = scatters[own.contestant] as Scatter;
      let surprise = 0;
      for (const other of placings.filter((placing) => placing !== own)) {
        const [a = 1, b = 1] = [strengths[own.contestant], strengths[other.contestant]];
        surprise += weight * (shareOf(own, other) - a / (a + b));
        scatter.expected += weight * varianceOfDuel(a, b);
      }
      scatter.seen += surprise ** 2;
    }
  }
  return scatters;
}

/** The tail of χ² with one degree of freedom, by Sampford's bound. That is never too low, and is close where it matters. */
function chanceOfLuck(deviance: number): number {
  if (!(deviance > 0)) return 1;
  const density = Math.exp(-deviance / 2) / Math.sqrt(2 * Math.PI);
  return (8 * density) / (3 * Math.sqrt(deviance) + Math.sqrt(deviance + 8));
}
