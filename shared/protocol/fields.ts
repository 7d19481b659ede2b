import type { BitReader, BitWriter } from "./bits.ts";
import type { Kind } from "./layout.ts";

// How one value of each kind is written and read.

/** A row of the view or an event, as the codec sees it. */
export type Values = Record<string, unknown>;

export type Row = Values & { id: number };

/** What both ends know when a value is written. */
export interface Known {
  tick: number;
  /** Those of the view that the frame is written against. */
  units: readonly Row[];
}

/** `before` is the value that this one has changed from, if there is one. */
export function writeValue(out: BitWriter, kind: Kind, value: unknown, before: unknown, known: Known): void {
  switch (kind[0]) {
    case "int": {
      if (before === undefined) {
        out.signed(value as number, kind[1]);
        break;
      }
      // A change is never zero, so it is written as a sign and its size less one: a step costs two bits.
      const change = (value as number) - (before as number);
      out.flag(change < 0);
      out.whole(Math.abs(change) - 1, kind[1]);
      break;
    }
    case "unit": {
      const index = indexOfId(known.units, value as number);
      out.below(index, known.units.length + 1);
      if (index === known.units.length) out.whole(value as number);
      break;
    }
    case "tick":
      out.signed((value as number) - known.tick, kind[1]);
      break;
    case "choice": {
      const index = kind[1].indexOf(value as string);
      if (index < 0) throw new RangeError(`${value} is not in the layout.`);
      out.below(index, kind[1].length);
      break;
    }
    case "factor":
      out.signed(Math.round((value as number) * 100) - 100);
      break;
    case "flag":
      out.flag(value as boolean);
      break;
    case "list":
      out.whole((value as unknown[]).length, 1);
      for (const entry of value as unknown[]) writeValue(out, kind[1], entry, undefined, known);
      break;
    case "tiles": {
      out.whole((value as unknown[]).length, 1);
      let last: readonly [number, number] = [0, 0];
      for (const tile of value as [number, number][]) {
        out.signed(tile[0] - last[0]);
        out.signed(tile[1] - last[1]);
        last = tile;
      }
      break;
    }
    case "text":
      out.text(value as string);
      break;
    case "json":
      out.text(JSON.stringify(value));
      break;
  }
}

export function readValue(from: BitReader, kind: Kind, before: unknown, known: Known): unknown {
  switch (kind[0]) {
    case "int":
      if (before === undefined) return from.signed(kind[1]);
      return (before as number) + (from.flag() ? -1 : 1) * (from.whole(kind[1]) + 1);
    case "unit":
      return known.units[from.below(known.units.length + 1)]?.id ?? from.whole();
    case "tick":
      return known.tick + from.signed(kind[1]);
    case "choice":
      return entryAt(kind[1], from.below(kind[1].length));
    case "factor":
      return (from.signed() + 100) / 100;
    case "flag":
      return from.flag();
    case "list":
      return from.list(() => readValue(from, kind[1], undefined, known), 1);
    case "tiles": {
      let [row, col] = [0, 0];
      return from.list(() => {
        row += from.signed();
        col += from.signed();
        return [row, col];
      }, 1);
    }
    case "text":
      return from.text();
    case "json":
      return JSON.parse(from.text());
    default:
      throw new RangeError("The layout has a kind of field that this protocol does not.");
  }
}

/** Where a row is among rows in the order of their ids, or their count if it is not there. */
export function indexOfId(rows: readonly Row[], id: number): number {
  for (let low = 0, high = rows.length; low < high; ) {
    const middle = (low + high) >> 1;
    const found = (rows[middle] as Row).id;
    if (found === id) return middle;
    if (found < id) low = middle + 1;
    else high = middle;
  }
  return rows.length;
}

export function entryAt<T>(list: readonly T[], index: number): T {
  if (index >= list.length) throw new RangeError("The frame names something that is not there.");
  return list[index] as T;
}
