// What a viewer may see of the heroes in thickets. A view keeps the row of a hidden enemy, at the place where it was
// last seen, so whatever draws, follows or aims at units must leave those rows out.

import type { GameEvent } from "../../../shared/rules/events.ts";
import { distance, type Tiles } from "../../../shared/rules/grid.ts";
import { isThicket, THICKET } from "../../../shared/rules/thicket-map.ts";
import type { RoomView, UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import type { Scene } from "./feed.ts";

/** A team's view, the spectators', or the whole view of a replay. */
export type OneView = number | "everybody";
/** Whose view is shown. A shared screen shows those of several teams at once. */
export type SeenBy = OneView | readonly number[];

export function isUnseen(unit: UnitView, seenBy: SeenBy): boolean {
  if (!unit.hidden || seenBy === "everybody") return false;
  return typeof seenBy === "number" ? seenBy !== unit.team : !seenBy.includes(unit.team);
}

export function withoutUnseen(view: View, seenBy: SeenBy): View {
  const units = view.units.filter((unit) => !isUnseen(unit, seenBy));
  return units.length === view.units.length ? view : { ...view, units };
}

/** A hero who respawns in a thicket has its event, which must not be drawn at the place where it fell. */
export function seenEvents({ view, events }: Scene, seenBy: SeenBy): GameEvent[] {
  return events.filter((event) => {
    const unit = "unit" in event && findById(view.units, event.unit);
    return !unit || !isUnseen(unit, seenBy);
  });
}

/** A hero in a thicket is spotted while an enemy is near enough to see in, or while its own deeds reveal it. */
export function coverOf(view: View, hero: UnitView, seenBy: SeenBy): "hidden" | "spotted" | null {
  if (isUnseen(hero, seenBy)) return "hidden";
  if (view.match.over || !isThicket(view, hero)) return null;
  const steps = view.match.rules.settings.thickets?.sightSteps ?? 0;
  const seesIn = (other: UnitView): boolean =>
    other.class !== null && other.team !== hero.team && isAlive(other) && distance(other, hero) <= steps;
  return hero.hidden && !withoutUnseen(view, seenBy).units.some(seesIn) ? "hidden" : "spotted";
}

/** A room as a map file would have it, with a letter for its thickets. */
export function mapRowsOf({ thickets }: Pick<View, "thickets">, { id, tiles }: RoomView): Tiles {
  if (thickets.length === 0) return tiles;
  const letters = tiles.map((line) => [...line]);
  for (const { room, row, col } of thickets) if (room === id) letters[row]?.splice(col, 1, THICKET);
  return letters.map((line) => line.join(""));
}
