import type { Tile } from "../../../shared/rules/grid.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import type { StageIcon } from "../art/icon-sources.ts";
import { CREAM, GOLD } from "../art/palette.ts";
import { at, centreOf, gap, inked, TILE } from "./brush.ts";
import type { Painters, StageFrame } from "./layers.ts";

/** The pointer is hidden when its goal is nearer than this. */
const SHOWN_FROM = 3 * TILE;
/** Wide enough to pass round the hero's name. */
const ORBIT = 2.15 * TILE;

/** For a layer to call: an arrow that circles your hero, and points to the nearest of some goals. */
export function drawPointer(
  { brush, sprites }: Painters,
  { you }: StageFrame,
  goals: readonly Tile[],
  icon: StageIcon,
): void {
  if (!you || !isAlive(you.unit)) return;
  const from = you.point;
  const [goal] = goals.map(centreOf).sort((a, b) => gap(from, a) - gap(from, b));
  if (!goal || gap(from, goal) < SHOWN_FROM) return;
  const angle = Math.atan2(goal.y - from.y, goal.x - from.x);
  at(brush, { x: from.x + ORBIT * Math.cos(angle), y: from.y + ORBIT * Math.sin(angle) }, () => {
    brush.rotate(angle);
    inked(brush, GOLD, "M29 0L10 13a16.5 16.5 0 1 1 0-26z", 5);
    brush.rotate(-angle);
    sprites.icon(brush, icon, 24, CREAM);
  });
}
