import { upgradeWorld } from "../formats/upgrades.ts";
import { teamScores } from "../rules/teams.ts";
import { type UnitView, unitView, type View } from "../rules/view.ts";
import type { Unit, World } from "../rules/world.ts";
import { REFEREES } from "./referees.ts";

/** One list for every view, which a diff can pass over at a glance. */
const NONE: never[] = [];

export function viewOf(world: World): View {
  upgradeWorld(world);
  return viewOfUnits(world, unitView);
}

export function viewOfUnits(world: World, show: (unit: Unit, index: number) => UnitView): View {
  const visible = REFEREES[world.mode].visible(world);
  const { units, rooms, marks = NONE, leavers = NONE, keys = NONE, difficulty = null } = visible;
  return {
    tick: world.tick,
    match: { mode: world.mode, endsAt: world.endsAt, over: world.over, rules: world.rules, difficulty, keys },
    units: units.map(show),
    // The rules replace these rows and never change them, so views can share them with the world.
    items: world.items.slice(),
    shrines: world.shrines.slice(),
    rooms,
    casts: world.casts.slice(),
    patches: world.patches.slice(),
    teams: teamScores(world),
    marks,
    leavers,
  };
}
