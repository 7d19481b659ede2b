import { WALL } from "../content/terrain.ts";
import { type Direction, distance, neighbour, type Tile, type Tiles } from "./grid.ts";

/**
 * The first `steps` tiles of the straight line from one tile through another, up to any that is not `open`. It goes
 * by whole steps, as heroes do, so a slanting line is a staircase that nobody can slip through.
 */
export function lineToward(from: Tile, to: Tile, steps: number, isOpen: (tile: Tile) => boolean): Tile[] {
  const [rise, run] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const line: Tile[] = [];
  let at = from;
  while (line.length < steps && rise + run > 0) {
    const down = neighbour(at, to.row > from.row ? "S" : "N");
    const across = neighbour(at, to.col > from.col ? "E" : "W");
    // Which edge of this tile the line leaves by. At zero it leaves by the corner, and either way round will do.
    const edge = (2 * Math.abs(at.row - from.row) + 1) * run - (2 * Math.abs(at.col - from.col) + 1) * rise;
    at = edge < 0 || (edge === 0 && isOpen(down)) ? down : across;
    if (!isOpen(at)) break;
    line.push(at);
  }
  return line;
}

/** Whether no rock stands between two tiles. */
export function hasClearShot(tiles: Tiles, from: Tile, to: Tile): boolean {
  const steps = distance(from, to);
  return steps < 2 || lineToward(from, to, steps, ({ row, col }) => tiles[row]?.[col] !== WALL).length === steps;
}

/** The way from a tile to its neighbour. */
export function directionTo(from: Tile, next: Tile): Direction {
  if (next.row !== from.row) return next.row > from.row ? "S" : "N";
  return next.col > from.col ? "E" : "W";
}

/** The way that leads most nearly from one tile to another. */
export function mainDirection(from: Tile, to: Tile): Direction {
  const isAcross = Math.abs(to.col - from.col) >= Math.abs(to.row - from.row);
  return directionTo(from, isAcross ? { row: from.row, col: to.col } : to);
}
