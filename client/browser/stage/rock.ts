import type { Terrain } from "../../../shared/content/terrain.ts";
import { DIRECTIONS, neighbour, type Tile, type Tiles, terrainAt } from "../../../shared/rules/grid.ts";
import { INK, ROCK_COLOURS } from "../art/palette.ts";
import { at, type Brush, centreOf, fill, inked, oval, scatter, stroke } from "./brush.ts";
import { region } from "./regions.ts";

/** Each is a boulder's outline, its top, the facet that catches the light, and a crack. The origin is the tile's centre. */
const BOULDERS = [
  [
    "M-31 20l-1-25 11-24 24-9 22 13 8 25-3 22-19 8-27-1z",
    "M-32-5l11-24 24-9 22 13 8 25-17 7-25 2z",
    "M-32-5l11-24 24-9-6 17-14 9z",
    "M16 7l-3 11 4 6M-9 9l-3 10",
  ],
  [
    "M-30 23l-2-21 8-21 17-7 12-14 17 14 7 30-4 20-26 6z",
    "M-32 2l8-21 17-7 12-14 17 14 7 30-20-2-18 7z",
    "M-24-19l17-7 12-14 2 20-19 12z",
    "M9 2l2 13-4 7M-9 9l-5 9",
  ],
  [
    "M-32 16l2-31 17-20 21 3 7 11 13 5 4 25-8 18-32 3-18-4z",
    "M-30-15l17-20 21 3 7 11 13 5 4 25-23-4-22 2-18-7z",
    "M-30-15l17-20 21 3-13 12-10 12z",
    "M-13 7l3 11-3 7M9 5l5 12",
  ],
] as const;

/** The terrain that shows round the foot of a rock. */
export function groundUnderRock(tiles: Tiles, tile: Tile): Terrain {
  return DIRECTIONS.map((dir) => terrainAt(tiles, neighbour(tile, dir))).find(Boolean) ?? "volcanic";
}

/** Boulders on a bed of scree, which joins neighbours into one ridge. `area` must run from north to south. */
export function paintRock(brush: Brush, area: readonly Tile[], isRock: (tile: Tile) => boolean): void {
  const bed = region(area, isRock);
  at(brush, { x: 3, y: 7 }, () => fill(brush, "#1d152640", bed));
  fill(brush, ROCK_COLOURS.foot, bed);
  for (const tile of area.filter(isRock)) {
    const [outline, top, light, crack] = BOULDERS[Math.floor(BOULDERS.length * scatter(tile, 30))] ?? BOULDERS[0];
    at(brush, centreOf(tile), () => {
      brush.scale(1, 0.94 + 0.14 * scatter(tile, 31));
      inked(brush, ROCK_COLOURS.side, outline, 6);
      fill(brush, ROCK_COLOURS.top, top);
      fill(brush, ROCK_COLOURS.light, light);
      stroke(brush, ROCK_COLOURS.foot, 2.5, crack);
      if (scatter(tile, 32) > 0.45) return;
      const pebble = oval(44 * scatter(tile, 33) - 22, 26, 8, 5.5);
      stroke(brush, INK, 5, pebble);
      fill(brush, ROCK_COLOURS.top, pebble);
    });
  }
}
