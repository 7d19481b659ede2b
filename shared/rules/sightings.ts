// What each side may know. The whole view has every hero's true place, and its `sightings` say where each side last saw
// each hidden hero. A side's view follows from those alone, so the server, the bots and a replay all work it out here.

import { UNIT_FIELDS } from "./fields.ts";
import { defaultsOf } from "./kinds.ts";
import { PARTY, SPECTATORS, sideOf, sightingId } from "./sighting-ids.ts";
import type { UnitView, View } from "./view.ts";
import { findById, putById, type Sighting, type Signal } from "./world.ts";

export { PARTY, SPECTATORS, sideOf };

/** What a team may know of a whole view. It shares every row that it does not change, and is `whole` if nothing is secret. */
export function sideView(whole: View, team: number): View {
  const { sightings } = whole;
  const signals = signalsOf(whole, team);
  if (sightings.length === 0) return signals === whole.signals ? whole : { ...whole, signals };
  const units = whole.units.map((unit) => {
    if (!unit.hidden || (unit.team === team && team !== SPECTATORS)) return unit;
    const sighting =
      findById(sightings, sightingId(unit.id, team)) ?? findById(sightings, sightingId(unit.id, SPECTATORS));
    return asSeen(unit, sighting as Sighting);
  });
  return { ...whole, units, sightings: [], signals };
}

/** A side sees only its own signals. */
export function signalsOf({ signals }: View, side: number): Signal[] {
  const isOwn = (signal: Signal): boolean => sideOf(signal) === side;
  return signals.every(isOwn) ? signals : signals.filter(isOwn);
}

/** What an enemy is shown of the fields that would betray a hidden hero's steps. */
const MASK = {
  ...defaultsOf(Object.fromEntries(Object.entries(UNIT_FIELDS).filter(([, { seenBy }]) => seenBy === "side"))),
  nextSteps: "",
};

function asSeen(unit: UnitView, { row, col, inSight }: Sighting): UnitView {
  // One spread for both cases: each gives its rows another shape in V8, and the encoder is slow on many shapes.
  return Object.assign({ ...unit }, inSight ? { hidden: false } : { ...MASK, row, col });
}

/**
 * The teams that know more than the spectators, each with the rows of `units` in which its view differs from theirs.
 * One that knows only of its own signals has no rows. With 200 sides this costs far less than a `sideView` for each.
 */
export function ownRows({ units, sightings, signals }: View): Map<number, UnitView[]> {
  const rowsByTeam = new Map<number, UnitView[]>(signals.map((signal) => [sideOf(signal), []]));
  const add = (team: number, row: UnitView): void => {
    const rows = rowsByTeam.get(team);
    if (rows) rows.push(row);
    else rowsByTeam.set(team, [row]);
  };
  for (const sighting of sightings) {
    const unit = findById(units, sighting.unit) as UnitView;
    // Every hidden hero has one sighting for the spectators, so that is the moment to give its own side the true row.
    if (sighting.team === SPECTATORS) add(unit.team, unit);
    else add(sighting.team, asSeen(unit, sighting));
  }
  return rowsByTeam;
}

/** A side's units, from the spectators' view and that side's `ownRows`. */
export function withRows(spectators: View, rows: readonly UnitView[]): UnitView[] {
  const units = spectators.units.slice();
  for (const row of rows) putById(units, row);
  return units;
}
