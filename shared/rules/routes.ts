import { DOOR } from "../content/terrain.ts";
import { doorway } from "./doors.ts";
import { type Direction, distance, neighbour, type Tile } from "./grid.ts";
import { findRoute } from "./path.ts";
import { isAlive, tilesOf, type Unit, type World } from "./world.ts";

/** The route goes round known traps, where there is a way round. */
export function walkTo(world: World, unit: Unit, goal: Tile): void {
  if (!isAlive(unit)) return;
  unit.heading = null;
  const tiles = tilesOf(world, unit);
  const traps = world.dungeon ? world.items.filter(({ kind, room }) => kind === "trap" && room === unit.room) : [];
  const isTrap = (tile: Tile): boolean => traps.some((trap) => distance(trap, tile) === 0);
  const safeRoute = traps.length > 0 ? findRoute(tiles, unit, goal, isTrap) : null;
  unit.route = safeRoute ?? findRoute(tiles, unit, goal) ?? [];
}

export function walkToDoor(world: World, unit: Unit, side: Direction): void {
  const tiles = tilesOf(world, unit);
  const door = doorway(tiles, side);
  if (tiles[door.row]?.[door.col] === DOOR) walkTo(world, unit, door);
}

/** A route takes unseen tiles for floor, lest it give them away. So it is found again when more comes to light. */
export function reroute(world: World, room: number): void {
  for (const unit of world.units) {
    if (unit.room === room && unit.route.length > 1) walkTo(world, unit, unit.route.reduce<Tile>(neighbour, unit));
  }
}
