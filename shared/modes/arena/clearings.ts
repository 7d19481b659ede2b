import { WALL } from "../../content/terrain.ts";
import { floorTiles, type Tile, type Tiles } from "../../rules/grid.ts";

/** The middle of every 3 × 3 tiles without rock. Every map has one, so an objective can count on it. */
export function clearings(tiles: Tiles): Tile[] {
  const isClear = (row: number, col: number): boolean => {
    const line = tiles[row] ?? "";
    return col > 0 && col + 1 < line.length && line[col - 1] !== WALL && line[col] !== WALL && line[col + 1] !== WALL;
  };
  return floorTiles(tiles).filter(
    ({ row, col }) => isClear(row - 1, col) && isClear(row, col) && isClear(row + 1, col),
  );
}
