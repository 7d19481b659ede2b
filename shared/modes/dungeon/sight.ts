import { distance, type Place } from "../../rules/grid.ts";
import { findById, type Unit, type World } from "../../rules/world.ts";

/** In steps, in a dark room. */
export const SIGHT = { bare: 2, withTorch: 5 } as const;

/** A world or a view. */
interface Scene {
  rooms: readonly { id: number; dark?: boolean }[];
  units: readonly Pick<Unit, "class" | "torch" | "room" | "row" | "col">[];
}

/** Whether any hero, standing or fallen, sees a place now. The party shares its sight. */
export function isLit(scene: Scene, place: Place): boolean {
  const dark = findById(scene.rooms, place.room)?.dark;
  return scene.units.some(
    (unit) =>
      unit.class &&
      unit.room === place.room &&
      (!dark || distance(unit, place) <= (unit.torch ? SIGHT.withTorch : SIGHT.bare)),
  );
}

/** Only monsters can be out of sight. */
export function isInSight(world: World, unit: Unit): boolean {
  return !unit.monster || isLit(world, unit);
}
