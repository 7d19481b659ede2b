import type { Direction } from "../../../shared/rules/grid.ts";

const DEAD_ZONE = 0.2;
/** How much further the thumb must lean along the other axis to turn, so that a diagonal does not flicker. */
const TURN_MARGIN = 1.25;

/** The direction that a thumb means. `x` and `y` are from the pad's centre, with its rim at 1. */
export function thumbDirection(x: number, y: number, held: Direction | null): Direction | null {
  if (Math.hypot(x, y) < DEAD_ZONE) return null;
  const across = Math.abs(x) * (held === "E" || held === "W" ? TURN_MARGIN : 1);
  const down = Math.abs(y) * (held === "N" || held === "S" ? TURN_MARGIN : 1);
  if (across > down) return x > 0 ? "E" : "W";
  return y > 0 ? "S" : "N";
}
