import { distance, isWalkable, type Tile, type Tiles, terrainAt, visitRing } from "../../../shared/rules/grid.ts";

/** A click further than this from any floor is a miss. */
const SEARCH_STEPS = 3;

/** Where a click on a tile leads: there, or for rock to the floor beside it, on the walker's side. */
export function destinationOf(tiles: Tiles, clicked: Tile, walker: Tile = clicked): Tile | null {
  if (isWalkable(tiles, clicked)) return clicked;
  const floor: Tile[] = [];
  for (let steps = 1; steps <= SEARCH_STEPS && floor.length === 0; steps++) {
    visitRing(clicked, steps, (row, col) => {
      if (terrainAt(tiles, { row, col })) floor.push({ row, col });
      return false;
    });
  }
  return floor.sort((a, b) => distance(a, walker) - distance(b, walker))[0] ?? null;
}
