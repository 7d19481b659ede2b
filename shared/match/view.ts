import { ALL_TABLES, MATCH_VIEW_FIELDS, TABLE_NAMES, UNIT_VIEW_FIELDS } from "../modes/declarations.ts";
import { areSameRows } from "../protocol/diff.ts";
import { comparerOf, copierOf } from "../protocol/unrolled.ts";
import { sideView } from "../rules/sightings.ts";
import { teamScores } from "../rules/teams.ts";
import type { MatchView, UnitView, View } from "../rules/view.ts";
import type { Unit, World } from "../rules/world.ts";
import { projectionOf } from "./projection.ts";
import { REFEREES } from "./referees.ts";

const UNIT = projectionOf<Unit, UnitView>(UNIT_VIEW_FIELDS);
const MATCH = projectionOf<World, MatchView>(MATCH_VIEW_FIELDS);

const TABLES = Object.entries(ALL_TABLES).map(([name, { isStored, isShared }]) => ({ name, isStored, isShared }));
/** A world's `teams` hold only a part of their points. */
const COPIED_TABLES = TABLES.filter(({ name, isStored }) => isStored && name !== "teams");
const REFEREES_TABLES = TABLES.filter(({ isStored }) => !isStored).map(({ name }) => name);

const copyView = copierOf(["tick", "match", ...TABLE_NAMES]);
const compareTables = comparerOf(
  COPIED_TABLES.map(({ name }) => name),
  areSameRows,
);

const NONE: never[] = [];
const EMPTY_VIEW = copyView({ tick: 0, match: null, ...Object.fromEntries(TABLE_NAMES.map((name) => [name, NONE])) });

/** The whole view, or what a team may know of it. `SPECTATORS` know what every side knows. */
export function viewOf(world: World, team?: number): View {
  const whole = nextView(EMPTY_VIEW as unknown as View, world);
  return team === undefined ? whole : sideView(whole, team);
}

/** `viewOf(world)`, sharing each row and each table that is as it was `before`. A diff passes over those at a glance. */
export function nextView(before: View, world: World): View {
  const view = copyView(before);
  for (const { index, is } of compareTables(before, world)) {
    const { name, isShared } = COPIED_TABLES[index] as (typeof TABLES)[number];
    view[name] = isShared ? is : (is as unknown[]).slice();
  }
  const visible = REFEREES[world.mode].visible(world);
  for (const name of REFEREES_TABLES) view[name] = visible[name as keyof typeof visible] ?? NONE;
  view.tick = world.tick;
  if (!before.match || !MATCH.isRowOf(before.match, world)) view.match = MATCH.rowOf(world);
  view.units = visible.units.map((unit, index) => {
    const old = index < before.units.length ? before.units[index] : undefined;
    return old && UNIT.isRowOf(old, unit) ? old : UNIT.rowOf(unit);
  });
  view.teams = teamScores(world);
  return view as unknown as View;
}
