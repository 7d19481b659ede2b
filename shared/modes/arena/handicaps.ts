import { NO_HANDICAP } from "../../rules/handicaps.ts";
import { payUnseen } from "../../rules/thickets.ts";
import type { World } from "../../rules/world.ts";

/** Multiplies what each hero has earned since the last call. So no rule that pays points needs to know of handicaps. */
export function weighPoints({ hasHandicaps, units }: World): void {
  if (!hasHandicaps) return;
  for (const hero of units) {
    if (hero.handicap === NO_HANDICAP) continue;
    // Whether a hidden hero is given away was settled by the pay itself.
    payUnseen(hero, (hero.points - hero.weighedPoints) * (hero.handicap / NO_HANDICAP - 1));
    hero.weighedPoints = hero.points;
  }
}
