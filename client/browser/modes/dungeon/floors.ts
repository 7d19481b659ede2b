import { TERRAIN_LETTERS, TERRAINS, type Terrain } from "../../../../shared/content/terrain.ts";
import type { Tile } from "../../../../shared/rules/grid.ts";
import type { RoomView } from "../../../../shared/rules/view.ts";
import { TERRAIN_COLOURS } from "../../art/palette.ts";
import { at, type Brush, fill, inked, oval, scatter, stroke } from "../../stage/brush.ts";
import { type Pattern, paintScenery } from "../../stage/scenery.ts";

// Under a roof, Land is bare stone, Woods are moss and roots, and Desert is drifted sand. Only a garden has grass.

const BARE_STONE = "#b4b2a2";

const chips: Pattern = (brush, chance) => {
  if (chance(0) > 0.45) return;
  at(brush, { x: 30 * chance(1) - 15, y: 30 * chance(2) - 15 }, () => {
    fill(brush, "#8b897c", oval(0, 0, 5, 3));
    fill(brush, "#d6d4c4", oval(8, 4, 3, 2));
  });
};

const roots: Pattern = (brush, chance) => {
  fill(brush, "#5fae6a70", oval(24 * chance(1) - 12, 24 * chance(2) - 12, 18, 11));
  if (chance(0) < 0.2) {
    inked(brush, "#f1ead6", "M-2 4h5v9h-5z", 2);
    inked(brush, "#e2432f", "M-8 5a8.5 8.5 0 0 1 17 0z", 2);
    return;
  }
  brush.rotate(6.3 * chance(3));
  if (chance(0) < 0.65) stroke(brush, "#4a3a35", 3.5, "M-24 6q12-12 23-4t24-8M-1 2q2 9 11 13");
};

const drifts: Pattern = (brush, chance) => {
  at(brush, { x: 14 * chance(1) - 7, y: 16 * chance(2) - 8 }, () => {
    fill(brush, "#f6dca4", oval(0, 2, 25, 15));
    stroke(brush, "#cfa262", 2.6, "M-18-3q6-6 12 0t12 0M-6 9q6-6 12 0t12 0");
  });
};

const INDOORS: Partial<Record<Terrain, Pattern>> = { land: chips, woods: roots, desert: drifts };

/** A room has one terrain. It is undefined while no floor of a dark room has been seen. */
export function terrainOf({ tiles }: RoomView): Terrain | undefined {
  return TERRAINS.find((name) => tiles.some((row) => row.includes(TERRAIN_LETTERS[name])));
}

export function floorColourOf(room: RoomView): string {
  const terrain = terrainOf(room) ?? "volcanic";
  return terrain === "land" && room.look !== "garden" ? BARE_STONE : TERRAIN_COLOURS[terrain].top;
}

/** The terrain's own pattern, about the tile's centre. */
export function paintLitter(brush: Brush, { look }: RoomView, terrain: Terrain, tile: Tile): void {
  const pattern = look === "garden" ? undefined : INDOORS[terrain];
  if (pattern) pattern(brush, (salt) => scatter(tile, salt));
  else paintScenery(brush, terrain, tile);
}
