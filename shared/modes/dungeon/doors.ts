import { centreOf, type Direction, neighbour, type Tile, type Tiles } from "../../rules/grid.ts";

/** The `room` of a hero who has left a dungeon by its way out. */
export const OUTSIDE = -1;

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { N: "S", S: "N", E: "W", W: "E" };

export function hasEscaped(unit: { room: number }): boolean {
  return unit.room === OUTSIDE;
}

/** The middle of a wall, where its door is if it has one. */
export function doorway(tiles: Tiles, side: Direction): Tile {
  const { row, col } = centreOf(tiles);
  return { N: { row: 0, col }, S: { row: 2 * row, col }, E: { row, col: 2 * col }, W: { row, col: 0 } }[side];
}

/** The tile just inside a doorway. */
export function threshold(tiles: Tiles, side: Direction): Tile {
  return neighbour(doorway(tiles, side), OPPOSITE[side]);
}
