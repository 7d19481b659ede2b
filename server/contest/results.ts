import type { HeroClass } from "../../shared/content/heroes.ts";
import type { Contestant } from "./field.ts";
import { realGaps } from "./gaps.ts";
import type { Fault } from "./player.ts";
import { type Rating, ratingsOf } from "./ratings.ts";

/** What `tilefray contest --json` prints. */
export interface ContestResult {
  /** The best first. */
  standings: ContestStanding[];
  matches: MatchReport[];
  /** Only with `--until-sure`. False if it came to its last match first. */
  sure?: boolean;
}

export interface ContestStanding extends Rating {
  /** The command, as it was given. */
  bot: string;
  /** Tells apart two that have the same command. */
  name: string;
  matches: number;
  wins: number;
  points: number;
  /** Its points, by what they were given for. */
  sources: Record<string, number>;
  faults: number;
  /** From 1. Bots with the same results share one. */
  place: number;
  /** The names of those that it is surely better than. Its gap to any other below it may be luck. */
  aheadOf: string[];
  /** The places that it could have, going only by the real gaps. */
  bestPlace: number;
  worstPlace: number;
}

export interface MatchReport {
  /** From 1. */
  match: number;
  ticks: number;
  /** The path of its replay, if it was saved. */
  replay: string | null;
  /** In the order of their seats. */
  sides: SideReport[];
}

/** How one bot did in one match, with all its heroes. */
export interface SideReport {
  name: string;
  /** The class that each of its heroes began with. */
  classes: HeroClass[];
  rank: number;
  won: boolean;
  /** Only where the objective counts captures or rounds. They rank before points. */
  wins?: number;
  points: number;
  /** Its points, by what they were given for. */
  sources: Record<string, number>;
  faults: Fault[];
}

/** The matches may be given in any order, and the result is the same. */
export function resultOf(
  field: readonly Pick<Contestant, "name" | "command">[],
  played: readonly MatchReport[],
): ContestResult {
  const matches = played.toSorted((a, b) => a.match - b.match);
  const indexes = new Map(field.map(({ name }, index) => [name, index]));
  const placings = matches.map(({ sides }) =>
    sides.map(({ name, rank }) => ({ contestant: indexes.get(name) ?? 0, rank })),
  );
  const ratings = ratingsOf(field.length, placings);
  const gaps = realGaps(field.length, placings);
  const everySide = matches.flatMap(({ sides }) => sides);
  const totals = field.map(({ command, name }, index) => {
    const own = everySide.filter((side) => side.name === name);
    return {
      bot: command,
      name,
      matches: own.length,
      wins: own.filter(({ won }) => won).length,
      points: own.reduce((sum, { points }) => sum + points, 0),
      sources: sumOfSources(own.map(({ sources }) => sources)),
      faults: own.reduce((sum, { faults }) => sum + faults.length, 0),
      ...(ratings[index] as Rating),
    };
  });
  const table = totals.toSorted(bestFirst);
  const standings = table.map((own) => {
    const index = totals.indexOf(own);
    const worse = new Set(gaps[index]?.map((other) => totals[other]));
    return {
      ...own,
      place: 1 + table.findIndex((other) => bestFirst(own, other) === 0),
      aheadOf: table.filter((other) => worse.has(other)).map(({ name }) => name),
      bestPlace: 1 + gaps.filter((others) => others.includes(index)).length,
      worstPlace: field.length - worse.size,
    };
  });
  return { standings, matches };
}

export function sumOfSources(parts: readonly Record<string, number>[]): Record<string, number> {
  const sum: Record<string, number> = {};
  for (const [source, points] of parts.flatMap(Object.entries)) sum[source] = (sum[source] ?? 0) + points;
  return sum;
}

/** Every source that paid anybody, the richest first. */
export function sourcesIn(standings: readonly ContestStanding[]): string[] {
  const totals = Object.entries(sumOfSources(standings.map(({ sources }) => sources)));
  return totals.sort(([, a], [, b]) => b - a).map(([source]) => source);
}

type Totals = Pick<ContestStanding, "rating" | "wins" | "points" | "faults">;

function bestFirst(a: Totals, b: Totals): number {
  return b.rating - a.rating || b.wins - a.wins || b.points - a.points || a.faults - b.faults;
}
