import type { Ruleset } from "../rules/ruleset.ts";
import type { View } from "../rules/view.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { type Diff, type Frame, removedKey, type Snapshot } from "./diff.ts";
import {
  type CodedFields,
  codedFields,
  codersOf,
  entryAt,
  type FieldCoder,
  readChange,
  readWhole,
  type Values,
  writeChange,
  writeWhole,
} from "./fields.ts";
import { type Layout, layoutOf } from "./layout.ts";

// The binary form of frames. docs/protocol.md gives it bit by bit.

/** A diff carries its tick modulo 8, which shows a lost frame. */
const TICK_BITS = 3;

type Row = Values & { id: number };

type Rows = readonly Row[];

interface CodedTable extends CodedFields {
  name: string;
  removed: string;
}

interface Codec {
  layoutJson: string;
  match: CodedFields;
  tables: CodedTable[];
  events: { type: string; coders: FieldCoder[] }[];
}

function codecOf(layoutJson: string): Codec {
  const layout = JSON.parse(layoutJson) as Layout;
  return {
    layoutJson,
    match: codedFields(layout.match),
    tables: Object.entries(layout.tables).map(([name, fields]) => ({
      name,
      removed: removedKey(name),
      ...codedFields(fields),
    })),
    events: Object.entries(layout.events).map(([type, fields]) => ({ type, coders: codersOf(fields) })),
  };
}

/** Only a cache: a ruleset never changes, and building its codec for every diff would cost more than the tick. */
const CODECS = new WeakMap<Ruleset, Codec>();

function codecFor({ match: { rules } }: View): Codec {
  let codec = CODECS.get(rules);
  if (!codec) {
    codec = codecOf(JSON.stringify(layoutOf(rules)));
    CODECS.set(rules, codec);
  }
  return codec;
}

const NONE: readonly never[] = [];

/** Layouts name their tables at run time, so this is where the codec leaves the compiler's types. */
function listOf<T>(frame: View | Diff, name: string): readonly T[] {
  return (frame as unknown as Record<string, T[] | undefined>)[name] ?? NONE;
}

export function isSnapshotFrame(bytes: Uint8Array): boolean {
  return new BitReader(bytes).flag();
}

export function encodeSnapshot(view: View): Uint8Array {
  const codec = codecFor(view);
  const out = new BitWriter();
  out.flag(true);
  out.text(codec.layoutJson);
  out.whole(view.tick);
  writeWhole(out, codec.match.coders, { ...view.match }, view.tick);
  for (const table of codec.tables) writeNewRows(out, table, listOf(view, table.name), view.tick);
  return out.finish();
}

/** A diff is written against the view before it, so only a reader who holds that view can read it. */
export function encodeDiff(before: View, diff: Diff): Uint8Array {
  const codec = codecFor(before);
  const out = new BitWriter();
  out.flag(false);
  out.bits(diff.tick % 2 ** TICK_BITS, TICK_BITS);
  codec.tables.forEach((table, part) => {
    const changes = listOf<Row>(diff, table.name);
    const removed = listOf<number>(diff, table.removed);
    if (changes.length + removed.length === 0) return;
    beginPart(out, part);
    const added = writeChangedRows(out, table, listOf(before, table.name), changes, diff.tick);
    out.flag(added.length + removed.length > 0);
    if (added.length + removed.length === 0) return;
    writeNewRows(out, table, added, diff.tick);
    out.whole(removed.length);
    for (const id of removed) out.whole(id, 4);
  });
  if (diff.match) {
    beginPart(out, codec.tables.length);
    writeChange(out, codec.match, diff.match, { ...before.match }, diff.tick);
  }
  out.flag(false);
  out.whole(diff.events.length);
  for (const event of diff.events) {
    const index = codec.events.findIndex(({ type }) => type === event.type);
    out.whole(index);
    writeWhole(out, entryAt(codec.events, index).coders, event as Values, diff.tick);
  }
  return out.finish();
}

/** The parts of a diff are the tables, by their numbers, and after them the match. */
function beginPart(out: BitWriter, part: number): void {
  out.flag(true);
  out.whole(part);
}

/** Returns the changes that are new rows. */
function writeChangedRows(out: BitWriter, table: CodedTable, before: Rows, changes: Rows, tick: number): Rows {
  const added: Row[] = [];
  let index = 0;
  // In a busy match a third of the units change in a tick, so a bit for each is shorter than a list of them.
  for (const old of before) {
    let change = changes[index];
    for (; change && change.id < old.id; change = changes[++index]) added.push(change);
    out.flag(change?.id === old.id);
    if (change?.id !== old.id) continue;
    writeChange(out, table, change, old, tick);
    index++;
  }
  return index < changes.length ? added.concat(changes.slice(index)) : added;
}

function writeNewRows(out: BitWriter, table: CodedTable, rows: Rows, tick: number): void {
  out.whole(rows.length);
  for (const row of rows) {
    out.whole(row.id, 4);
    writeWhole(out, table.coders, row, tick);
  }
}

/** Reads one stream of binary frames, by the layout of its latest snapshot. It throws on a frame that it cannot read. */
export class FrameDecoder {
  private codec: Codec | null = null;

  /** `before` is the view that the previous frame left. */
  decode(bytes: Uint8Array, before: View | null): Frame {
    const from = new BitReader(bytes);
    if (from.flag()) return readSnapshot(from, this.learnLayout(from.text()));
    if (!this.codec || !before) throw new RangeError("A diff came before any snapshot.");
    const follows = from.bits(TICK_BITS) === (before.tick + 1) % 2 ** TICK_BITS;
    if (!follows) throw new RangeError(`A frame is missing after tick ${before.tick}.`);
    return readDiff(from, this.codec, before);
  }

  private learnLayout(json: string): Codec {
    if (this.codec?.layoutJson !== json) this.codec = codecOf(json);
    return this.codec;
  }
}

function readSnapshot(from: BitReader, codec: Codec): Snapshot {
  const tick = from.whole();
  const match = readWhole(from, codec.match.coders, {}, tick);
  const snapshot: Values = { type: "snapshot", tick, match, units: [], items: [], shrines: [], rooms: [] };
  for (const table of codec.tables) snapshot[table.name] = readNewRows(from, table, tick);
  return snapshot as unknown as Snapshot;
}

function readDiff(from: BitReader, codec: Codec, before: View): Diff {
  const tick = before.tick + 1;
  const diff: Values = { type: "diff", tick, units: [], removed: [] };
  while (from.flag()) {
    const part = from.whole();
    if (part === codec.tables.length) {
      diff.match = readChange(from, codec.match, {}, { ...before.match }, tick);
      continue;
    }
    const table = entryAt(codec.tables, part);
    const rows = readChangedRows(from, table, listOf(before, table.name), tick);
    if (from.flag()) {
      rows.push(...readNewRows(from, table, tick));
      rows.sort((a, b) => a.id - b.id);
      const removed = Array.from({ length: from.count() }, () => from.whole(4));
      if (removed.length > 0) diff[table.removed] = removed;
    }
    if (rows.length > 0) diff[table.name] = rows;
  }
  diff.events = Array.from({ length: from.count() }, () => {
    const { type, coders } = entryAt(codec.events, from.whole());
    return readWhole(from, coders, { type }, tick);
  });
  return diff as unknown as Diff;
}

function readChangedRows(from: BitReader, table: CodedTable, before: Rows, tick: number): Row[] {
  const rows: Row[] = [];
  for (const old of before) if (from.flag()) rows.push(readChange(from, table, { id: old.id }, old, tick) as Row);
  return rows;
}

function readNewRows(from: BitReader, table: CodedTable, tick: number): Row[] {
  return Array.from({ length: from.count() }, () => readWhole(from, table.coders, { id: from.whole(4) }, tick) as Row);
}
