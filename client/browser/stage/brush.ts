import type { Tile } from "../../../shared/rules/grid.ts";
import { INK } from "../art/palette.ts";
import { type FilledPath, OUTLINE_WIDTH } from "../art/paths.ts";
import { cached } from "../lib/cached.ts";
import { directionOf } from "../lib/words.ts";

/** Everything on the stage is drawn in units of which a tile has this many a side. */
export const TILE = 64;
export const TURN = 2 * Math.PI;

export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** An SVG path that never varies, a path that is ready, or what traces one. Tracing is far cheaper than a `Path2D`. */
export type Shape = string | Path2D | ((path: CanvasPath) => void);

/** Only a cache, of the SVG paths in the source. */
const PARSED = new Map<string, Path2D>();

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function centreOf({ row, col }: Tile): Point {
  return { x: (col + 0.5) * TILE, y: (row + 0.5) * TILE };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function easeOut(t: number): number {
  return 1 - (1 - t) ** 3;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function gap(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** One stride nearer, or `to` itself if that is within the stride. */
export function toward(from: Point, to: Point, stride: number): Point {
  const share = stride / gap(from, to);
  return share < 1 ? between(from, to, share) : to;
}

export function lineOf(...points: Point[]): Shape {
  return (path) => {
    for (const { x, y } of points) path.lineTo(x, y);
  };
}

export function brushOf(canvas: HTMLCanvasElement | OffscreenCanvas): Brush {
  const brush = canvas.getContext("2d") as Brush | null;
  if (!brush) throw new Error("This browser cannot draw on a canvas.");
  return brush;
}

/** A picture that is painted once, off the page, and copied many times. */
export function picture(width: number, height: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = brushOf(canvas);
  brush.lineJoin = brush.lineCap = "round";
  paint(brush);
  return canvas;
}

/** Empties a canvas, gives it a size, and leaves its brush as a new picture's is. */
export function wipe(brush: Brush, width: number, height: number): Brush {
  // Setting a side wipes a canvas, even if that is the length that it had.
  brush.canvas.width = width;
  if (brush.canvas.height !== height) brush.canvas.height = height;
  brush.lineJoin = brush.lineCap = "round";
  brush.imageSmoothingQuality = "medium";
  return brush;
}

/** Paints with the origin at a point, and leaves the brush as it was. */
export function at(brush: Brush, { x, y }: Point, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  paint();
  brush.restore();
}

/** Draws a picture at another size than its own, in a square. */
export function drawScaled(brush: Brush, image: HTMLCanvasElement, left: number, top: number, side: number): void {
  const { imageSmoothingEnabled } = brush;
  brush.imageSmoothingEnabled = true;
  brush.drawImage(image, left, top, side, side);
  brush.imageSmoothingEnabled = imageSmoothingEnabled;
}

export function pathOf(shape: Shape): Path2D {
  if (typeof shape === "object") return shape;
  if (typeof shape === "string") return cached(PARSED, shape, () => new Path2D(shape));
  const path = new Path2D();
  shape(path);
  return path;
}

function trace(brush: Brush, shape: (path: CanvasPath) => void): Brush {
  brush.beginPath();
  shape(brush);
  return brush;
}

export function fill(brush: Brush, colour: string | CanvasGradient, shape: Shape): void {
  brush.fillStyle = colour;
  if (typeof shape === "function") trace(brush, shape).fill();
  else brush.fill(pathOf(shape));
}

export function stroke(brush: Brush, colour: string, width: number, shape: Shape): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  if (typeof shape === "function") trace(brush, shape).stroke();
  else brush.stroke(pathOf(shape));
}

/** A shape with the ink outline that everything in the game has. */
export function inked(brush: Brush, colour: string, shape: Shape, width = 4): void {
  stroke(brush, INK, width, shape);
  brush.fillStyle = colour;
  // The stroke has left a traced shape in the brush.
  if (typeof shape === "function") brush.fill();
  else brush.fill(pathOf(shape));
}

export function paintPaths(brush: Brush, paths: readonly FilledPath[]): void {
  for (const { fill: colour, path, outlined } of paths) {
    fill(brush, colour, path);
    if (outlined) stroke(brush, INK, OUTLINE_WIDTH, path);
  }
}

export function oval(x: number, y: number, rx: number, ry = rx): Shape {
  return (path) => path.ellipse(x, y, Math.max(0, rx), Math.max(0, ry), 0, 0, TURN);
}

export function box(x: number, y: number, width: number, height: number, radius: number | number[] = 0): Shape {
  return (path) => path.roundRect(x, y, width, height, radius);
}

/** A disc on each of the points. As one shape, they cost the canvas two calls, and not two each. */
export function discs(middles: readonly Point[], radius: number): Shape {
  return (path) => {
    for (const { x, y } of middles) {
      path.moveTo(x + radius, y);
      path.arc(x, y, Math.max(0, radius), 0, TURN);
    }
  };
}

/** One on each of the `middles`, turned by an angle. */
export function star(
  points: number,
  outer: number,
  inner: number,
  middles: readonly Point[] = [ORIGIN],
  turn = 0,
): Shape {
  return (path) => {
    for (const { x, y } of middles) {
      for (let corner = 0; corner < 2 * points; corner++) {
        const radius = corner % 2 === 0 ? outer : inner;
        const angle = turn + (corner * Math.PI) / points;
        if (corner === 0) path.moveTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
        else path.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
      }
      path.closePath();
    }
  };
}

/** Centred on the origin. */
export function lettering(brush: Brush, text: string, font: string, colour: string, outline = 5): void {
  brush.font = font;
  brush.direction = directionOf(text);
  brush.textAlign = "center";
  brush.textBaseline = "middle";
  brush.strokeStyle = INK;
  brush.lineWidth = outline;
  brush.strokeText(text, 0, 0);
  brush.fillStyle = colour;
  brush.fillText(text, 0, 0);
}

/** A number from 0 to 1 that is always the same for a tile, so that scenery stays where it is. */
export function scatter({ row, col }: Tile, salt = 0): number {
  let hash = Math.imul(row + 1, 0x9e3779b1) ^ Math.imul(col + 1, 0x85ebca6b) ^ Math.imul(salt + 1, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}
