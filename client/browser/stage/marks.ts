import { MAX_SIDE, type Tile, visitRing } from "../../../shared/rules/grid.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import type { View } from "../../../shared/rules/view.ts";
import { type Cast, findById } from "../../../shared/rules/world.ts";
import { CREAM, GOLD, INK, SKY } from "../art/palette.ts";
import { type CastLook, hasTrait, skillIcon } from "../art/skill-looks.ts";
import type { Preview } from "../input/caster.ts";
import { cached } from "../lib/cached.ts";
import {
  at,
  type Brush,
  between,
  centreOf,
  fill,
  inked,
  lineOf,
  oval,
  type Point,
  pathOf,
  stroke,
  TILE,
  TURN,
} from "./brush.ts";
import type { Painters } from "./layers.ts";
import { boundsOf, type Rect, square } from "./rect.ts";
import { borderOf, squaresOn } from "./regions.ts";
import type { Sprites } from "./sprites.ts";
import type { Side } from "./units.ts";

/** Yours has a solid edge, one that can hurt you is striped, and any other is faint, with a dotted edge. */
export type MarkStyle = "yours" | "danger" | "harmless";

/** A cast, and all that decides how it looks in this frame. */
export interface CastMark {
  cast: Cast;
  look: CastLook;
  style: MarkStyle;
  colour: string;
  /** Where its caster is shown. The fallen cast from nowhere. */
  caster: Point | undefined;
  /** From 0 when it is cast to 1 when it lands. */
  progress: number;
}

export const DANGER = "#ff3b47";
const STRIPE_GAP = TILE / 3;
/** The share of a wind-up after which something is seen to fall or to fly. */
const FALLS_FROM = 0.55;
/** How far to the east and how high it starts. */
const FALL = { x: 150, y: 330 };
const LOB_HEIGHT = 70;
const ICON = 42;
const DIAL = 23;

/** Only caches, since a mark is drawn in every frame of its wind-up. An outline's `steps` lead from its first tile. */
const TILES = new WeakMap<Cast["tiles"], readonly Tile[]>();
const BOUNDS = new WeakMap<Cast, Rect>();
const OUTLINES = new WeakMap<readonly Tile[], { floor: Path2D; steps: string; extent: Rect }>();

export function tilesOfCast({ tiles }: Pick<Cast, "tiles">): readonly Tile[] {
  return cached(TILES, tiles, () => tiles.map(([row, col]) => ({ row, col })));
}

/** A spectator has no side, and sees a mark in the colour of its caster's team, or else of its skill. */
export function styleOfMark(look: CastLook, side: Side, teamColour?: string): Pick<CastMark, "style" | "colour"> {
  if (side === "you") return { style: "yours", colour: GOLD };
  if (side === "friend") return { style: "harmless", colour: SKY };
  if (!look.harms) return { style: "harmless", colour: look.colour };
  return { style: "danger", colour: side === "enemy" ? DANGER : (teamColour ?? look.colour) };
}

/** Its tiles fill until it lands, and so does the dial round its icon. */
export function drawMark(painters: Painters, mark: CastMark, isFar: boolean): void {
  const { brush, sprites, stamps } = painters;
  const { cast, look, style, colour, caster, progress } = mark;
  const tiles = tilesOfCast(cast);
  drawHazard(painters, tiles, progress, colour, style);
  if (isFar) return;
  if (caster && style !== "harmless") drawTether(brush, caster, centreOf(cast), colour);
  // Whoever it is aimed at would hide a dial in the middle. The last tile is the end of a line, or the south of an area.
  const dial = centreOf(tiles.at(-1) ?? cast);
  brush.globalAlpha = style === "harmless" ? 0.6 : 1;
  stamps.press(`mark ${look.icon} ${look.colour}`, dial, square(DIAL + 5), (sheet) => {
    fill(sheet, INK, oval(dial.x, dial.y, DIAL + 4));
    at(sheet, dial, () => sprites.icon(sheet, look.icon, ICON, look.colour));
  });
  stroke(brush, CREAM, 5, (path) => path.arc(dial.x, dial.y, DIAL, -TURN / 4, (progress - 0.25) * TURN));
  brush.globalAlpha = 1;
}

/** A mark's tiles, where its caster stood, and the sky from which fire falls. */
export function boundsOfMark({ units }: View, cast: Cast): Rect {
  return cached(BOUNDS, cast, () => {
    const target = centreOf(cast);
    const sky = { x: target.x + FALL.x, y: target.y - FALL.y - TILE };
    const tiles = [...tilesOfCast(cast), findById(units, cast.id) ?? cast];
    return boundsOf([...tiles.map(centreOf), target, sky], 1.25 * TILE);
  });
}

/** Tiles that fill until something lands on them. */
export function drawHazard(
  { brush, stamps }: Painters,
  tiles: readonly Tile[],
  progress: number,
  colour: string,
  style: MarkStyle = "danger",
): void {
  const [first] = tiles;
  if (!first) return;
  const { floor, steps, extent } = cached(OUTLINES, tiles, () => {
    const points = tiles.map(({ row, col }) => ({ x: (col - first.col) * TILE, y: (row - first.row) * TILE }));
    const steps = points.map(({ x, y }) => `${x} ${y}`).join();
    return { floor: pathOf(squaresOn(tiles)), steps, extent: boundsOf(points, TILE / 2 + 6) };
  });
  fill(brush, style === "harmless" ? "#1d152620" : "#1d152658", floor);
  brush.globalAlpha = style === "harmless" ? 0.25 : 0.8;
  fill(brush, colour, squaresOn(tiles, 0.15 + 0.85 * progress));
  brush.globalAlpha = 1;
  stamps.press(`hazard ${style} ${colour} ${steps}`, centreOf(first), extent, (sheet) =>
    drawHazardEdge(sheet, tiles, colour, style),
  );
}

function drawHazardEdge(brush: Brush, tiles: readonly Tile[], colour: string, style: MarkStyle): void {
  const border = borderOf(tiles);
  if (style === "danger") drawStripes(brush, tiles);
  if (style === "harmless") brush.setLineDash([0.1, TILE / 5]);
  stroke(brush, INK, 10, border);
  stroke(brush, colour, 5.5, border);
}

/**
 * What is on its way to an area, drawn over the heroes: a burning rock from the sky, or else a ball from the caster's
 * hand. Nothing flies before a skill that raises rock or moves its caster.
 */
export function drawMissile(brush: Brush, { cast, look, caster, progress }: CastMark): void {
  if (look.isLine || progress < FALLS_FROM || hasTrait(look, "rock", "swap", "dash")) return;
  const height = (1 - progress) / (1 - FALLS_FROM);
  if (!hasTrait(look, "volcanic")) {
    const { x, y } = between(centreOf(cast), caster ?? centreOf(cast), height);
    inked(brush, look.colour, oval(x, y - LOB_HEIGHT * Math.sin(Math.PI * height), 10));
    return;
  }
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
export function drawPreview(
  brush: Brush,
  sprites: Sprites,
  rules: Ruleset,
  { stance, aim, state }: Preview,
  ready = "#ffffff",
): void {
  const colour = { ready, cooling: "#a9a3ba", cast: GOLD }[state];
  // The fallen reach every tile, from nowhere.
  const hasReach = stance.reach < MAX_SIDE;
  if (state !== "cast" && hasReach) {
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
    if (hasReach) drawTether(brush, centreOf(stance.from), centreOf(aim.at), colour);
    at(brush, centreOf(aim.at), () => sprites.icon(brush, skillIcon(rules, stance.name), ICON, colour));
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
