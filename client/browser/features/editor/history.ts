import type { Tiles } from "../../../../shared/rules/grid.ts";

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
