import type { Point } from "../../stage/brush.ts";
import type { Line } from "./totals.ts";

const BEST_LINES = 4;

/** More lines than these would be a tangle. Yours is always among them. */
export function linesToDraw(lines: readonly Line[], you: number | null): Line[] {
  return lines.filter((line, place) => place < BEST_LINES || isYours(line, you));
}

export function isYours({ heroes }: Line, you: number | null): boolean {
  return you !== null && heroes.includes(you);
}

/** Round numbers for an axis: from 0, in five steps at most, to the first that is not below `highest`. */
export function axisMarksTo(highest: number): number[] {
  const least = Math.max(1, highest / 5);
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const step = magnitude * ([1, 2, 5].find((digit) => digit * magnitude >= least) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(highest / step)) + 1 }, (_, index) => index * step);
}

/** A line's points, in hundredths of the chart from its top left corner. */
export function pointsOf({ scores }: Line, ticks: readonly number[], top: number): Point[] {
  const end = ticks.at(-1) || 1;
  return ticks.flatMap((tick, index) => {
    const score = scores[index] ?? null;
    return score === null ? [] : { x: (100 * tick) / end, y: 100 - (100 * score) / top };
  });
}

/** Where on a line each of its wins was made. */
export function winPointsOf(line: Line, ticks: readonly number[], top: number): Point[] {
  const points = pointsOf(line, ticks, top);
  const end = ticks.at(-1) || 1;
  return line.wonAt.flatMap((tick) => points.find(({ x }) => x >= (100 * tick) / end) ?? []);
}
