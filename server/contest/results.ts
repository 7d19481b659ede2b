import type { HeroClass } from "../../shared/content/heroes.ts";
import type { Contestant } from "./field.ts";
import type { Fault } from "./player.ts";
import { type Rating, ratingsOf } from "./ratings.ts";

/** What `tilefray contest --json` prints. */
export interface ContestResult {
  /** The best first. */
  standings: ContestStanding[];
  matches: MatchReport[];
}

export interface ContestStanding extends Rating {
  /** The command, as it was given. */
  bot: string;
  /** Tells apart two that have the same command. */
  name: string;
  matches: number;
  wins: number;
  points: number;
  faults: number;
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
  faults: Fault[];
}

/** The matches may be given in any order, and the result is the same. */
export function resultOf(field: readonly Contestant[], played: readonly MatchReport[]): ContestResult {
  const matches = played.toSorted((a, b) => a.match - b.match);
  const indexes = new Map(field.map(({ name }, index) => [name, index]));
  const placings = matches.map(({ sides }) =>
    sides.map(({ name, rank }) => ({ contestant: indexes.get(name) ?? 0, rank })),
  );
  const ratings = ratingsOf(field.length, placings);
  const everySide = matches.flatMap(({ sides }) => sides);
  const standings = field.map(({ command, name }, index) => {
    const own = everySide.filter((side) => side.name === name);
    return {
      bot: command,
      name,
      matches: own.length,
      wins: own.filter(({ won }) => won).length,
      points: own.reduce((sum, { points }) => sum + points, 0),
      faults: own.reduce((sum, { faults }) => sum + faults.length, 0),
      ...(ratings[index] as Rating),
    };
  });
  return { standings: standings.sort(bestFirst), matches };
}

export function bestFirst(a: ContestStanding, b: ContestStanding): number {
  return b.rating - a.rating || b.wins - a.wins || b.points - a.points || a.faults - b.faults;
}
