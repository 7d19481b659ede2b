// What lies on the ground: slabs that skills have changed, and items.

import type { Terrain } from "../../../shared/content/terrain.ts";
import type { Tile } from "../../../shared/rules/grid.ts";
import type { Item, ItemKind } from "../../../shared/rules/world.ts";
import { itemIcon } from "../art/item-icons.ts";
import { GOLD, TERRAIN_COLOURS } from "../art/palette.ts";
import { at, type Brush, box, centreOf, fill, oval, star, stroke } from "./brush.ts";
import type { Painters, StageFrame } from "./layers.ts";
import { square } from "./rect.ts";
import { paintScenery } from "./scenery.ts";
import type { Sprites } from "./sprites.ts";

export const PATCH_FADE_TICKS = 15;
/** Changed ground counts in full until its last tick, so it never fades to nothing before then. */
const FAINTEST = 0.3;
/** The scenery on slabs repeats after this many tiles, so that a few stamps serve for all. */
const PATTERN_TILES = 5;
const SLAB_EXTENT = square(36);

const ITEM_COLOURS: Readonly<Record<ItemKind, string>> = {
  weapon: "#eef4ff",
  potion: "#ff7d94",
  torch: "#ffb347",
  treasure: GOLD,
  trap: "#c9c2dc",
  key: GOLD,
};

const ITEM_EXTENT = square(32);

/** Ground that a skill has changed lies on the map in slabs. Those of your `home` terrain have its gold edge. */
export function drawPatches({ brush, stamps }: Painters, { view, room, home }: StageFrame): void {
  for (const patch of view.patches) {
    if (patch.room !== room.id) continue;
    const { terrain, row, col, endsAt } = patch;
    const [middle, isHome] = [centreOf(patch), terrain === home];
    const pattern = { row: row % PATTERN_TILES, col: col % PATTERN_TILES };
    brush.globalAlpha = Math.min(1, FAINTEST + ((1 - FAINTEST) * (endsAt - view.tick)) / PATCH_FADE_TICKS);
    stamps.press(`patch ${terrain} ${isHome} ${pattern.row} ${pattern.col}`, middle, SLAB_EXTENT, (sheet) => {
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

export function drawItems({ sprites, stamps }: Painters, { view, room }: StageFrame): void {
  for (const item of view.items) {
    if (item.room !== room.id) continue;
    stamps.press(`${item.kind} ${item.name}`, centreOf(item), ITEM_EXTENT, (sheet) => drawItem(sheet, sprites, item));
  }
}

function drawItem(brush: Brush, sprites: Sprites, item: Item): void {
  at(brush, centreOf(item), () => {
    fill(brush, "#1d152640", oval(0, 19, 19, 7));
    if (item.kind !== "trap") fill(brush, "#fff6df55", star(8, 31, 17));
    sprites.icon(brush, itemIcon(item), 50, ITEM_COLOURS[item.kind]);
  });
}
