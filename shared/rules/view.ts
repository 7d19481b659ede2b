// The types of the view follow from fields.ts. modes/declarations.ts adds what the modes and the objectives declare.

import type { TABLES, UNIT_FIELDS, UNIT_VIEW, WORLD_FIELDS } from "./fields.ts";
import type { Row, Shown, ShownTables } from "./kinds.ts";

/** A name that ends in `At` or `Until` holds the first tick at which the wait is over. */
export interface UnitView extends Shown<typeof UNIT_FIELDS>, Shown<typeof UNIT_VIEW> {}

export interface RoomView extends Row<typeof TABLES.rooms> {}

export interface MatchView extends Shown<typeof WORLD_FIELDS> {}

/** The lists of a view, each in the order of its ids. */
export interface Tables extends ShownTables<typeof TABLES> {
  units: UnitView[];
  rooms: RoomView[];
}

/** What players and spectators may know of a match. A view is never changed: each tick makes a new one. */
export interface View extends Tables {
  tick: number;
  match: MatchView;
}

/** Three thirds of a point must make a whole one, whatever floats say. */
export function shownPoints({ points }: { points: number }): number {
  return Math.floor(points + 1e-6);
}
