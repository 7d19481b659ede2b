import type { Tile } from "../../../shared/rules/grid.ts";
import { INK } from "../art/palette.ts";

/** Everything on the stage is drawn in units of which a tile has this many a side. */
export const TILE = 64;
export const TURN = 2 * Math.PI;

export type Brush = CanvasRenderingContext2D;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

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
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** One stride nearer, or `to` itself if that is within the stride. */
export function toward(from: Point, to: Point, stride: number): Point {
  const share = stride / gap(from, to);
  return share < 1 ? between(from, to, share) : to;
}

export function lineOf(from: Point, to: Point): string {
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

export function brushOf(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext("2d");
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

/** Paints with the origin at a point, and leaves the brush as it was. */
export function at(brush: Brush, { x, y }: Point, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  paint();
  brush.restore();
}

export function fill(brush: Brush, colour: string, path: string | Path2D): void {
  brush.fillStyle = colour;
  brush.fill(typeof path === "string" ? new Path2D(path) : path);
}

export function stroke(brush: Brush, colour: string, width: number, path: string | Path2D): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke(typeof path === "string" ? new Path2D(path) : path);
}

/** A shape with the ink outline that everything in the game has. */
export function inked(brush: Brush, colour: string, path: string | Path2D, width = 4): void {
  stroke(brush, INK, width, path);
  fill(brush, colour, path);
}

export function oval(x: number, y: number, rx: number, ry = rx): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, Math.max(0, rx), Math.max(0, ry), 0, 0, TURN);
  return path;
}

export function box(x: number, y: number, width: number, height: number, radius: number | number[] = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function star(points: number, outer: number, inner: number): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < 2 * points; corner++) {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = (corner * Math.PI) / points;
    path.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}

/** Centred on the origin. */
export function lettering(brush: Brush, text: string, font: string, colour: string, outline = 5): void {
  brush.font = font;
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
