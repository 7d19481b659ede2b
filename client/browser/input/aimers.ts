import { isForFriends, isInRange, type Stance } from "../../../shared/rules/aim.ts";
import { distance, type Tile } from "../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { isAlive } from "../../../shared/rules/world.ts";

/** Your hero and its skill, from the tile on which the hero is shown. */
export interface AimContext {
  view: View;
  me: UnitView;
  stance: Stance;
}

/** One way to choose the tile to aim at. It is asked again whenever anybody moves. */
export type Aimer = (context: AimContext) => Tile | null;

/** The nearest enemy, and of several the one with the least HP. A skill that does nothing to enemies goes on the hero. */
export function quickAim({ view, me, stance }: AimContext): Tile | null {
  const { from } = stance;
  if (isForFriends(stance.skill)) return from;
  const [nearest] = view.units
    .filter((unit) => unit.team !== me.team && !unit.hidden && unit.room === from.room && isAlive(unit))
    .filter((unit) => view.tick >= unit.shieldedUntil && isInRange(stance, unit))
    .sort((a, b) => distance(from, a) - distance(from, b) || a.hp - b.hp);
  return nearest ?? null;
}

/** Aims the way that a thumb is dragged. A drag of length 1 or more is the skill's whole reach. */
export function dragged(x: number, y: number): Aimer {
  return ({ stance: { from, reach, shape } }) => {
    // A line always goes its whole length, and a far target gives it the finest choice of angles.
    const steps = shape === "line" ? reach : Math.ceil(Math.min(1, Math.hypot(x, y)) * reach);
    const across = Math.round((steps * Math.abs(x)) / (Math.abs(x) + Math.abs(y)));
    return { row: from.row + Math.sign(y) * (steps - across), col: from.col + Math.sign(x) * across };
  };
}
