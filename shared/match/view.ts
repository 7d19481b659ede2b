import { ALL_TABLES, MATCH_VIEW_FIELDS, TABLE_NAMES, UNIT_VIEW_FIELDS } from "../modes/declarations.ts";
import { sideView } from "../rules/sightings.ts";
import { teamScores } from "../rules/teams.ts";
import type { MatchView, UnitView, View } from "../rules/view.ts";
import type { Unit, World } from "../rules/world.ts";
import { projectionOf } from "./projection.ts";
import { REFEREES } from "./referees.ts";

export const { rowOf: unitView, changeOf: unitChange } = projectionOf<Unit, UnitView>(UNIT_VIEW_FIELDS);
const { rowOf: matchView } = projectionOf<World, MatchView>(MATCH_VIEW_FIELDS);

/** One list for every empty table, which a diff can pass over at a glance. */
const NONE: never[] = [];
const EMPTY_VIEW = Object.fromEntries([["tick", 0], ["match", null], ...TABLE_NAMES.map((name) => [name, NONE])]);
const STORED_TABLES = Object.entries(ALL_TABLES).flatMap(([name, { isStored, isShared }]) =>
  isStored ? { name, isShared } : [],
);

/** The whole view, or what a team may know of it. `SPECTATORS` know what every side knows. */
export function viewOf(world: World, team?: number): View {
  const whole = viewOfUnits(world, unitView);
  return team === undefined ? whole : sideView(whole, team);
}

export function viewOfUnits(world: World, show: (unit: Unit, index: number) => UnitView): View {
  const view = { ...EMPTY_VIEW };
  for (const { name, isShared } of STORED_TABLES) {
    const rows = world[name as keyof World] as unknown[];
    if (rows.length > 0) view[name] = isShared ? rows : rows.slice();
  }
  const visible = REFEREES[world.mode].visible(world);
  for (const name in visible) view[name] = visible[name as keyof typeof visible];
  view.tick = world.tick;
  view.match = matchView(world);
  view.units = visible.units.map(show);
  view.teams = teamScores(world);
  return view;
}
