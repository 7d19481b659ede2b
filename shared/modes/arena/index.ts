import type { UnitView, View } from "../../rules/view.ts";
import { isAlive } from "../../rules/world.ts";
import type { Mode } from "../mode.ts";
import type { Standing } from "../standings.ts";
import { ARENA_RULES } from "./rules.ts";

export const ARENA: Mode = {
  rules: ARENA_RULES,
  defaults: { tickRate: 10, durationTicks: 3000, seats: 12, bots: 4 },
  maxSeats: 200,
  takes: ["map", "teams", "objective", "modifiers", "handicaps"],
  lastOneStanding: true,
  isRated: true,
  rank: (a, b) =>
    byFlag(b.outlived, a.outlived) ||
    (b.wins ?? 0) - (a.wins ?? 0) ||
    b.points - a.points ||
    byFlag(a.left, b.left) ||
    a.deaths - b.deaths,
  score: (hero) => hero.points,
  winners: (leaders, all) => (leaders.some((hero) => hasEarnedWin(hero, all)) ? [...leaders] : []),
  details: (hero, view) => (isOfLastSide(hero, view) ? { outlived: true } : {}),
};

function byFlag(a = false, b = false): number {
  return Number(a) - Number(b);
}

/** With no points at all, to have died less often is no win. A team that is ahead has some, whoever earned them. */
function hasEarnedWin({ outlived, wins = 0, points, team }: Standing, all: readonly Standing[]): boolean {
  return outlived || wins + points > 0 || (team !== undefined && all.some((other) => other.team !== team));
}

function isOfLastSide({ team }: UnitView, { match, units }: View): boolean {
  if (match.rules.settings.respawn) return false;
  const stands = (unit: UnitView): boolean => unit.class !== null && isAlive(unit);
  return !units.some((unit) => stands(unit) && unit.team !== team) && units.some(stands);
}
