import { earnersOf, isOnShrine, isShrineOpen } from "../../../shared/modes/arena/shrines.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import type { Shrine } from "../../../shared/rules/world.ts";
import { type Cast, findById, isAlive } from "../../../shared/rules/world.ts";

/** An event that takes HP. */
export type Blow = Extract<GameEvent, { damage: number }>;

export function blowsTo(unit: number, events: readonly GameEvent[]): Blow[] {
  return events.filter((event): event is Blow => {
    return "damage" in event && ("target" in event ? event.target : event.unit) === unit;
  });
}

/** Whether an enemy's cast will hit a hero who stays where it is. */
export function threatens(view: View, cast: Cast, hero: UnitView): boolean {
  if (cast.room !== hero.room || findById(view.units, cast.id)?.team === hero.team) return false;
  return cast.tiles.some(([row, col]) => row === hero.row && col === hero.col);
}

/** The open shrine on which a hero stands and earns nothing, because only others there have landed a hit. */
export function shrineDenying({ shrines, units, tick }: View, hero: UnitView): Shrine | undefined {
  if (!isAlive(hero) || tick < hero.shieldedUntil) return undefined;
  return shrines.find(
    (shrine) =>
      isShrineOpen(shrine, tick) && isOnShrine(shrine, hero) && !earnersOf(shrine, units, tick).includes(hero),
  );
}
