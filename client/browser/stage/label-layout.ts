import type { Point } from "./brush.ts";
import { meet, moved, overlap, type Rect } from "./rect.ts";

/** A label that needs a place. */
export interface LabelRequest {
  /** Where it would be if its unit stood alone. */
  rect: Rect;
  /** The unit's own figure. */
  body: Rect;
  /** The side that it prefers, which is away from those on its tile: -1 is west, 1 is east, and 0 is neither. */
  lean: number;
  /** The slot that it had in the last frame. */
  slot: number;
}

export interface Placement {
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
export function layOut(requests: readonly LabelRequest[], screen: Rect): Placement[] {
  const taken: Rect[] = [];
  const figures = requests.map(({ body }) => body);
  return requests.map((request) => {
    const span = spanOf(request);
    const labels = taken.filter((rect) => meet(rect, span));
    const bodies = figures.filter((body) => body !== request.body && meet(body, span));
    const placement = cheapestSlot(request, (rect) => {
      const hidden = overlap(rect, rect) - overlap(rect, screen);
      return COSTS.label * covered(labels, rect) + COSTS.body * covered(bodies, rect) + COSTS.offScreen * hidden;
    });
    taken.push(moved(request.rect, placement.shift));
    return placement;
  });
}

function cheapestSlot(request: LabelRequest, costOf: (rect: Rect) => number): Placement {
  const shifts = slotsOf(request);
  const first = shifts[0] as Point;
  let best = { slot: 0, shift: first };
  let least = Number.POSITIVE_INFINITY;
  shifts.forEach((shift, slot) => {
    const change = slot === request.slot || slot === 0 ? 0 : COSTS.change;
    const distance = change + Math.abs(shift.x - first.x) + 1.5 * Math.abs(shift.y);
    // Most slots lose by their distance alone, which matters with 200 labels in every frame.
    if (distance >= least) return;
    const cost = distance + costOf(moved(request.rect, shift));
    if (cost < least) [best, least] = [{ slot, shift }, cost];
  });
  return best;
}

/** Over the head comes first. The others are beside that, higher up, beside the figure and under its feet. */
function slotsOf({ rect, body, lean }: LabelRequest): Point[] {
  const height = rect.bottom - rect.top + GAP;
  const middle = (body.left + body.right) / 2;
  const [west, east] = [Math.min(0, body.right - GAP - rect.right), Math.max(0, body.left + GAP - rect.left)];
  const leans = [lean < 0 ? west : lean > 0 ? east : 0, 0, west, east, middle - rect.right, middle - rect.left];
  const sides = [body.left - GAP - rect.right, body.right + GAP - rect.left];
  const under = body.bottom + GAP - rect.top;
  const slots: Point[] = [];
  for (const y of [0, -height, under, -2 * height, under + height]) for (const x of leans) slots.push({ x, y });
  for (const y of [0, under / 3, (2 * under) / 3]) for (const x of sides) slots.push({ x, y });
  return slots;
}

/** The area that holds all the slots of a label. */
function spanOf({ rect, body }: LabelRequest): Rect {
  const [width, height] = [rect.right - rect.left + GAP, rect.bottom - rect.top + GAP];
  return {
    left: body.left - width,
    top: rect.top - 2 * height,
    right: body.right + width,
    bottom: body.bottom + 2 * height,
  };
}

function covered(others: readonly Rect[], rect: Rect): number {
  return others.reduce((sum, other) => sum + overlap(other, rect), 0);
}
