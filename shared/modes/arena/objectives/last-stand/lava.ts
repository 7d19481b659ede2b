// Where the lava is. The page uses this file too, so it imports little.

import type { Tile } from "../../../../rules/grid.ts";
import type { Round } from "./fields.ts";

export function isLava({ top, bottom, left, right }: Round, { row, col }: Tile): boolean {
  return row < top || row > bottom || col < left || col > right;
}

/** Whether a tile is lava once that has moved on. */
export function willBeLava({ nextTop, nextBottom, nextLeft, nextRight }: Round, { row, col }: Tile): boolean {
  return row < nextTop || row > nextBottom || col < nextLeft || col > nextRight;
}
