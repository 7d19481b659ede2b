import { type Direction, distance, type Tile } from "./grid.ts";
import { findLeg, LEG_STEPS } from "./path.ts";
import { isAlive, tilesOf, type Unit, type World } from "./world.ts";

/** The route goes round the hazards, where there is a way round. */
export function walkTo(world: World, unit: Unit, goal: Tile, hazards: readonly Tile[] = []): void {
  if (!isAlive(unit)) return;
  unit.heading = null;
  const tiles = tilesOf(world, unit);
  const isHazard = (tile: Tile): boolean => hazards.some((hazard) => distance(hazard, tile) === 0);
  const safeRoute = hazards.length > 0 ? findLeg(tiles, unit, goal, isHazard) : null;
  unit.route = safeRoute ?? findLeg(tiles, unit, goal) ?? [];
  unit.goal = unit.route.length > 0 && distance(unit, goal) > LEG_STEPS ? { row: goal.row, col: goal.col } : null;
}

/** A press orders one step at once, so a key released before the hero could move still takes that step. */
export function hold(unit: Unit, dir: Direction | null): void {
  unit.heading = dir;
  unit.goal = null;
  unit.route = dir && isAlive(unit) ? [dir] : unit.route.slice(0, 1);
}
