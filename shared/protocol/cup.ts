import type { ModifierName } from "../content/modifiers.ts";
import type { ObjectiveName } from "../modes/arena/objectives/objective.ts";

export const CUP_LENGTHS = [3, 5, 7] as const;
export type CupLength = (typeof CUP_LENGTHS)[number];

export const OFFERS_IN_VOTE = 3;

/** What a cup counts of each player's play. Those that make the better awards come first. */
export const FEATS = ["carry", "dodges", "kills", "skillHits", "life", "damage", "steps", "comebacks"] as const;
export type Feat = (typeof FEATS)[number];

export interface Award {
  /** "matches" is for a player who did nothing else. */
  feat: Feat | "matches";
  /** Over the whole cup. For "carry" and "life" it is the longest one, in whole seconds. */
  amount: number;
  /** Whether everybody else in the table has less. */
  isBest: boolean;
}

/** A game that the next match could be. */
export interface CupOffer {
  objective: ObjectiveName;
  /** A name from `/api/content`, or "random". */
  map: string;
  /** Only for one of the server's own maps. */
  mapTitle?: string;
  modifiers: ModifierName[];
}

export interface CupRow {
  /** From 1. Those who are level in everything share a rank. */
  rank: number;
  /** Null for somebody who has left. */
  seat: number | null;
  name: string;
  class: string;
  bot: boolean;
  points: number;
  /** What the last finished match added to `points`. */
  gained: number;
  /** Only for a player, once the cup is over. */
  award?: Award;
}

export interface CupInfo {
  matches: CupLength;
  /** Which of them is in view, from 1. In the lobby that is the coming one. */
  match: number;
  /** Whether the table gives handicaps. */
  handicaps: boolean;
  /** Whether the last match has its result. Those with rank 1 are then the champions. */
  over: boolean;
  /** The best first. */
  table: CupRow[];
  /** Only between two matches. */
  vote: {
    /** Each with the seats that have voted for it. */
    offers: (CupOffer & { votes: number[] })[];
    /** From when this notice was made. */
    endsInMs: number;
  } | null;
}
