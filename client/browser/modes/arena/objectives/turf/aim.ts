import { aimAt } from "../../../../../../shared/rules/aim.ts";
import { distance, placeKey, type Tile } from "../../../../../../shared/rules/grid.ts";
import type { AimContext } from "../../../../input/aimers.ts";

/** The aim that takes the most tiles, and of equals the nearest. Null if the hero's side has all that it can hit. */
export function aimAtTurf({ view, me, stance }: AimContext): Tile | null {
  if (!view.match.rules.settings.turf) return null;
  const { from, reach } = stance;
  const keyOf = ({ row, col }: Tile): number => placeKey(0, row, col);
  const own = new Set(view.turf.filter(({ team }) => team === me.team).map(keyOf));
  const aims: { target: Tile; gain: number }[] = [];
  for (let row = from.row - reach; row <= from.row + reach; row++) {
    for (let col = from.col - reach; col <= from.col + reach; col++) {
      const target = { row, col };
      if (distance(from, target) > reach || !stance.tiles[row]?.[col]) continue;
      const gain = aimAt(stance, target).tiles.filter((tile) => !own.has(keyOf(tile))).length;
      if (gain > 0) aims.push({ target, gain });
    }
  }
  return aims.sort((a, b) => b.gain - a.gain || distance(from, a.target) - distance(from, b.target))[0]?.target ?? null;
}
