import { DOOR, WALL } from "../content/terrain.ts";
import { DIRECTIONS, type Direction, distance, isWalkable, neighbour, type Tile, type Tiles } from "./grid.ts";

/** A walk is planned this far ahead, so that finding the way costs no more on a large map than on a small one. */
export const LEG_STEPS = 24;

// In a search, a direction is its index in `DIRECTIONS`.
const OFFSETS = DIRECTIONS.map((dir) => neighbour({ row: 0, col: 0 }, dir));
const COLUMNS_LAST = [0, 1, 2, 3];
const ROWS_LAST = [2, 3, 0, 1];
const COL_SHIFT = 2;
const ROW_SHIFT = 16;
const WALL_CODE = WALL.charCodeAt(0);
const DOOR_CODE = DOOR.charCodeAt(0);

/** The direction by which each tile was first entered. A row is made when the search reaches it. */
type Entries = ((number | undefined)[] | undefined)[];

type Avoid = (tile: Tile) => boolean;

/** A shortest route within one room, or null if there is none. It crosses no door on the way, nor a tile to `avoid`. */
export function findRoute(tiles: Tiles, from: Tile, to: Tile, avoid?: Avoid): Direction[] | null {
  return search(tiles, from, to, 0, avoid);
}

/** The same for a goal within `LEG_STEPS`. For one further off, a route that brings it that many steps nearer. */
export function findLeg(tiles: Tiles, from: Tile, to: Tile, avoid?: Avoid): Direction[] | null {
  return search(tiles, from, to, Math.max(0, distance(from, to) - LEG_STEPS), avoid);
}

/**
 * This is A*, until it is `within` so many steps of the goal. On a grid each step goes either toward the goal or away
 * from it, so two stacks replace the heap, and on open ground the search visits little more than the route itself.
 * In a maze it visits every tile, for each of 200 heroes in one tick. So it works on numbers, and makes no objects.
 */
function search(tiles: Tiles, from: Tile, to: Tile, within: number, avoid?: Avoid): Direction[] | null {
  if (!isWalkable(tiles, to) || tiles[from.row]?.[from.col] === undefined) return null;
  const entries: Entries = new Array(tiles.length);
  let direct = [stepOnto(from.row, from.col, 0)];
  while (direct.length > 0) {
    const detours: number[] = [];
    for (let step = direct.pop(); step !== undefined; step = direct.pop()) {
      const row = step >> ROW_SHIFT;
      const col = (step - (row << ROW_SHIFT)) >> COL_SHIFT;
      entries[row] ??= new Array((tiles[row] as string).length);
      if (entries[row][col] !== undefined) continue;
      entries[row][col] = step % DIRECTIONS.length;
      const rowsLeft = Math.abs(row - to.row);
      const colsLeft = Math.abs(col - to.col);
      if (rowsLeft + colsLeft === within) return routeTo({ row, col }, from, entries);
      // The last direction is tried first, so routes cut across like a diagonal and not like an L.
      for (const dir of rowsLeft > colsLeft ? ROWS_LAST : COLUMNS_LAST) {
        const nextRow = row + (OFFSETS[dir] as Tile).row;
        const nextCol = col + (OFFSETS[dir] as Tile).col;
        const rest = Math.abs(nextRow - to.row) + Math.abs(nextCol - to.col);
        if (rest > 0 && (!isOpen(tiles, nextRow, nextCol) || entries[nextRow]?.[nextCol] !== undefined)) continue;
        if (rest > 0 && avoid?.({ row: nextRow, col: nextCol })) continue;
        (rest < rowsLeft + colsLeft ? direct : detours).push(stepOnto(nextRow, nextCol, dir));
      }
    }
    direct = detours;
  }
  return null;
}

/** A tile and the direction that leads onto it, as one number. */
function stepOnto(row: number, col: number, dir: number): number {
  return (row << ROW_SHIFT) + (col << COL_SHIFT) + dir;
}

function isOpen(tiles: Tiles, row: number, col: number): boolean {
  const line = row >= 0 && row < tiles.length ? (tiles[row] as string) : "";
  return col >= 0 && col < line.length && line.charCodeAt(col) !== WALL_CODE && line.charCodeAt(col) !== DOOR_CODE;
}

/** Follows the entries back to the start. */
function routeTo({ row, col }: Tile, from: Tile, entries: Entries): Direction[] {
  const route: Direction[] = [];
  while (row !== from.row || col !== from.col) {
    const dir = entries[row]?.[col] as number;
    route.push(DIRECTIONS[dir] as Direction);
    row -= (OFFSETS[dir] as Tile).row;
    col -= (OFFSETS[dir] as Tile).col;
  }
  return route.reverse();
}
