import type { Tile } from "../../../shared/rules/grid.ts";
import { centreOf, type Point } from "./brush.ts";

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Reaches so far from the origin on every side. */
export function square(reach: number): Rect {
  return { left: -reach, top: -reach, right: reach, bottom: reach };
}

/** Holds all the points, with a margin round them. */
export function boundsOf(points: readonly Point[], margin: number): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export function moved({ left, top, right, bottom }: Rect, { x, y }: Point): Rect {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function overlap(a: Rect, b: Rect): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

export function meet(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function holds({ left, top, right, bottom }: Rect, { x, y }: Point): boolean {
  return x > left && y > top && x < right && y < bottom;
}

export function holdsTile(rect: Rect, tile: Tile): boolean {
  return holds(rect, centreOf(tile));
}

export function contains(outer: Rect, { left, top, right, bottom }: Rect): boolean {
  return holds(outer, { x: left, y: top }) && holds(outer, { x: right, y: bottom });
}
