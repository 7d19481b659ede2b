import { TEAM } from "../../../../rules/fields.ts";
import { decimal, type Row, SMALL, type Stored, shown, TILE, table, UNIT_ID, whole } from "../../../../rules/kinds.ts";
import type { ObjectiveDeclarations } from "../objective.ts";

export const TURF_FIELDS = {
  tables: {
    /** The tiles that have been taken, each by a hero for its side. A tile's id is the key of its place. */
    turf: table({
      ...TILE,
      team: TEAM,
      hero: UNIT_ID,
      /** 2 if it was that hero's home ground when it was taken, and otherwise 1. */
      worth: SMALL,
    }),
  },
  settings: {
    payEveryTicks: shown(whole(1, 10_000), 20),
    /** What 100 tiles of worth 1 pay each time. */
    pointsPerHundred: shown(decimal(0, 1000), 0.8),
    /** For so long before the end, the pay is multiplied by `finalFactor`. */
    finalTicks: shown(whole(0, 1_000_000), 600),
    finalFactor: shown(decimal(0, 10), 4),
    /** A kill takes all the tiles within so many steps of the victim. */
    killSteps: shown(whole(0, 12), 2),
  },
} satisfies ObjectiveDeclarations;

export interface Turf extends Row<typeof TURF_FIELDS.tables.turf> {}
export interface TurfSettings extends Stored<typeof TURF_FIELDS.settings> {}
