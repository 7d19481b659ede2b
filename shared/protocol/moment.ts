// A try is a session that plays on from a moment of a replay.

import type { Standing } from "../modes/standings.ts";
import type { View } from "../rules/view.ts";

/** How the match that a moment is from really ended. */
export interface RealEnd {
  ticks: number;
  standings: Standing[];
}

/** A moment of a replay that the server has. */
export interface StoredMoment {
  match: string;
  tick: number;
}

/** A moment that the request itself carries, as `momentOf` makes it from a replay file. */
export interface CarriedMoment {
  view: View;
  real?: RealEnd;
}

/** The `from` of a session's request. `hero` is the one that a player who asks for none gets, while it is free. */
export type MomentRequest = (StoredMoment | CarriedMoment) & { hero?: number };

/** What a try's viewers are told. It does not name the match, since knowing its id can be enough to see its replay. */
export interface MomentInfo {
  tick: number;
  hero: number | null;
}

/** What a try's result is set against. A hero has the same `id` in all three. */
export interface Comparison {
  /** The standings at the moment. */
  before: Standing[];
  /** Null if a carried moment came without it. */
  real: RealEnd | null;
}

export const NO_DUNGEON =
  "A dungeon cannot be played on from a view, since a view leaves out the rooms, monsters and traps that nobody has found.";

/** Why no session can start from this view, or null if one can. */
export function whyNotPlayable({ match, tick, units }: View): string | null {
  if (match.mode === "dungeon") return NO_DUNGEON;
  if (match.over) return `The match is over at tick ${tick}. Choose an earlier one.`;
  return units.some((unit) => unit.class) ? null : `There is no hero in the match at tick ${tick}.`;
}

/** The moment at a tick of a replay, or the last one before it. */
export function momentOf(
  replay: { match: RealEnd; at(tick: number): { view: View } },
  tick: number,
): Required<CarriedMoment> {
  const { ticks, standings } = replay.match;
  return { view: replay.at(tick).view, real: { ticks, standings } };
}
