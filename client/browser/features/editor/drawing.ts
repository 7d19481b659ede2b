import { TERRAIN_LETTERS, TERRAINS, WALL } from "../../../../shared/content/terrain.ts";
import { DIRECTIONS, neighbour, placeKey, type Tile, type Tiles } from "../../../../shared/rules/grid.ts";
import { THICKET } from "../../../../shared/rules/thicket-map.ts";
import { titled } from "../../lib/built-in.ts";
import { t } from "../../lib/i18n.ts";

// What the editor's tools do to a map, and the undoing of it. Nothing here changes the rows that it is given.

export const SYMMETRIES = ["off", "mirror", "turn", "fourfold"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export interface Pen {
  letter: string;
  tool: "brush" | "fill";
  symmetry: Symmetry;
}

export function sizeOf(tiles: Tiles): { rows: number; cols: number } {
  return { rows: tiles.length, cols: tiles[0]?.length ?? 0 };
}

/** The map after the pen has moved from one tile to another. Whatever falls off the map is left out. */
export function drawn(tiles: Tiles, { letter, tool, symmetry }: Pen, from: Tile, to: Tile): Tiles {
  const touched = (tool === "fill" ? [to] : lineBetween(from, to))
    .filter((tile) => letterAt(tiles, tile))
    .flatMap((tile) => imagesOf(tiles, tile, symmetry))
    .flatMap((tile) => (tool === "fill" ? patchAt(tiles, tile) : tile));
  const letters = tiles.map((line) => [...line]);
  for (const { row, col } of touched) (letters[row] as string[])[col] = letter;
  return letters.map((line) => line.join(""));
}

/** The map cut or grown at its right and bottom. New tiles repeat the edge, so growing cuts no ground off. */
export function resized(tiles: Tiles, { rows, cols }: { rows: number; cols: number }): Tiles {
  return Array.from({ length: rows }, (_, row) => {
    const line = tiles[row] ?? tiles.at(-1) ?? "";
    return line.slice(0, cols).padEnd(cols, line.at(-1));
  });
}

/** The tiles in which two maps of one size differ. */
export function changedTiles(before: Tiles, after: Tiles): Tile[] {
  return after.flatMap((line, row) =>
    line === before[row] ? [] : [...line].flatMap((letter, col) => (letter === before[row]?.[col] ? [] : { row, col })),
  );
}

export function letterAt(tiles: Tiles, { row, col }: Tile): string | undefined {
  return tiles[row]?.[col];
}

/** A tile and its twins. */
export function imagesOf(tiles: Tiles, tile: Tile, symmetry: Symmetry): Tile[] {
  const { rows, cols } = sizeOf(tiles);
  const turned = { row: rows - 1 - tile.row, col: cols - 1 - tile.col };
  const mirrored = { ...tile, col: turned.col };
  const twins = {
    off: [],
    mirror: [mirrored],
    turn: [turned],
    fourfold: [mirrored, turned, { ...tile, row: turned.row }],
  };
  return [tile, ...twins[symmetry]];
}

/** Each tile shares a side with the last, so that a hero can walk a line of ground from end to end. */
function lineBetween(from: Tile, to: Tile): Tile[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const steps = Math.abs(down) + Math.abs(across);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const rows = Math.round((step * Math.abs(down)) / (steps || 1));
    return { row: from.row + Math.sign(down) * rows, col: from.col + Math.sign(across) * (step - rows) };
  });
}

/** A tile and all of its kind that are joined to it. */
function patchAt(tiles: Tiles, first: Tile): Tile[] {
  const patch = new Map([[placeKey(0, first.row, first.col), first]]);
  for (const tile of patch.values()) {
    for (const next of DIRECTIONS.map((dir) => neighbour(tile, dir))) {
      if (letterAt(tiles, next) === letterAt(tiles, first)) patch.set(placeKey(0, next.row, next.col), next);
    }
  }
  return [...patch.values()];
}

const MAX_UNDO = 200;

export interface History {
  past: readonly Tiles[];
  tiles: Tiles;
  future: readonly Tiles[];
}

/** One more step, unless nothing has changed. */
export function edited(history: History, tiles: Tiles): History {
  if (tiles.join() === history.tiles.join()) return history;
  return { past: [...history.past, history.tiles].slice(-MAX_UNDO), tiles, future: [] };
}

export function undone(history: History): History {
  const { past, tiles, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), tiles: last, future: [tiles, ...future] } : history;
}

export function redone(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.tiles], tiles: next, future } : history;
}

/** What can be painted, by its letter in a map file. The keys 1 to 6 choose them in this order. */
export const PAINTS: Readonly<Record<string, () => string>> = {
  ...Object.fromEntries(TERRAINS.map((terrain) => [TERRAIN_LETTERS[terrain], () => titled(terrain)])),
  [WALL]: () => t("Rock"),
  [THICKET]: () => t("Thicket"),
};
