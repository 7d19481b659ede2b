import { type Tile, visitRing } from "../../../shared/rules/grid.ts";
import type { Cast } from "../../../shared/rules/world.ts";
import { CREAM, GOLD, INK, SKY } from "../art/palette.ts";
import type { Preview } from "../input/caster.ts";
import { at, type Brush, centreOf, fill, inked, lineOf, oval, type Point, pathOf, stroke, TILE } from "./brush.ts";
import type { Painters } from "./layers.ts";
import { boundsOf, type Rect, square } from "./rect.ts";
import { borderOf, squaresOn } from "./regions.ts";
import type { Sprites } from "./sprites.ts";
import type { Side } from "./units.ts";

/** A cast, and all that decides how it looks in this frame. */
export interface CastMark {
  cast: Cast;
  side: Side;
  /** Where its caster is shown, if it is. */
  caster: Point | undefined;
  /** From 0 when it is cast to 1 when it lands. */
  progress: number;
  /** For a spectator, who has no side, the colour of the caster's team or else of the skill. */
  colour: string;
}

export const DANGER = "#ff3b47";
const STRIPE_GAP = TILE / 3;
/** The share of a Meteor's wait after which it is seen to fall. */
const FALLS_FROM = 0.55;
/** How far to the east and how high it starts. */
const FALL = { x: 150, y: 330 };
const ICON = 42;

export function tilesOfCast({ tiles }: Pick<Cast, "tiles">): Tile[] {
  return tiles.map(([row, col]) => ({ row, col }));
}

/** Yours has a solid edge, a friend's a dotted one, and one that can hurt you is striped. Each fills until it lands. */
export function drawMark(painters: Painters, mark: CastMark): void {
  const { brush, sprites, stamps } = painters;
  const { cast, side, caster, progress } = mark;
  const colour = { you: GOLD, friend: SKY, enemy: DANGER, nobody: mark.colour }[side];
  drawHazard(painters, tilesOfCast(cast), progress, colour, side);
  const target = centreOf(cast);
  if (caster) drawTether(brush, caster, target, colour);
  stamps.press(`mark ${cast.skill}`, target, square(ICON / 2), (sheet) => {
    at(sheet, target, () => sprites.icon(sheet, cast.skill, ICON, CREAM));
  });
}

/** All that a mark may be drawn on: its tiles, the way to its caster, and the sky from which a Meteor falls. */
export function boundsOfMark({ cast, caster }: Pick<CastMark, "cast" | "caster">): Rect {
  const target = centreOf(cast);
  const sky = cast.skill === "meteor" ? { x: target.x + FALL.x, y: target.y - FALL.y - TILE } : target;
  return boundsOf([...tilesOfCast(cast).map(centreOf), target, sky, caster ?? target], 1.25 * TILE);
}

/** Tiles that fill until something lands on them. */
export function drawHazard(
  { brush, stamps }: Painters,
  tiles: readonly Tile[],
  progress: number,
  colour: string,
  side: Side = "enemy",
): void {
  const [first] = tiles;
  if (!first) return;
  fill(brush, side === "friend" ? "#1d152620" : "#1d152658", squaresOn(tiles));
  brush.globalAlpha = side === "friend" ? 0.35 : 0.8;
  fill(brush, colour, squaresOn(tiles, 0.15 + 0.85 * progress));
  brush.globalAlpha = 1;
  const steps = tiles.map(({ row, col }) => ({ x: (col - first.col) * TILE, y: (row - first.row) * TILE }));
  const key = `hazard ${side} ${colour} ${steps.map(({ x, y }) => `${x} ${y}`)}`;
  stamps.press(key, centreOf(first), boundsOf(steps, TILE / 2 + 6), (sheet) =>
    drawHazardEdge(sheet, tiles, colour, side),
  );
}

function drawHazardEdge(brush: Brush, tiles: readonly Tile[], colour: string, side: Side): void {
  const border = borderOf(tiles);
  if (side === "enemy" || side === "nobody") drawStripes(brush, tiles);
  if (side === "friend") brush.setLineDash([0.1, TILE / 5]);
  stroke(brush, INK, 10, border);
  stroke(brush, colour, 5.5, border);
}

/** The rock of a Meteor, drawn over the heroes as it comes down. */
export function drawFalling(brush: Brush, { cast, progress }: CastMark): void {
  if (cast.skill !== "meteor" || progress < FALLS_FROM) return;
  const height = (1 - progress) / (1 - FALLS_FROM);
  const { x, y } = centreOf(cast);
  at(brush, { x: x + FALL.x * height, y: y - FALL.y * height }, () => {
    brush.rotate(Math.atan2(FALL.x, FALL.y));
    fill(brush, "#f0562ed0", "M-29 0L-22-72l10 20L0-124l12 72 10-20L29 0a29 29 0 0 1-58 0z");
    fill(brush, "#ffd45c", "M-20 0L0-76 20 0z");
    inked(brush, "#58394a", oval(0, 0, 20), 5);
    stroke(brush, "#ff8a45", 3, "M-11-4l8 5 5-7 9 8");
  });
}

/** Your aim before the server has it: how far the skill reaches, and the tiles that it would hit. */
export function drawPreview(brush: Brush, sprites: Sprites, { stance, aim, state }: Preview): void {
  const colour = { ready: "#ffffff", cooling: "#a9a3ba", cast: GOLD }[state];
  if (state !== "cast") {
    const inReach: Tile[] = [];
    for (let steps = 0; steps <= stance.reach; steps++) {
      visitRing(stance.from, steps, (row, col) => {
        if (stance.tiles[row]?.[col]) inReach.push({ row, col });
        return false;
      });
    }
    fill(brush, "#8fe3ff26", squaresOn(inReach));
    stroke(brush, "#1d152670", 6, borderOf(inReach));
    stroke(brush, state === "ready" ? SKY : colour, 2.5, borderOf(inReach));
  }
  if (aim) {
    fill(brush, `${colour}70`, squaresOn(aim.tiles));
    stroke(brush, INK, 9, borderOf(aim.tiles));
    stroke(brush, colour, 4.5, borderOf(aim.tiles));
    drawTether(brush, centreOf(stance.from), centreOf(aim.at), colour);
    at(brush, centreOf(aim.at), () => sprites.icon(brush, stance.name, ICON, colour));
  }
}

function drawStripes(brush: Brush, tiles: readonly Tile[]): void {
  const stripes = tiles.flatMap(({ row, col }) =>
    [-2, -1, 0, 1, 2].map((step) => `M${col * TILE + step * STRIPE_GAP} ${(row + 1) * TILE}l${TILE} ${-TILE}`),
  );
  brush.save();
  brush.clip(pathOf(squaresOn(tiles)));
  stroke(brush, "#1d152680", 6, new Path2D(stripes.join("")));
  brush.restore();
}

/** A dotted line that shows whose a mark is. */
function drawTether(brush: Brush, from: Point, to: Point, colour: string): void {
  const line = lineOf(from, to);
  brush.setLineDash([0.1, 15]);
  stroke(brush, INK, 9, line);
  stroke(brush, colour, 5, line);
  brush.setLineDash([]);
}
