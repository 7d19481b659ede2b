import type { BitReader, BitWriter } from "./bits.ts";
import { type Known, type Row, readValue, type Values, writeValue } from "./fields.ts";
import type { Fields, Kind } from "./layout.ts";

// The short form for new rows whose ids are the keys of their places. A skill lays many of those at once, side by side
// and alike, so each after the first costs only a few bits.

/** How the rows of one table are written in it. */
export interface TileForm {
  side: number;
  /** Those of `room`, `row` and `col` that the table has. */
  axes: readonly string[];
  others: readonly (readonly [string, Kind])[];
}

const AXES = ["room", "row", "col"];

/** Null for a table without places, and under a layout that has no `side`. */
export function tileFormOf(fields: Fields, side: number | undefined): TileForm | null {
  if (!side || !fields.row || !fields.col) return null;
  const others = Object.entries(fields).filter(([name]) => !AXES.includes(name));
  return { side, axes: AXES.filter((name) => fields[name]), others };
}

function keyOf({ side, axes }: TileForm, row: Values): number {
  return axes.reduce((key, axis) => key * side + (row[axis] as number), 0);
}

export function fitsForm(form: TileForm, rows: readonly Row[]): boolean {
  return rows.every((row) => row.id === keyOf(form, row));
}

/** The first row is far from the corner of its room, and the rest are near the one before. */
function orderOf(axis: string, last: Values | undefined): number {
  return last || axis === "room" ? 0 : 4;
}

export function writeTileRows(out: BitWriter, { axes, others }: TileForm, rows: readonly Row[], known: Known): void {
  rows.forEach((row, index) => {
    const last = rows[index - 1];
    for (const axis of axes) out.signed((row[axis] as number) - ((last?.[axis] as number) ?? 0), orderOf(axis, last));
    const isAlike = last !== undefined && others.every(([name]) => row[name] === last[name]);
    if (last) out.flag(isAlike);
    if (!isAlike) for (const [name, kind] of others) writeValue(out, kind, row[name], undefined, known);
  });
}

export function readTileRow(from: BitReader, form: TileForm, last: Row | undefined, known: Known): Row {
  const row: Row = { id: 0 };
  for (const axis of form.axes) row[axis] = ((last?.[axis] as number) ?? 0) + from.signed(orderOf(axis, last));
  row.id = keyOf(form, row);
  const alike = last && from.flag() ? last : undefined;
  for (const [name, kind] of form.others) row[name] = alike ? alike[name] : readValue(from, kind, undefined, known);
  return row;
}
