import { doorway } from "../../rules/doors.ts";
import { type Direction, neighbour, type Tile, type Tiles } from "../../rules/grid.ts";

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { N: "S", S: "N", E: "W", W: "E" };

/** The tile just inside a doorway. */
export function threshold(tiles: Tiles, side: Direction): Tile {
  return neighbour(doorway(tiles, side), OPPOSITE[side]);
}
