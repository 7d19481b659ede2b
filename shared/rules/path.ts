import { DOOR } from "../content/terrain.ts";
import {
  DIRECTIONS,
  type Direction,
  distance,
  isWalkable,
  neighbour,
  placeKey,
  type Tile,
  type Tiles,
} from "./grid.ts";

interface Trail {
  tile: Tile;
  last: { dir: Direction; from: Trail } | null;
}

/** A walk is planned this far ahead, so that finding the way costs no more on a large map than on a small one. */
export const LEG_STEPS = 24;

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
 */
function search(tiles: Tiles, from: Tile, to: Tile, within: number, avoid?: Avoid): Direction[] | null {
  if (!isWalkable(tiles, to)) return null;
  const visited = new Set<number>();
  let direct: Trail[] = [{ tile: from, last: null }];
  while (direct.length > 0) {
    const detours: Trail[] = [];
    for (let trail = direct.pop(); trail; trail = direct.pop()) {
      const left = distance(trail.tile, to);
      if (left === within) return directionsOf(trail);
      const key = placeKey(0, trail.tile.row, trail.tile.col);
      if (visited.has(key)) continue;
      visited.add(key);
      for (const dir of longerAxisLast(trail.tile, to)) {
        const tile = neighbour(trail.tile, dir);
        const rest = distance(tile, to);
        if (rest > 0 && (!isWalkable(tiles, tile) || tiles[tile.row]?.[tile.col] === DOOR || avoid?.(tile))) continue;
        (rest < left ? direct : detours).push({ tile, last: { dir, from: trail } });
      }
    }
    direct = detours;
  }
  return null;
}

const ROWS_LAST: readonly Direction[] = ["E", "W", "N", "S"];

/** The last direction is tried first, so routes cut across like a diagonal and not like an L. */
function longerAxisLast(from: Tile, to: Tile): readonly Direction[] {
  return Math.abs(from.row - to.row) > Math.abs(from.col - to.col) ? ROWS_LAST : DIRECTIONS;
}

function directionsOf(end: Trail): Direction[] {
  const route: Direction[] = [];
  for (let step = end.last; step; step = step.from.last) route.push(step.dir);
  return route.reverse();
}
