import { type Terrain, terrainOfLetter, WALL } from "../content/terrain.ts";

export const DIRECTIONS = ["N", "S", "E", "W"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_WORDS: Readonly<Record<Direction, string>> = { N: "north", S: "south", E: "east", W: "west" };

export interface Tile {
  row: number;
  col: number;
}

export interface Place extends Tile {
  room: number;
}

/** Rows of tile letters. */
export type Tiles = readonly string[];

export const MAX_SIDE = 1000;

const OFFSETS: Readonly<Record<Direction, Tile>> = {
  N: { row: -1, col: 0 },
  S: { row: 1, col: 0 },
  E: { row: 0, col: 1 },
  W: { row: 0, col: -1 },
};

export function neighbour(tile: Tile, dir: Direction): Tile {
  const offset = OFFSETS[dir];
  return { row: tile.row + offset.row, col: tile.col + offset.col };
}

export function centreOf(tiles: Tiles): Tile {
  return { row: tiles.length >> 1, col: (tiles[0]?.length ?? 0) >> 1 };
}

/** In steps, walls aside. */
export function distance(a: Tile, b: Tile): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** Visits the tiles exactly `steps` away, from north to south, until `visit` returns true. Returns whether it did. */
export function visitRing(from: Tile, steps: number, visit: (row: number, col: number) => boolean): boolean {
  // `-steps` can be −0, and a row that it is added to makes V8 box the numbers of every tile and unit.
  for (let down = 0 - steps; down <= steps; down++) {
    const across = steps - Math.abs(down);
    if (visit(from.row + down, from.col + across)) return true;
    if (across > 0 && visit(from.row + down, from.col - across)) return true;
  }
  return false;
}

/** The 3 × 3 tiles with this one in the middle. */
export function tilesAround({ row, col }: Tile): Tile[] {
  const tiles: Tile[] = [];
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) tiles.push({ row: row + down, col: col + across });
  }
  return tiles;
}

/** Whether a tile is one of those around another. */
export function isAround(middle: Tile, tile: Tile): boolean {
  return Math.abs(middle.row - tile.row) <= 1 && Math.abs(middle.col - tile.col) <= 1;
}

export function samePlace(a: Place, b: Place): boolean {
  return a.row === b.row && a.col === b.col && a.room === b.room;
}

/** One number for each place. The slack past `MAX_SIDE` keeps a search near an edge from wrapping to another row. */
export function placeKey(room: number, row: number, col: number): number {
  return (room * 1024 + row) * 1024 + col;
}

export function keyOf({ room, row, col }: Place): number {
  return placeKey(room, row, col);
}

export function isWalkable(tiles: Tiles, tile: Tile): boolean {
  const letter = tiles[tile.row]?.[tile.col];
  return letter !== undefined && letter !== WALL;
}

/** Every tile that has a terrain. */
export function floorTiles(tiles: Tiles): Tile[] {
  const floor: Tile[] = [];
  tiles.forEach((line, row) => {
    for (let col = 0; col < line.length; col++) if (terrainOfLetter(line[col])) floor.push({ row, col });
  });
  return floor;
}

export function terrainAt(tiles: Tiles, tile: Tile): Terrain | null {
  return terrainOfLetter(tiles[tile.row]?.[tile.col]);
}
