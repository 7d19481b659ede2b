import type { Tile } from "../../../../../../shared/rules/grid.ts";
import { CREAM, GOLD, INK } from "../../../../art/palette.ts";
import { at, type Brush, box, centreOf, fill, inked, oval, star, stroke, TILE } from "../../../../stage/brush.ts";
import type { Sprites } from "../../../../stage/sprites.ts";

/** "diamond-trophy" from game-icons.net (CC BY 3.0). */
export const SHRINE_ICON = {
  name: "shrine",
  path: "m158.6 41l34.5 69.1L239.2 41zm114.2 0l46.1 69.1L353.4 41zM256 48.22L208.8 119h94.4zm-113.9.14L83.22 119h94.18zm227.8 0L334.6 119h94.2zM80.82 137L196.8 311H249l-63.4-174zm124.08 0L256 277.7L307.1 137zm121.5 0L263 311h52.2l116-174zM201 329v46h110v-46zm-67.8 64l-53.69 94H432.5l-53.7-94H183zm26.8 46h192v18H160z",
};

/** An open shrine is a ring of gold, or of grey while it does not pay you. One that is only announced is dashed. */
export function drawShrine(brush: Brush, sprites: Sprites, tile: Tile, isOpen: boolean, pays: boolean): void {
  const reach = 1.5 * TILE - 3;
  const floor = box(-reach, -reach, 2 * reach, 2 * reach, 22);
  at(brush, centreOf(tile), () => {
    if (!isOpen) {
      fill(brush, "#fff6df22", floor);
      brush.setLineDash([14, 16]);
      stroke(brush, INK, 9, floor);
      stroke(brush, CREAM, 5, floor);
      brush.globalAlpha = 0.7;
      sprites.icon(brush, SHRINE_ICON, 56, CREAM);
      return;
    }
    const glow = brush.createRadialGradient(0, 0, 10, 0, 0, 2.5 * TILE);
    glow.addColorStop(0, "#fff3b8b0");
    glow.addColorStop(0.55, "#ffcb4755");
    glow.addColorStop(1, "#ffcb4700");
    if (pays) fill(brush, glow, oval(0, 0, 2.5 * TILE));
    const colour = pays ? GOLD : "#a9a3ba";
    stroke(brush, INK, 10, floor);
    stroke(brush, colour, 6, floor);
    stroke(brush, "#fff6dfb0", 3, oval(0, 0, 68));
    stroke(brush, "#fff6df90", 2.5, star(8, 66, 42));
    sprites.icon(brush, SHRINE_ICON, 56, colour);
    for (const x of [-reach + 5, reach - 5]) for (const y of [-reach + 8, reach]) drawCrystal(brush, x, y, colour);
  });
}

function drawCrystal(brush: Brush, x: number, y: number, colour: string): void {
  at(brush, { x, y }, () => {
    inked(brush, "#a9a3ba", box(-11, -10, 22, 14, 4), 5);
    inked(brush, colour, "M0-42l10 16-10 15-10-15z", 5);
    fill(brush, CREAM, "M0-42v31l-10-15z");
  });
}
