import { type Change, type Diff, diffViews } from "../protocol/diff.ts";
import type { GameEvent } from "../rules/events.ts";
import type { UnitView, View } from "../rules/view.ts";
import type { World } from "../rules/world.ts";
import { unitChange, unitView, viewOfUnits } from "./view.ts";

/**
 * `viewOf(world)` after a tick, and its `diffViews` from the view before, at a fraction of their cost. About two units
 * in three are unchanged in a tick: they keep their objects, and nothing is allocated for them.
 */
export function nextView(before: View, world: World, events: GameEvent[]): { view: View; diff: Diff } {
  const changes: Change<UnitView>[] = [];
  let stayed = 0;
  const view = viewOfUnits(world, (unit, index) => {
    const old = before.units[index];
    if (old?.id !== unit.id) return unitView(unit);
    stayed++;
    const change = unitChange(old, unit);
    if (!change) return old;
    changes.push(change);
    return unitView(unit);
  });
  const hasSameUnits = stayed === before.units.length && stayed === view.units.length;
  if (!hasSameUnits) return { view, diff: diffViews(before, view, events) };
  const diff = diffViews({ ...before, units: view.units }, view, events);
  diff.units = changes;
  return { view, diff };
}
