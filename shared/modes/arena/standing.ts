// How a match stands, for the objectives that help whoever is behind. The page uses this file too.

import type { Team, Unit } from "../../rules/world.ts";

/** A world, whose teams hold only the points of those who have left. For a view, pass its units and no teams. */
interface Sides {
  teams: readonly Team[];
  units: readonly Pick<Unit, "class" | "team" | "points">[];
}

/** The points of each side, by its team. */
function pointsBySide({ teams, units }: Sides): Map<number, number> {
  const points = new Map(teams.map((team) => [team.id, team.points]));
  for (const unit of units) if (unit.class) points.set(unit.team, (points.get(unit.team) ?? 0) + unit.points);
  return points;
}

/** The team of the side with the most points. There is none while two are level. */
export function leadingSide(sides: Sides): number | undefined {
  return soleBest(pointsBySide(sides));
}

/** The key with the highest value, unless another has as much. */
export function soleBest(values: ReadonlyMap<number, number>): number | undefined {
  const [first, second] = [...values].sort((a, b) => b[1] - a[1]);
  return first && first[1] !== second?.[1] ? first[0] : undefined;
}

/** What an objective's pay is multiplied by at a tick. A match too short for more has no final stretch. */
export function finalFactorAt(
  { finalTicks, finalFactor }: { finalTicks: number; finalFactor: number },
  tick: number,
  endsAt: number | null,
): number {
  return endsAt !== null && endsAt > finalTicks && tick > endsAt - finalTicks ? finalFactor : 1;
}
