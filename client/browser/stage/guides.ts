import type { Shrine } from "../../../shared/rules/world.ts";
import { CREAM, GOLD } from "../art/palette.ts";
import { at, type Brush, centreOf, inked, type Point, TILE } from "./brush.ts";
import type { Sprites } from "./sprites.ts";

/** The pointer is hidden when the shrine is nearer than this. */
const POINTER_FROM = 3 * TILE;
/** Wide enough to pass round the hero's name. */
const POINTER_ORBIT = 2.15 * TILE;

/** An arrow that circles a hero and points to the nearest shrine, an announced one before one that is closing. */
export function drawPointer(brush: Brush, sprites: Sprites, from: Point, shrines: readonly Shrine[]): void {
  const newest = Math.max(...shrines.map(({ opensAt }) => opensAt));
  const [way] = shrines
    .filter(({ opensAt }) => opensAt === newest)
    .map((shrine) => ({ x: centreOf(shrine).x - from.x, y: centreOf(shrine).y - from.y }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  if (!way || Math.hypot(way.x, way.y) < POINTER_FROM) return;
  const angle = Math.atan2(way.y, way.x);
  const orbit = { x: POINTER_ORBIT * Math.cos(angle), y: POINTER_ORBIT * Math.sin(angle) };
  at(brush, { x: from.x + orbit.x, y: from.y + orbit.y }, () => {
    brush.rotate(angle);
    inked(brush, GOLD, "M29 0L10 13a16.5 16.5 0 1 1 0-26z", 5);
    brush.rotate(-angle);
    sprites.icon(brush, "shrine", 24, CREAM);
  });
}
