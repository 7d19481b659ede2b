import {
  bannerCarriedBy,
  homeOf,
  isAtHome,
  isDropped,
} from "../../../../../../shared/modes/arena/objectives/banner/banner.ts";
import type { Place } from "../../../../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../../../../shared/rules/view.ts";
import { findById } from "../../../../../../shared/rules/world.ts";

export interface Errand {
  /** "wait" is for a carrier who cannot score, since its own banner is away. */
  task: "take" | "bring" | "wait" | "return" | "chase" | "escort";
  /** The nearest of these is where to go. */
  places: readonly Place[];
}

/** What a hero had best do now. */
export function errandOf(view: View, hero: UnitView): Errand {
  const own = findById(view.banners, hero.team);
  if (own && bannerCarriedBy(view, hero)) {
    if (isAtHome(own)) return { task: "bring", places: [own] };
    return { task: "wait", places: [isDropped(own) ? own : homeOf(own)] };
  }
  if (own && !isAtHome(own)) return { task: isDropped(own) ? "return" : "chase", places: [own] };
  const theirs = view.banners.filter((banner) => banner !== own);
  const free = theirs.filter(({ carrier }) => findById(view.units, carrier)?.team !== hero.team);
  return free.length > 0 ? { task: "take", places: free } : { task: "escort", places: theirs };
}
