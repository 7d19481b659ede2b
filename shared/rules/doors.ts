import type { Direction, Tile, Tiles } from "./grid.ts";

/** The `room` of a hero who has left a dungeon by its way out. */
export const OUTSIDE = -1;

export function hasEscaped(unit: { room: number }): boolean {
  return unit.room === OUTSIDE;
}

export function centreOf(tiles: Tiles): Tile {
  return { row: tiles.length >> 1, col: (tiles[0]?.length ?? 0) >> 1 };
}

/** The middle of a wall, where its door is if it has one. */
export function doorway(tiles: Tiles, side: Direction): Tile {
  const { row, col } = centreOf(tiles);
  return { N: { row: 0, col }, S: { row: 2 * row, col }, E: { row, col: 2 * col }, W: { row, col: 0 } }[side];
}
