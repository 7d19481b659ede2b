// The ground as it is now. ground-changes.ts has what changes it.

import type { Terrain } from "../content/terrain.ts";
import { keyOf, type Place, terrainAt } from "./grid.ts";
import { findById, type Hazard, type Patch, type Rooms, tilesOf } from "./world.ts";

/** A world or a view. */
export interface Ground extends Rooms {
  patches: readonly Patch[];
  hazards?: readonly Hazard[];
}

/** The terrain that counts at a place now: what a skill has left there, or else the map's. Rock has none. */
export function groundAt(ground: Ground, place: Place): Terrain | null {
  const terrain = terrainAt(tilesOf(ground, place), place);
  return terrain && (findById(ground.patches, keyOf(place))?.terrain ?? terrain);
}

/** The hazard at a place, unless it is that team's own. */
export function hazardAt({ hazards }: Ground, place: Place, team: number): Hazard | undefined {
  const hazard = hazards?.length ? findById(hazards, keyOf(place)) : undefined;
  return hazard?.team === team ? undefined : hazard;
}
