import type { View } from "../rules/view.ts";
import { BitReader } from "./bits.ts";
import { LOBBY_DIFF } from "./compact.ts";
import { applyFrame, type Diff, diffViews, type Frame, listOf, removedKey, snapshotOf, TICK_BITS } from "./diff.ts";
import { entryAt, type Known, type Row, readValue, type Values } from "./fields.ts";
import { expectedOf, guessField } from "./guesses.ts";
import type { Fields, Kind, Layout } from "./layout.ts";
import { readTileRow, type TileForm, tileFormOf } from "./tile-rows.ts";

// Reads the binary frames that encode.ts writes, by the layout in the stream and by nothing else.

/** What a reader must remember from one frame to the next, beside its view. It is replaced, and never changed. */
export interface Stream {
  layout: Layout;
  /** The spectators' view, which diffs are written against. Null while the reader's own view is the same. */
  common: View | null;
}

/** Reads one stream of binary frames. It throws on a frame that it cannot read. */
export class FrameDecoder {
  private stream: Stream | null = null;

  /** `before` is the view that the previous frame left. */
  decode(bytes: Uint8Array, before: View | null): Frame {
    const { frame, stream } = readFrame(this.stream, bytes, before);
    this.stream = stream;
    return frame;
  }
}

/** The frame as its reader sees it, with any addition for the reader's side worked in. */
export function readFrame(
  last: Stream | null,
  bytes: Uint8Array,
  before: View | null,
): { frame: Frame; stream: Stream } {
  if (bytes[0] === LOBBY_DIFF) {
    // A diff always leads to the next tick, so this one starts from the tick before the first.
    const rewound = (view: View | null): View | null => view && { ...view, tick: -1 };
    const read = readFrame(last && { ...last, common: rewound(last.common) }, bytes.subarray(1), rewound(before));
    return { ...read, frame: snapshotOf(applyFrame(before, read.frame)) };
  }
  const from = new BitReader(bytes);
  const isSnapshot = from.flag();
  const layout = isSnapshot ? (JSON.parse(from.text()) as Layout) : before && last?.layout;
  if (!layout) throw new RangeError("A diff came before any snapshot.");
  if (layout.version !== 2) throw new RangeError("The frame is not of tilefray.v2.");
  const commonBefore = isSnapshot ? null : (last?.common ?? before);
  const frame = commonBefore ? readDiff(from, layout, commonBefore) : readSnapshot(from, layout);
  const hasAddition = from.nextByte();
  if (!hasAddition && (isSnapshot || !last?.common)) return { frame, stream: { layout, common: null } };

  const common = applyFrame(commonBefore, frame);
  const own = hasAddition ? readAddition(from, layout, common) : common;
  return {
    frame: frame.type === "diff" ? diffViews(before as View, own, frame.events) : snapshotOf(own),
    stream: { layout, common: hasAddition ? common : null },
  };
}

function readSnapshot(from: BitReader, layout: Layout): Frame {
  const known = { tick: from.whole(), units: [] };
  const snapshot: Values = { type: "snapshot", tick: known.tick, match: readRecord(from, layout.match, {}, known) };
  for (const [name, fields] of Object.entries(layout.tables)) snapshot[name] = readNewRows(from, layout, fields, known);
  return snapshot as unknown as Frame;
}

function readDiff(from: BitReader, layout: Layout, before: View): Diff {
  const known: Known = { tick: before.tick + 1, units: listOf(before, "units") };
  const follows = from.bits(TICK_BITS) === known.tick % 2 ** TICK_BITS;
  if (!follows) throw new RangeError(`A frame is missing after tick ${before.tick}.`);
  const events = readEvents(from, layout, known);
  return readParts(
    from,
    layout,
    before,
    events,
    known,
    expectedOf(layout, events, known, () => ({})),
  );
}

function readAddition(from: BitReader, layout: Layout, common: View): View {
  return applyFrame(common, readParts(from, layout, common, [], { tick: common.tick, units: listOf(common, "units") }));
}

function readEvents(from: BitReader, layout: Layout, known: Known): Values[] {
  let last: Values | undefined;
  return from.list(() => {
    const type = entryAt(Object.keys(layout.events), from.whole());
    const event: Values = { type };
    for (const [name, kind] of Object.entries(layout.events[type] as Fields)) {
      const guess = layout.guesses[type]?.[name];
      const guessed = guess && guessField(guess, name, event, last, known);
      const isRight = guessed !== undefined && from.flag();
      event[name] = isRight ? guessed : readValue(from, kind, guess?.[0] === "product" ? guessed : undefined, known);
    }
    last = event;
    return event;
  });
}

type Expected = (Values | undefined)[];

function readParts(
  from: BitReader,
  layout: Layout,
  before: View,
  events: Values[],
  known: Known,
  expected: Expected = [],
): Diff {
  const diff: Values = { type: "diff", tick: known.tick, units: [], removed: [], events };
  const tables = Object.keys(layout.tables);
  while (from.flag()) {
    const part = from.whole();
    if (part === tables.length) {
      diff.match = readChange(from, layout.match, {}, { ...before.match }, known);
      continue;
    }
    const name = entryAt(tables, part);
    const fields = layout.tables[name] as Fields;
    const old = listOf<Row>(before, name);
    const rows =
      name === "units"
        ? readChangedRows(from, fields, old, known, expected, layout.timers)
        : readChangedRows(from, fields, old, known, []);
    if (from.flag()) {
      rows.push(...readNewRows(from, layout, fields, known));
      rows.sort((a, b) => a.id - b.id);
      const removed = from.list(() => entryAt(old, from.whole()).id);
      if (removed.length > 0) diff[removedKey(name)] = removed;
    }
    if (rows.length > 0) diff[name] = rows;
  }
  return diff as unknown as Diff;
}

/** `changes` begins as what the events lead one to expect of each row, and the frame corrects that. */
function readChangedRows(
  from: BitReader,
  fields: Fields,
  rows: readonly Row[],
  known: Known,
  changes: Expected,
  timers?: Layout["timers"],
): Row[] {
  for (let index = -1, gap = from.whole(1); gap > 0; gap = from.whole(1)) {
    index += gap;
    changes[index] = readChange(from, fields, changes[index] ?? {}, entryAt(rows, index), known, timers);
  }
  return changes.flatMap((change, index) => {
    const old = rows[index] as Row;
    const changed = Object.entries(change as Values).filter(([name, value]) => value !== old[name]);
    return changed.length > 0 ? { id: old.id, ...Object.fromEntries(changed) } : [];
  });
}

function readChange(
  from: BitReader,
  fields: Fields,
  into: Values,
  old: Values,
  known: Known,
  timers?: Layout["timers"],
): Values {
  const names = Object.keys(fields);
  const read: Values = {};
  do {
    const name = entryAt(names, from.whole(1));
    const timer = timers?.[name];
    const expected = into[name] ?? old[name];
    if (timer && expected === old[name]) into[timer[0]] = known.tick + timer[1];
    read[name] = readValue(from, fields[name] as Kind, expected, known);
  } while (from.flag());
  return Object.assign(into, read);
}

function readNewRows(from: BitReader, { side }: Layout, fields: Fields, known: Known): Row[] {
  let form: TileForm | null = tileFormOf(fields, side);
  let last: Row | undefined;
  return from.list(() => {
    if (!last && form && !from.flag()) form = null;
    last = form
      ? readTileRow(from, form, last, known)
      : (readRecord(from, fields, { id: (last?.id ?? 0) + from.whole(3) }, known) as Row);
    return last;
  });
}

function readRecord(from: BitReader, fields: Fields, into: Values, known: Known): Values {
  for (const name in fields) into[name] = readValue(from, fields[name] as Kind, undefined, known);
  return into;
}
