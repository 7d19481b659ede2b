import type { Terrain } from "../content/terrain.ts";
import { ARENA_RULES } from "../modes/arena/rules.ts";
import { MODES } from "../modes/index.ts";
import type { Duellist, Forecast } from "../rules/forecast.ts";
import { forecastDuel } from "../rules/forecast.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { hasClass } from "../rules/ruleset.ts";
import type { ScaledSettings } from "../rules/scaled-settings.ts";
import { withScaledSettings } from "../rules/scaled-settings.ts";

/**
 * How a duel on this terrain would end for `me`. Give it `view.match.rules`: without them it goes by the arena's own,
 * and takes a class that those lack for a character without one.
 */
export function forecast(
  me: Duellist,
  enemy: Duellist,
  tile: Terrain | null,
  given: Ruleset | ScaledSettings = ARENA_RULES,
): Forecast {
  const rules = "classes" in given ? given : withScaledSettings(MODES[given.mode ?? "classic"].rules, given);
  const known = (unit: Duellist): Duellist =>
    unit.class && !hasClass(rules, unit.class) ? { ...unit, class: null } : unit;
  return forecastDuel(known(me), known(enemy), tile, rules);
}
