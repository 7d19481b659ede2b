import type { Terrain } from "../content/terrain.ts";
import { type Place, placeKey, terrainAt } from "./grid.ts";
import type { Tick } from "./tick.ts";
import { findById, type Patch, putById, type Room, tilesOf } from "./world.ts";

/** A world or a view. */
export interface Ground {
  rooms: readonly Room[];
  patches: readonly Patch[];
}

/** The terrain that counts at a place now: what a skill has left there, or else the map's. */
export function groundAt(ground: Ground, place: Place): Terrain | null {
  const patch = findById(ground.patches, placeKey(place.room, place.row, place.col));
  return patch?.terrain ?? terrainAt(tilesOf(ground, place), place);
}

export function changeGround({ world, now }: Tick, { room, row, col }: Place, terrain: Terrain, ticks: number): void {
  if (terrainAt(tilesOf(world, { room, row, col }), { row, col }) === terrain) return;
  putById(world.patches, { id: placeKey(room, row, col), room, row, col, terrain, endsAt: now + ticks });
}

export function restoreGround({ world, now }: Tick): void {
  if (world.patches.length > 0) world.patches = world.patches.filter((patch) => now < patch.endsAt);
}
