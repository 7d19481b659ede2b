import type { Turf } from "../../../../../../shared/modes/arena/objectives/turf/fields.ts";
import { turfAt } from "../../../../../../shared/modes/arena/objectives/turf/worth.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../../../shared/rules/world.ts";
import { GOLD, INK } from "../../../../art/palette.ts";
import type { TeamStyle } from "../../../../art/teams.ts";
import {
  at,
  type Brush,
  box,
  brushOf,
  centreOf,
  fill,
  inked,
  oval,
  type Point,
  stroke,
  TILE,
} from "../../../../stage/brush.ts";
import { isInShot } from "../../../../stage/camera.ts";
import type { Layer, StageFrame } from "../../../../stage/layers.ts";
import { square } from "../../../../stage/rect.ts";
import { FEET } from "../../../../stage/units.ts";
import { styleOfSide } from "./sides.ts";

/** Smaller tiles are too many to stamp one by one, and too small for a shape. */
const LEAST_MARKED_PX = 16;
/** The steps to a tile's neighbours, clockwise from the north. */
const AROUND = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

type Owner = Pick<Turf, "row" | "col" | "team" | "worth">;

export function turfLayer(): Layer {
  const overview = new Overview();
  return {
    ground: {
      dependsOn: ({ view, focus }) => [view.turf, view.teams.length, focus?.team],
      draw({ brush, stamps }, frame) {
        const { view, camera, focus } = frame;
        const gold = goldSideOf(frame);
        overview.gold = gold;
        if (camera.tilePx < LEAST_MARKED_PX) overview.draw(brush, view, TILE);
        else {
          for (const tile of view.turf) {
            const middle = centreOf(tile);
            if (!isInShot(camera, middle, 1)) continue;
            const borders = bordersOf(tile, (row, col) => turfAt(view, { room: 0, row, col }));
            const isYours = tile.team === focus?.team;
            const style = styleOfSide(tile.team, tile.team === gold);
            const key = `turf ${style.name} ${tile.worth} ${isYours} ${borders}`;
            stamps.press(key, middle, square(TILE / 2), (sheet) => drawTurf(sheet, tile, style, borders, isYours));
          }
        }
      },
    },
    drawUnder({ stamps }, frame) {
      const gold = goldSideOf(frame);
      // A team's heroes have their ring already.
      for (const { unit, point, team } of frame.poses) {
        if (team || unit.team === gold || !isAlive(unit)) continue;
        const feet = { x: point.x, y: point.y + FEET };
        stamps.press(`owner ${styleOfSide(unit.team).name}`, feet, square(46), (sheet) =>
          drawOwner(sheet, feet, unit.team),
        );
      }
    },
    drawOnMinimap: (brush, view, tilePx) => overview.draw(brush, view, tilePx),
  };
}

/** A team keeps its colour. One who plays alone has gold, which no other side has. */
function goldSideOf({ view, focus }: StageFrame): number | undefined {
  return view.teams.length > 0 ? undefined : focus?.team;
}

/** On which of its four sides a tile is at the edge of its side's turf. */
export function bordersOf(
  { row, col, team }: Owner,
  ownerAt: (row: number, col: number) => Owner | undefined,
): boolean[] {
  return AROUND.map(([down, across]) => ownerAt(row + down, col + across)?.team !== team);
}

/** The tint is thin, so that the terrain shows. A tile has its side's shape once for each point of its worth. */
export function drawTurf(
  brush: Brush,
  tile: Owner,
  { colour, shape }: TeamStyle,
  borders: readonly boolean[],
  isYours: boolean,
): void {
  at(brush, centreOf(tile), () => {
    fill(brush, `${colour}${isYours ? "88" : "58"}`, box(-32, -32, TILE, TILE));
    // Gold alone is lost on Desert, so it has ink on both sides.
    const bands = isYours
      ? ([
          [INK, 14],
          [colour, 11],
          [GOLD, 8],
          [INK, 3],
        ] as const)
      : ([
          [`${INK}90`, 6],
          [colour, 4.5],
        ] as const);
    for (const [paint, width] of bands) {
      for (const isBorder of borders) {
        if (isBorder) fill(brush, paint, box(-32, -32, TILE, width));
        brush.rotate(Math.PI / 2);
      }
    }
    brush.scale(0.62, 0.62);
    for (const x of tile.worth > 1 ? [-14, 14] : [0]) at(brush, { x, y: 0 }, () => inked(brush, colour, shape, 5));
  });
}

/** Tells whose turf is whose where each plays alone. */
function drawOwner(brush: Brush, feet: Point, team: number): void {
  const { colour } = styleOfSide(team);
  at(brush, feet, () => {
    inked(brush, colour, oval(0, 1, 38, 18), 6);
    stroke(brush, "#fff6df80", 2, oval(0, 1, 35, 15));
  });
}

/** All the turf at one pixel a tile. Only the tiles that have changed are painted again. */
class Overview {
  /** The side whose tiles are gold. */
  gold: number | undefined;
  private readonly sheet = brushOf(document.createElement("canvas"));
  private shown: { turf: View["turf"]; gold: number | undefined } | undefined;

  draw(brush: Brush, view: View, side: number): void {
    const { canvas } = this.sheet;
    if (this.shown?.turf !== view.turf || this.shown.gold !== this.gold) this.paint(view);
    brush.save();
    brush.imageSmoothingEnabled = false;
    brush.globalAlpha *= 0.85;
    brush.drawImage(canvas, 0, 0, canvas.width * side, canvas.height * side);
    brush.restore();
  }

  private paint({ turf, rooms }: View): void {
    const { sheet, shown, gold } = this;
    const tiles = rooms[0]?.tiles ?? [];
    const size = { width: tiles[0]?.length ?? 1, height: tiles.length };
    // A tile is never given up, so one that is gone means a new match, or a jump back in a replay.
    const isSequel =
      shown &&
      shown.gold === gold &&
      sheet.canvas.width === size.width &&
      sheet.canvas.height === size.height &&
      shown.turf.every(({ id }) => findById(turf, id));
    // Setting its size wipes a canvas.
    if (!isSequel) Object.assign(sheet.canvas, size);
    for (const { id, row, col, team } of turf) {
      if (isSequel && findById(shown.turf, id)?.team === team) continue;
      sheet.fillStyle = styleOfSide(team, team === gold).colour;
      sheet.fillRect(col, row, 1, 1);
    }
    this.shown = { turf, gold };
  }
}
