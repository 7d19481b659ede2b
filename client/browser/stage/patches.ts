import type { Terrain } from "../../../shared/content/terrain.ts";
import type { Tile } from "../../../shared/rules/grid.ts";
import { GOLD, TERRAIN_COLOURS } from "../art/palette.ts";
import { at, type Brush, box, centreOf, fill, stroke } from "./brush.ts";
import type { Moment, Painters } from "./layers.ts";
import { square } from "./rect.ts";
import { paintScenery } from "./scenery.ts";

export const PATCH_FADE_TICKS = 15;
/** Changed ground counts in full until its last tick, so it never fades to nothing before then. */
const FAINTEST = 0.3;
/** The scenery on slabs repeats after this many tiles, so that a few stamps serve for all. */
const PATTERN_TILES = 5;
const EXTENT = square(36);

/** Ground that a skill has changed lies on the map in slabs. Those of your `home` terrain have its gold edge. */
export function drawPatches({ brush, stamps }: Painters, { view, room, home }: Moment): void {
  for (const patch of view.patches) {
    if (patch.room !== room) continue;
    const { terrain, row, col, endsAt } = patch;
    const [middle, isHome] = [centreOf(patch), terrain === home];
    const pattern = { row: row % PATTERN_TILES, col: col % PATTERN_TILES };
    brush.globalAlpha = Math.min(1, FAINTEST + ((1 - FAINTEST) * (endsAt - view.tick)) / PATCH_FADE_TICKS);
    stamps.press(`patch ${terrain} ${isHome} ${pattern.row} ${pattern.col}`, middle, EXTENT, (sheet) => {
      at(sheet, middle, () => drawSlab(sheet, terrain, isHome, pattern));
    });
  }
  brush.globalAlpha = 1;
}

function drawSlab(brush: Brush, terrain: Terrain, isHome: boolean, pattern: Tile): void {
  const { top, lip } = TERRAIN_COLOURS[terrain];
  const slab = box(-30, -31, 60, 58, 13);
  fill(brush, lip, box(-32, -32, 64, 65, 14));
  fill(brush, top, slab);
  stroke(brush, isHome ? `${GOLD}80` : "#f0562e90", 2.5, slab);
  paintScenery(brush, terrain, pattern);
}
