import { hunt } from "../../../../bots/plans.ts";
import type { Objective } from "../objective.ts";
import { gainOnTiles, roam, TEMPER } from "./bots.ts";
import { TURF_FIELDS } from "./fields.ts";
import { playTurf, returnTiles, takeFromFallen, takeTiles } from "./taking.ts";

export const turf: Objective<typeof TURF_FIELDS> = {
  title: "Turf",
  summary: "Walk on tiles or hit them with a skill to make them yours. Home ground counts double.",
  map: "meadows",
  fields: TURF_FIELDS,
  onLand: takeTiles,
  onReturn: returnTiles,
  hurt: takeFromFallen,
  score: playTurf,
  goals: () => [],
  plan: (outlook) => (outlook.me.botLevel === "expert" ? undefined : hunt(outlook)) ?? roam(outlook),
  temper: () => TEMPER,
  aimWorth: gainOnTiles,
};
