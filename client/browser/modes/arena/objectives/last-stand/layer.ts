import type { Round } from "../../../../../../shared/modes/arena/objectives/last-stand/fields.ts";
import { isLava, willBeLava } from "../../../../../../shared/modes/arena/objectives/last-stand/lava.ts";
import { type Tile, terrainAt } from "../../../../../../shared/rules/grid.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { isAlive } from "../../../../../../shared/rules/world.ts";
import { CREAM, INK } from "../../../../art/palette.ts";
import { t } from "../../../../lib/i18n.ts";
import { at, type Brush, box, centreOf, clamp, fill, oval, scatter, stroke, TILE } from "../../../../stage/brush.ts";
import { tileUnder } from "../../../../stage/camera.ts";
import type { Layer } from "../../../../stage/layers.ts";
import { drawPointer } from "../../../../stage/pointer.ts";
import { square } from "../../../../stage/rect.ts";
import { drawNotice, pointBelow } from "../../notice.ts";

const LAVA = { body: "#f0501e", crust: "#b8281a", glow: "#ffc23c" };
/** The ground that goes next glows more and more for this long. */
const WARNING_TICKS = 50;
/** A few stamps serve for all the tiles. */
const PATTERNS = 6;
/** Smaller tiles are too many to stamp one by one, and too small for a pattern. */
const LEAST_PATTERNED_PX = 16;
const EXTENT = square(TILE / 2 + 1);

export const LAVA_LAYER: Layer = {
  ground: {
    dependsOn: ({ view }) => [view.rounds, heatOf(view)],
    draw({ brush, stamps }, { view, room, camera }) {
      const [round] = view.rounds;
      if (!round) return;
      if (camera.tilePx < LEAST_PATTERNED_PX) {
        drawFlat(brush, view, TILE);
        return;
      }
      const heat = heatOf(view);
      const [first, last] = [
        tileUnder(camera, { x: 0, y: 0 }),
        tileUnder(camera, { x: camera.width, y: camera.height }),
      ];
      for (let row = first.row; row <= last.row; row++) {
        for (let col = first.col; col <= last.col; col++) {
          const tile = { row, col };
          // Rock stays in sight, since the way out leads round it.
          if (!willBeLava(round, tile) || !terrainAt(room.tiles, tile)) continue;
          const [burns, pattern] = [isLava(round, tile), Math.floor(PATTERNS * scatter(tile))];
          // It cools between rounds, when it hurts nobody.
          brush.globalAlpha = burns ? (round.nextAt ? 0.5 : 1) : heat;
          stamps.press(`lava ${burns} ${pattern}`, centreOf(tile), EXTENT, (sheet) =>
            drawLava(sheet, tile, burns, pattern),
          );
        }
      }
      brush.globalAlpha = 1;
      if (isClosing(round)) drawSafeEdge(brush, nextSafeOf(round, TILE), 5);
    },
  },

  drawOver(painters, frame) {
    const [round] = frame.view.rounds;
    const yours = frame.you;
    if (!round || round.nextAt || !yours || !isAlive(yours.unit) || !willBeLava(round, yours.unit)) return;
    drawPointer(painters, frame, [round], "door");
    drawNotice(
      painters,
      frame,
      pointBelow(yours),
      isLava(round, yours.unit) ? t("Get out of the lava!") : t("Lava comes here"),
    );
  },

  drawOnMinimap: drawFlat,

  differs: (_before, { rounds }) => rounds.some(isClosing),
};

/** How brightly the ground glows where the lava comes next. */
function heatOf({ rounds: [round], tick }: View): number {
  return !round || round.nextAt ? 0 : clamp(1 - (round.closesAt - tick) / WARNING_TICKS, 0.55, 1);
}

/** Whether the lava has further to go in this round. */
export function isClosing(round: Round): boolean {
  const { top, bottom, left, right, nextAt } = round;
  return !nextAt && (willBeLava(round, { row: top, col: left }) || willBeLava(round, { row: bottom, col: right }));
}

type Box = [x: number, y: number, width: number, height: number];

function boxOf(top: number, bottom: number, left: number, right: number, side: number): Box {
  return [left * side, top * side, (right - left + 1) * side, (bottom - top + 1) * side];
}

function nextSafeOf({ nextTop, nextBottom, nextLeft, nextRight }: Round, side: number): Box {
  return boxOf(nextTop, nextBottom, nextLeft, nextRight, side);
}

function drawFlat(brush: Brush, { rounds: [round], rooms }: View, side: number): void {
  if (!round) return;
  const tiles = rooms[0]?.tiles ?? [];
  brush.beginPath();
  brush.rect(0, 0, (tiles[0]?.length ?? 0) * side, tiles.length * side);
  brush.rect(...boxOf(round.top, round.bottom, round.left, round.right, side));
  brush.fillStyle = `${LAVA.body}dd`;
  brush.fill("evenodd");
  if (isClosing(round)) drawSafeEdge(brush, nextSafeOf(round, side), Math.max(1.5, side / 4));
}

/** The line that the lava stops at when it next moves. */
export function drawSafeEdge(brush: Brush, edge: Box, width: number): void {
  brush.setLineDash([2.5 * width, 3 * width]);
  stroke(brush, INK, 1.8 * width, box(...edge));
  stroke(brush, CREAM, width, box(...edge));
  brush.setLineDash([]);
}

/** Lava, or the cracks in the ground where it will be. They must not look like a skill's stripes. */
export function drawLava(brush: Brush, tile: Tile, burns: boolean, pattern: number): void {
  at(brush, centreOf(tile), () => {
    brush.rotate((pattern * Math.PI) / 2);
    if (pattern > 3) brush.scale(-1, 1);
    if (burns) {
      // It overlaps its neighbours a little, so that no seam shows.
      fill(brush, LAVA.body, box(-33, -33, 66, 66));
      fill(brush, LAVA.crust, oval(-11, 12, 12 + pattern, 9));
      fill(brush, LAVA.glow, oval(17, -15, 2 + pattern));
      stroke(brush, "#ff9433", 4, "M-24-12q9-9 18-2t16 10");
      return;
    }
    const cracks = "M-27-8l15 5 8-13 14 7 16-9M-12-3l3 16-10 12M-9 13l19-3 14 13";
    fill(brush, `${LAVA.body}70`, box(-32, -32, 64, 64));
    stroke(brush, LAVA.crust, 7, cracks);
    stroke(brush, LAVA.glow, 3, cracks);
  });
}
