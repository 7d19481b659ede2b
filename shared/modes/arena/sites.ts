import type { Terrain } from "../../content/terrain.ts";
import { TERRAINS, WALL } from "../../content/terrain.ts";
import type { Place, Tile, Tiles } from "../../rules/grid.ts";
import { distance, floorTiles, terrainAt, tilesAround } from "../../rules/grid.ts";
import { pick } from "../../rules/random.ts";
import type { ShrineSettings } from "../../rules/settings.ts";
import type { World } from "../../rules/world.ts";
import { bestPlace, randomPlace } from "../open-map.ts";

const SITE_TRIES = 150;
const MIN_SHRINE_GAP = 5;

/** The middle of every 3 × 3 tiles without rock. */
export function shrineSites(tiles: Tiles): Tile[] {
  const isClear = (row: number, col: number): boolean => {
    const line = tiles[row] ?? "";
    return col > 0 && col + 1 < line.length && line[col - 1] !== WALL && line[col] !== WALL && line[col + 1] !== WALL;
  };
  return floorTiles(tiles).filter(
    ({ row, col }) => isClear(row - 1, col) && isClear(row, col) && isClear(row + 1, col),
  );
}

/** A place for a new shrine, on which the class of one terrain has a place to stand. */
export function chooseSite(world: World, site: ShrineSettings["site"], terrain: Terrain): Place {
  const tiles = world.rooms[0]?.tiles ?? [];
  const worth = (place: Place): number => {
    if (world.shrines.some((other) => distance(other, place) < MIN_SHRINE_GAP)) return -1;
    return WORTH[site](
      tilesAround(place).map((tile) => terrainAt(tiles, tile)),
      terrain,
    );
  };
  if (site === "patch" && !tiles.some((line) => line.includes(WALL))) {
    return bestPlace(SITE_TRIES, () => randomPlace(world, 1), worth);
  }
  const sites = shrineSites(tiles);
  return bestPlace(SITE_TRIES, () => ({ room: 0, ...pick(world, sites) }), worth);
}

const WORTH: Readonly<
  Record<ShrineSettings["site"], (ground: readonly (Terrain | null)[], terrain: Terrain) => number>
> = {
  patch: countOf,

  /** Best where this terrain meets two others, each with two tiles or more, and next best where it meets one. */
  border(ground, terrain) {
    let terrains = 0;
    let footings = 0;
    for (const one of TERRAINS) {
      const count = countOf(ground, one);
      terrains += Number(count > 0);
      footings += Number(count >= 2);
    }
    if (terrains < 2) return 0;
    return 2 * (terrains > 3 ? 1 : footings) + (countOf(ground, terrain) >= 3 ? 3 : 0);
  },
};

function countOf(ground: readonly (Terrain | null)[], terrain: Terrain): number {
  let count = 0;
  for (const one of ground) if (one === terrain) count++;
  return count;
}
