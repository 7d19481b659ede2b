import type { Terrain } from "../../../shared/content/terrain.ts";
import type { Patch } from "../../../shared/rules/world.ts";
import { GOLD, TERRAIN_COLOURS } from "../art/palette.ts";
import { at, type Brush, box, centreOf, fill, stroke } from "./brush.ts";
import { paintScenery } from "./scenery.ts";

export const PATCH_FADE_TICKS = 15;
/** Changed ground counts in full until its last tick, so it never fades to nothing before then. */
const FAINTEST = 0.3;

/** Ground that a skill has changed lies on the map in slabs. Those of your `home` terrain have its gold edge. */
export function drawPatches(brush: Brush, patches: readonly Patch[], tick: number, home: Terrain | null): void {
  const slab = box(-30, -31, 60, 58, 13);
  for (const patch of patches) {
    const { top, lip } = TERRAIN_COLOURS[patch.terrain];
    at(brush, centreOf(patch), () => {
      brush.globalAlpha = Math.min(1, FAINTEST + ((1 - FAINTEST) * (patch.endsAt - tick)) / PATCH_FADE_TICKS);
      fill(brush, lip, box(-32, -32, 64, 65, 14));
      fill(brush, top, slab);
      stroke(brush, patch.terrain === home ? `${GOLD}80` : "#f0562e90", 2.5, slab);
      paintScenery(brush, patch.terrain, patch);
    });
  }
}
