import type { Terrain } from "../content/terrain.ts";
import { ARENA_SETTINGS } from "../modes/arena/settings.ts";
import type { Duellist, Forecast } from "../rules/forecast.ts";
import { forecastDuel } from "../rules/forecast.ts";
import type { Settings } from "../rules/settings.ts";

/** How a duel on this terrain would end for `me`, by the arena's rules unless it is given others. */
export function forecast(
  me: Duellist,
  enemy: Duellist,
  tile: Terrain | null,
  settings: Settings = ARENA_SETTINGS,
): Forecast {
  return forecastDuel(me, enemy, tile, settings);
}
