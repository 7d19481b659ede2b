import { type Standing, standingsOf } from "../../../shared/modes/standings.ts";
import type { View } from "../../../shared/rules/view.ts";
import { cached } from "../lib/cached.ts";

/** Only a cache: a view never changes, and the clock and the scoreboard both rank its heroes at every tick. */
const RANKED = new WeakMap<View, readonly Standing[]>();

export function standingsIn(view: View): readonly Standing[] {
  return cached(RANKED, view, () => standingsOf(view));
}
