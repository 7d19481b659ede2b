// What a tile is worth. The page uses this file too, so it imports little.

import { keyOf, type Place } from "../../../../rules/grid.ts";
import { type Ground, groundAt } from "../../../../rules/ground.ts";
import { classOf, type Ruleset } from "../../../../rules/ruleset.ts";
import { findById, type Unit } from "../../../../rules/world.ts";
import type { Turf } from "./fields.ts";

/** A world or a view. */
type Field = Ground & { turf: readonly Turf[] };

export function turfAt({ turf }: Field, place: Place): Turf | undefined {
  return findById(turf, keyOf(place));
}

/** What a tile would be worth if this hero took it now. Raised rock is worth the ground under it. */
export function worthTo({ rooms, patches }: Field, rules: Ruleset, hero: Pick<Unit, "class">, place: Place): number {
  const ground = groundAt({ rooms, patches }, place);
  if (!ground || !hero.class) return 0;
  return ground === classOf(rules, hero.class).home ? 2 : 1;
}
