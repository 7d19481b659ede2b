import { TEAM } from "../../../../rules/fields.ts";
import {
  AMOUNT,
  decimal,
  PLACE,
  type Row,
  SMALL,
  type Stored,
  secret,
  shown,
  TIMER,
  table,
  UNIT_ID,
  whole,
} from "../../../../rules/kinds.ts";
import type { ObjectiveDeclarations } from "../objective.ts";

export const LAST_STAND_FIELDS = {
  unit: {
    /** The last tick that it was in the match for. */
    presentAt: secret(TIMER, 0),
    /** The last round in which it has stood. */
    lastRound: secret(SMALL, 0),
  },
  tables: {
    /** Only the round that is being played. Its id is its number, and its place is what the lava closes in on. */
    rounds: table({
      ...PLACE,
      startsAt: TIMER,
      /** When it is decided at the latest. */
      endsAt: TIMER,
      /** Once it is decided, when the next one starts. Until then it is 0. */
      nextAt: TIMER,
      /** The rows and columns that are free of lava, these included. */
      top: SMALL,
      bottom: SMALL,
      left: SMALL,
      right: SMALL,
      /** When the lava moves on, and what it leaves free then. */
      closesAt: TIMER,
      nextTop: SMALL,
      nextBottom: SMALL,
      nextLeft: SMALL,
      nextRight: SMALL,
    }),
  },
  events: {
    lava: { unit: UNIT_ID, damage: AMOUNT },
    /** `team` is the side that won it, or 0 after a draw. */
    roundOver: { round: SMALL, team: TEAM },
  },
  settings: {
    rounds: shown(whole(1, 100), 3),
    roundTicks: shown(whole(50, 10_000), 400),
    pauseTicks: shown(whole(1, 10_000), 30),
    /** The share of its max HP that lava takes from a hero every 5 ticks. */
    lavaShare: shown(decimal(0, 1), 0.06),
    /** For each hero of the side that wins a round. */
    roundPoints: shown(decimal(0, 1000), 3),
    /** For each hero that is standing when the lava moves on. */
    standingPoints: shown(decimal(0, 1000), 2),
  },
} satisfies ObjectiveDeclarations;

export interface Round extends Row<typeof LAST_STAND_FIELDS.tables.rounds> {}
export interface LastStandSettings extends Stored<typeof LAST_STAND_FIELDS.settings> {}
