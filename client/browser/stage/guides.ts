import { isShrineOpen } from "../../../shared/modes/arena/shrines.ts";
import type { View } from "../../../shared/rules/view.ts";
import { isAlive, type Shrine } from "../../../shared/rules/world.ts";
import { BLOOD, CREAM, GOLD, INK, SKY } from "../art/palette.ts";
import { at, type Brush, box, centreOf, inked, oval, type Point, pathOf, stroke, TILE } from "./brush.ts";
import { type Camera, toScreen } from "./camera.ts";
import type { Area } from "./frames.ts";
import type { Ground } from "./ground.ts";
import type { Sprites } from "./sprites.ts";
import type { Pose } from "./units.ts";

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

/** Drawn at the top right of `area`. It turns faint over a hero, and gives way altogether to yours. */
export function drawMinimap(
  brush: Brush,
  area: Area,
  camera: Camera,
  { overview }: Ground,
  poses: readonly Pose[],
  { shrines, tick }: View,
): void {
  const tilePx = Math.min(area.width / overview.width, area.height / overview.height);
  const width = overview.width * tilePx;
  const height = overview.height * tilePx;
  const frame = box(0, 0, width, height, 5);
  const corner = { x: area.x + area.width - width, y: area.y };
  const covered = poses.filter(({ unit, point }) => {
    const { x, y } = toScreen(camera, point);
    const isLevel = y > corner.y && y < corner.y + height + camera.tilePx;
    return isAlive(unit) && isLevel && Math.abs(x - corner.x - width / 2) < (width + camera.tilePx) / 2;
  });
  if (covered.some(({ side }) => side === "you")) return;
  at(brush, corner, () => {
    if (covered.length > 0) brush.globalAlpha = 0.3;
    stroke(brush, INK, 8, frame);
    brush.clip(pathOf(frame));
    brush.imageSmoothingEnabled = false;
    brush.drawImage(overview, 0, 0, width, height);
    const shrink = tilePx / camera.tilePx;
    const shot = box(-camera.left * shrink, -camera.top * shrink, camera.width * shrink, camera.height * shrink);
    stroke(brush, "#fff6dfb0", 1, shot);
    for (const shrine of shrines) {
      const square = box((shrine.col - 1) * tilePx, (shrine.row - 1) * tilePx, 3 * tilePx, 3 * tilePx, 2);
      if (isShrineOpen(shrine, tick)) inked(brush, GOLD, square, 2);
      else stroke(brush, CREAM, 1.5, square);
    }
    for (const { unit, point, side, team } of poses) {
      if (!isAlive(unit)) continue;
      const colour = side === "you" ? CREAM : (team?.colour ?? (side === "friend" ? SKY : BLOOD));
      at(brush, { x: (point.x / TILE) * tilePx, y: (point.y / TILE) * tilePx }, () => {
        const scale = side === "you" ? 0.42 : 0.3;
        brush.scale(scale, scale);
        inked(brush, colour, team?.shape ?? oval(0, 0, 8), 8);
      });
    }
  });
}
