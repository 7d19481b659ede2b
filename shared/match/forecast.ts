import type { Terrain } from "../content/terrain.ts";
import { type Duellist, type Forecast, forecastDuel } from "../rules/forecast.ts";
import type { Ruleset } from "../rules/ruleset.ts";

/** How a duel on this terrain would end for `me`, by the rules of the match: `view.match.rules`. */
export function forecast(me: Duellist, enemy: Duellist, tile: Terrain | null, rules: Ruleset): Forecast {
  if (!rules?.classes)
    throw new TypeError("forecast needs the match's rules: pass view.match.rules as its fourth argument.");
  return forecastDuel(me, enemy, tile, rules);
}
