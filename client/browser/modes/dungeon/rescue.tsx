import type { ComponentChildren } from "preact";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { rescueOf } from "./run.ts";

/** On the death card: whether a fallen hero will rise. */
export function Rescue({ view, hero, tickRate }: { view: View; hero: UnitView; tickRate: number }): ComponentChildren {
  return <p class="grows">{rescueOf(view, hero, tickRate)}</p>;
}
