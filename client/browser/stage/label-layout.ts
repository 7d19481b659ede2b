import type { Point } from "./brush.ts";

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A label that needs a place. */
export interface Claim {
  /** Where it would be if its unit stood alone. */
  rect: Rect;
  /** The unit's own figure. */
  body: Rect;
  /** The side that it prefers, which is away from those on its tile: -1 is west, 1 is east, and 0 is neither. */
  lean: number;
  /** The slot that it had in the last frame. */
  slot: number;
}

export interface Placing {
  slot: number;
  /** From where it would be if its unit stood alone. */
  shift: Point;
}

/**
 * A slot costs its distance, and this much for each square unit that covers another label or figure, or is off screen.
 * A change of slot costs something too, so that a label does not flicker between two.
 */
const COSTS = { label: 12, body: 0.3, offScreen: 1, change: 60 };
const GAP = 2;

/** Gives each label, in order, the nearest slot around its unit that is on screen and covers no label before it. */
export function layOut(claims: readonly Claim[], screen: Rect): Placing[] {
  const taken: Rect[] = [];
  return claims.map((claim) => {
    const shifts = slotsOf(claim);
    const [first = { x: 0, y: 0 }] = shifts;
    const rects = shifts.map((shift) => moved(claim.rect, shift));
    const span = rects.reduce(union);
    const labels = taken.filter((rect) => overlap(rect, span) > 0);
    const bodies = claims.filter((other) => other !== claim && overlap(other.body, span) > 0).map(({ body }) => body);
    const costs = shifts.map(({ x, y }, slot) => {
      const covered = (others: readonly Rect[]): number => others.reduce((sum, other) => sum + overlap(other, rect), 0);
      const rect = rects[slot] as Rect;
      const hidden = overlap(rect, rect) - overlap(rect, screen);
      const change = slot === claim.slot || slot === 0 ? 0 : COSTS.change;
      return (
        COSTS.label * covered(labels) +
        COSTS.body * covered(bodies) +
        COSTS.offScreen * hidden +
        Math.hypot(x - first.x, 1.5 * y) +
        change
      );
    });
    const slot = costs.indexOf(Math.min(...costs));
    taken.push(rects[slot] as Rect);
    return { slot, shift: shifts[slot] as Point };
  });
}

/** Over the head comes first. The others are beside that, higher up, beside the figure and under its feet. */
function slotsOf({ rect, body, lean }: Claim): Point[] {
  const height = rect.bottom - rect.top + GAP;
  const middle = (body.left + body.right) / 2;
  const [west, east] = [Math.min(0, body.right - GAP - rect.right), Math.max(0, body.left + GAP - rect.left)];
  const leans = [lean < 0 ? west : lean > 0 ? east : 0, 0, west, east, middle - rect.right, middle - rect.left];
  const sides = [body.left - GAP - rect.right, body.right + GAP - rect.left];
  const under = body.bottom + GAP - rect.top;
  return [
    ...[0, -height, under, -2 * height, under + height].flatMap((y) => leans.map((x) => ({ x, y }))),
    ...[0, under / 3, (2 * under) / 3].flatMap((y) => sides.map((x) => ({ x, y }))),
  ];
}

export function moved({ left, top, right, bottom }: Rect, { x, y }: Point): Rect {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function overlap(a: Rect, b: Rect): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

function union(a: Rect, b: Rect): Rect {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}
