// What a session stores of its cup and its handicaps.

import type { CupLength, CupOffer, Feat } from "../../../shared/protocol/cup.ts";
import type { Tiles } from "../../../shared/rules/grid.ts";
import type { Handicap } from "../../../shared/rules/handicaps.ts";

/** A cup's match lasts this long at most: half as long as an arena usually does. */
export const CUP_MATCH_TICKS = 1500;

/** A player or a bot in a cup. It outlasts their seat. */
export interface Competitor {
  /** What `identityOf` gave. It is secret, since it may be a key's hash. */
  identity: string;
  name: string;
  class: string;
  bot: boolean;
  matches: number;
  points: number;
  gained: number;
  /** These two break ties: its first places, and the sum of its points within the matches. */
  firsts: number;
  score: number;
  /** The one that the table gives it, if the cup has them. */
  handicap: Handicap;
  /** Times are in ticks. */
  feats: Record<Feat, number>;
  /** In the running match: where it was a tick ago, and for how long it has lived and carried. */
  trail: { row: number; col: number; life: number; carry: number } | null;
}

/** A hero who has stood on the marks of an enemy's skill that has yet to land. */
export interface Threat {
  caster: number;
  hero: number;
  tiles: readonly (readonly [row: number, col: number])[];
}

/** One of the server's own maps comes with its rows, so that it can win the vote whatever becomes of its file. */
export type DrawnOffer = CupOffer & { tiles?: Tiles };

export interface Cup {
  matches: CupLength;
  played: number;
  handicaps: boolean;
  /** After a match, the best first. */
  competitors: Competitor[];
  threats: Threat[];
  /** Empty but between two matches. */
  offers: DrawnOffer[];
  votes: { seat: number; offer: number }[];
}

/** Changed only by `Cups`. */
export interface CupState {
  /** One that is over stays until the next lobby. */
  cup: Cup | null;
}

/** Changed only by `Handicaps`. */
export interface HandicapState {
  /** Those that the host has set. They belong to people and not to seats, so that leaving is no way out of one. */
  handicaps: readonly { identity: string; handicap: Handicap }[];
}

/** Somebody without a key is known by their name, as the rules know them. So is a bot. */
export function identityOf(keyHash: string | null, name: string): string {
  return keyHash ?? `name ${name}`;
}

export function isUnderWay(cup: Cup | null): cup is Cup {
  return cup !== null && cup.played < cup.matches;
}
