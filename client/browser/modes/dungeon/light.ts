import { DOOR } from "../../../../shared/content/terrain.ts";
import { doorway } from "../../../../shared/rules/doors.ts";
import { DIRECTIONS } from "../../../../shared/rules/grid.ts";
import { isLit } from "../../../../shared/rules/sight.ts";
import type { RoomView, View } from "../../../../shared/rules/view.ts";
import { CREAM, DISPLAY_FONT, SKY } from "../../art/palette.ts";
import { at, type Brush, centreOf, fill, lettering, oval, TILE } from "../../stage/brush.ts";

/** Lamplight spills from every unlocked door that has been seen, and daylight from the one that leads out. */
export function drawDoorLight(brush: Brush, { tiles, exits, locks }: RoomView): void {
  for (const side of DIRECTIONS) {
    const door = doorway(tiles, side);
    if (tiles[door.row]?.[door.col] !== DOOR || locks[side]) continue;
    const leadsOut = exits[side] === "exit";
    const light = leadsOut ? SKY : "#ffb347";
    at(brush, centreOf(door), () => {
      drawGlow(brush, light, 1.7 * TILE);
      fill(brush, light, "M-17 32V-3a17 17 0 0 1 34 0v35z");
      fill(brush, CREAM, "M-10 32V2a10 10 0 0 1 20 0v30z");
      if (leadsOut) at(brush, { x: 0, y: -38 }, () => lettering(brush, "Way out", `22px ${DISPLAY_FONT}`, SKY, 6));
    });
  }
}

/** Light that spreads from just below the origin. */
export function drawGlow(brush: Brush, light: string, radius: number): void {
  const glow = brush.createRadialGradient(0, 10, 0, 0, 10, radius);
  glow.addColorStop(0, `${light}70`);
  glow.addColorStop(1, `${light}00`);
  fill(brush, glow, oval(0, 10, radius));
}

/** Shadows gather toward a room's walls, and over what is remembered of a dark room but is not lit now. */
export function drawGloom(brush: Brush, view: View, { id: room, tiles, dark }: RoomView): void {
  const size = { width: (tiles[0]?.length ?? 0) * TILE, height: tiles.length * TILE };
  const middle = [size.width / 2, size.height / 2] as const;
  const shadows = brush.createRadialGradient(...middle, TILE, ...middle, Math.hypot(...middle));
  shadows.addColorStop(0, "#3a1f5a10");
  shadows.addColorStop(0.55, "#2a164a38");
  shadows.addColorStop(1, "#150c2890");
  brush.fillStyle = shadows;
  brush.fillRect(0, 0, size.width, size.height);
  if (!dark) return;
  const gloom = new Path2D();
  tiles.forEach((letters, row) => {
    for (let col = 0; col < letters.length; col++) {
      if (!isLit(view, { room, row, col })) gloom.rect(col * TILE, row * TILE, TILE, TILE);
    }
  });
  fill(brush, "#120c1da6", gloom);
}
