import {
  choice,
  decimal,
  often,
  PLACE,
  type Row,
  type Stored,
  shown,
  TIMER,
  table,
  whole,
} from "../../../../rules/kinds.ts";
import type { ObjectiveDeclarations } from "../objective.ts";

export const SHRINE_FIELDS = {
  unit: {
    /** A strike or a skill that hits gives a hero a claim on a shrine's pay for a while. */
    claimUntil: often(shown(TIMER, 0)),
  },
  tables: {
    /** A shrine is the 3 × 3 tiles around its place. It is announced before it opens. */
    shrines: table({ ...PLACE, opensAt: TIMER, closesAt: TIMER }),
  },
  settings: {
    lifeTicks: shown(whole(10, 1_000_000), 300),
    /** How long before it opens a shrine is shown. */
    warningTicks: shown(whole(0, 10_000), 50),
    payEveryTicks: shown(whole(1, 10_000), 10),
    pointsPerPay: shown(decimal(0, 1000), 1),
    /** How long a strike or a skill that hits gives its hero a claim. Those with one share the pay among themselves. */
    claimTicks: shown(whole(0, 10_000), 50),
    /** Whether it stands where terrains meet, or in the middle of one. */
    site: shown(choice(["border", "patch"]), "border"),
    /** With more heroes than this there are two shrines or more. */
    heroesForOne: shown(whole(0, 1000), 3),
    /** There is then one for about so many heroes. With 0 there are two at most, and one between two teams. */
    heroesEach: shown(decimal(0, 1000), 2.3),
    /** For so long before the end, the pay is multiplied by `finalFactor`. */
    finalTicks: shown(whole(0, 1_000_000), 600),
    finalFactor: shown(decimal(0, 10), 2),
    /** What a kill pays on top, if the victim's side is in the lead. */
    bounty: shown(decimal(0, 1000), 3),
  },
} satisfies ObjectiveDeclarations;

export interface Shrine extends Row<typeof SHRINE_FIELDS.tables.shrines> {}
export interface ShrineSettings extends Stored<typeof SHRINE_FIELDS.settings> {}
