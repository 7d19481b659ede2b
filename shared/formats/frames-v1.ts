import { BitReader } from "../protocol/bits.ts";
import type { Frame } from "../protocol/diff.ts";
import { removedKey } from "../protocol/diff.ts";
import { entryAt, type Values } from "../protocol/fields.ts";
import type { View } from "../rules/view.ts";

// Frames in the form of `tilefray.v1`, which nothing sends any more. Replays and databases of earlier releases hold
// them, so this reader is frozen: it goes by the layout in each snapshot, and needs nothing when the game changes.

type Kind = ["int" | "tick", number] | ["choice", unknown[]] | ["factor" | "flag" | "text" | "json"];
type Fields = Record<string, Kind>;
type Row = Values & { id: number };

export interface LayoutV1 {
  match: Fields;
  tables: Record<string, Fields>;
  events: Record<string, Fields>;
}

/** Reads a snapshot that has this layout, or a diff that follows such a snapshot. */
export function readFrameV1(layout: LayoutV1, bytes: Uint8Array, before: View | null): Frame {
  const from = new BitReader(bytes);
  return (from.flag() ? readSnapshot(from, layout) : readDiff(from, layout, before as View)) as unknown as Frame;
}

function readSnapshot(from: BitReader, layout: LayoutV1): Values {
  from.text();
  const tick = from.whole();
  const match = readRecord(from, layout.match, {}, tick);
  const snapshot: Values = { type: "snapshot", tick, match, units: [], items: [], shrines: [], rooms: [] };
  for (const [name, fields] of Object.entries(layout.tables)) snapshot[name] = readNewRows(from, fields, tick);
  return snapshot;
}

function readDiff(from: BitReader, layout: LayoutV1, before: View): Values {
  const tick = before.tick + 1;
  if (from.bits(3) !== tick % 8) throw new RangeError(`A frame is missing after tick ${before.tick}.`);
  const diff: Values = { type: "diff", tick, units: [], removed: [] };
  const tables = Object.keys(layout.tables);
  while (from.flag()) {
    const part = from.whole();
    if (part === tables.length) {
      diff.match = readChange(from, layout.match, {}, { ...before.match }, tick);
      continue;
    }
    const name = entryAt(tables, part);
    const fields = layout.tables[name] as Fields;
    const rows: Row[] = [];
    for (const old of (before as unknown as Record<string, Row[]>)[name] ?? []) {
      if (from.flag()) rows.push(readChange(from, fields, { id: old.id }, old, tick) as Row);
    }
    if (from.flag()) {
      rows.push(...readNewRows(from, fields, tick));
      rows.sort((a, b) => a.id - b.id);
      const removed = from.list(() => from.whole(4));
      if (removed.length > 0) diff[removedKey(name)] = removed;
    }
    if (rows.length > 0) diff[name] = rows;
  }
  diff.events = from.list(() => {
    const type = entryAt(Object.keys(layout.events), from.whole());
    return readRecord(from, layout.events[type] as Fields, { type }, tick);
  });
  return diff;
}

function readNewRows(from: BitReader, fields: Fields, tick: number): Row[] {
  return from.list(() => readRecord(from, fields, { id: from.whole(4) }, tick) as Row);
}

function readRecord(from: BitReader, fields: Fields, into: Values, tick: number): Values {
  for (const name in fields) into[name] = readValue(from, fields[name] as Kind, undefined, tick);
  return into;
}

function readChange(from: BitReader, fields: Fields, into: Values, before: Values, tick: number): Values {
  const names = Object.keys(fields);
  do {
    const name = entryAt(names, from.whole(1));
    into[name] = readValue(from, fields[name] as Kind, before[name], tick);
  } while (from.flag());
  return into;
}

function readValue(from: BitReader, kind: Kind, before: unknown, tick: number): unknown {
  switch (kind[0]) {
    case "int":
      if (before === undefined) return from.signed(kind[1]);
      return (before as number) + (from.flag() ? -1 : 1) * (from.whole(kind[1]) + 1);
    case "tick":
      return tick + from.signed(kind[1]);
    case "choice":
      return entryAt(kind[1], from.bits(32 - Math.clz32(kind[1].length - 1)));
    case "factor":
      return (from.signed() + 100) / 100;
    case "flag":
      return from.flag();
    case "text":
      return from.text();
    case "json":
      return JSON.parse(from.text());
    default:
      throw new RangeError("The layout has a kind of field that this protocol does not.");
  }
}
