import { type Place, placeKey, visitRing } from "../rules/grid.ts";

/** Things by the place that they are on. */
export type Spread<T> = Pick<ReadonlyMap<number, readonly T[]>, "get">;

export function spreadOf<T extends Place>(things: readonly T[]): Spread<T> {
  const spread = new Map<number, T[]>();
  for (const thing of things) {
    const key = placeKey(thing.room, thing.row, thing.col);
    const pile = spread.get(key);
    if (pile) pile.push(thing);
    else spread.set(key, [thing]);
  }
  return spread;
}

/** Visits the tiles within `steps` of a place, the nearest first, until `visit` returns true. */
export function visitAround(from: Place, steps: number, visit: (row: number, col: number) => boolean): void {
  for (let ring = 0; ring <= steps; ring++) {
    if (visitRing(from, ring, visit)) return;
  }
}

/** The nearest few things that are `wanted`. It costs the same however large the map or the crowd. */
export function nearest<T>(
  spread: Spread<T>,
  from: Place,
  { steps, count }: { steps: number; count: number },
  wanted: (thing: T) => boolean,
): T[] {
  const found: T[] = [];
  visitAround(from, steps, (row, col) => {
    const pile = spread.get(placeKey(from.room, row, col));
    return pile?.some((thing) => wanted(thing) && found.push(thing) === count) ?? false;
  });
  return found;
}

/** The place within `steps` that is worth the most; of equals, the nearest. */
export function bestAround(from: Place, steps: number, worth: (place: Place) => number): Place {
  let best = from;
  let bestWorth = Number.NEGATIVE_INFINITY;
  visitAround(from, steps, (row, col) => {
    const place = { room: from.room, row, col };
    const placeWorth = worth(place);
    if (placeWorth > bestWorth) [best, bestWorth] = [place, placeWorth];
    return false;
  });
  return best;
}
