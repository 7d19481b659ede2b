import type { GameEvent } from "../rules/events.ts";
import type { UnitView, View } from "../rules/view.ts";
import type { Signal } from "../rules/world.ts";
import { BitWriter } from "./bits.ts";
import { applyFrame, type Diff, listOf, TICK_BITS } from "./diff.ts";
import { type Known, type Row, type Values, writeValue } from "./fields.ts";
import { expectedOf, guessField } from "./guesses.ts";
import { type Field, type Part, type Plan, planFor, type Table } from "./plan.ts";
import { fitsForm, writeTileRows } from "./tile-rows.ts";
import type { Difference } from "./unrolled.ts";

// Writes the binary frames of `tilefray.v2`. docs/reference/protocol.md describes them, and decode.ts reads them.

const NOTHING: readonly never[] = [];

export function encodeSnapshot(view: View): Uint8Array {
  const plan = planFor(view.match.rules);
  const known = { tick: view.tick, units: NOTHING };
  const out = new BitWriter();
  out.flag(true);
  out.text(plan.layoutJson);
  out.whole(view.tick);
  writeRecord(out, plan.match, asValues(view.match), known);
  for (const table of plan.tables) writeNewRows(out, table, listOf(view, table.name), known);
  return out.finish();
}

/** A diff is written against the view before it, so only a reader who holds that view can read it. */
export function encodeDiff(before: View, diff: Diff): Uint8Array {
  return encodeTick(before, applyFrame(before, diff), diff.events);
}

/** The diff that leads from one view to the next, straight from the two. */
export function encodeTick(before: View, after: View, events: readonly GameEvent[]): Uint8Array {
  const plan = planFor(before.match.rules);
  const known: Known = { tick: after.tick, units: listOf(before, "units") };
  const out = new BitWriter();
  out.flag(false);
  out.bits(after.tick % 2 ** TICK_BITS, TICK_BITS);
  writeEvents(out, plan, events, known);
  const expected = expectedOf(plan, events, known, plan.units.copy);
  writeTable(out, plan.units, known.units, listOf(after, "units"), expected, known);
  for (const { index, was, is } of plan.compareOtherTables(before, after)) {
    writeTable(out, plan.otherTables[index] as Table, was as Row[], is as Row[], NOTHING, known);
  }
  const changes = before.match === after.match ? NOTHING : plan.match.compare(before.match, after.match);
  if (changes.length > 0) {
    openPart(out, plan.match);
    writeChanges(out, plan.match, changes, known);
  }
  out.flag(false);
  return out.finish();
}

/**
 * A frame for somebody who knows more than the spectators: their very bytes, and then an addition with all in which the
 * two views now differ. No addition builds on the one before, so a reader's side may change from any frame to the next.
 */
export function withAddition(frame: Uint8Array, common: View, units: UnitView[], signals: Signal[]): Uint8Array {
  const plan = planFor(common.match.rules);
  const known: Known = { tick: common.tick, units: listOf(common, "units") };
  const out = new BitWriter(frame);
  writeTable(out, plan.units, known.units, asRows(units), NOTHING, known);
  writeTable(out, plan.signals, listOf(common, "signals"), asRows(signals), NOTHING, known);
  out.flag(false);
  return out.finish();
}

function writeEvents(out: BitWriter, plan: Plan, events: readonly Values[], known: Known): void {
  out.whole(events.length);
  let last: Values | undefined;
  for (const event of events) {
    const part = plan.events.get(event.type as string);
    if (!part) throw new RangeError(`${event.type} is not in the layout.`);
    out.whole(part.number);
    for (const { name, kind, guess } of part.fields) {
      const value = event[name];
      const guessed = guess && guessField(guess, name, event, last, known);
      if (guessed !== undefined) out.flag(value === guessed);
      if (value !== guessed) writeValue(out, kind, value, guess?.[0] === "product" ? guessed : undefined, known);
    }
    last = event;
  }
}

function openPart(out: BitWriter, part: Part): void {
  out.flag(true);
  out.whole(part.number);
}

/** By the index of each row that a reader expects to change: what it expects. */
type Expected = readonly (Values | undefined)[];

/** Writes nothing for a table that is the same and is expected to be, whether or not its rows are the same objects. */
function writeTable(
  out: BitWriter,
  table: Table,
  before: readonly Row[],
  after: readonly Row[],
  expected: Expected,
  known: Known,
): void {
  const { changed, added, removed } = compareRows(table, before, after, expected, known);
  if (changed.length + added.length + removed.length === 0) return;
  openPart(out, table);
  let written = -1;
  for (const { index, changes } of changed) {
    if (changes.length === 0) continue;
    out.whole(index - written, 1);
    writeChanges(out, table, changes, known);
    written = index;
  }
  out.whole(0, 1);
  out.flag(added.length + removed.length > 0);
  if (added.length + removed.length === 0) return;
  writeNewRows(out, table, added, known);
  out.whole(removed.length);
  for (const index of removed) out.whole(index);
}

/** Rows are named by their indexes in the list before. One that changed just as was expected has no `changes`. */
interface RowChanges {
  changed: { index: number; changes: readonly Difference[] }[];
  added: Row[];
  removed: number[];
}

/** Both lists are in the order of their ids, so one pass over them finds everything. */
function compareRows(
  table: Table,
  before: readonly Row[],
  after: readonly Row[],
  expected: Expected,
  known: Known,
): RowChanges {
  const found: RowChanges = { changed: [], added: [], removed: [] };
  let next = 0;
  for (let index = 0; index < before.length; index++) {
    const old = before[index] as Row;
    // In a large table most rows are the same objects as before, and need not be fetched for their ids.
    while (next < after.length && after[next] !== old && (after[next] as Row).id < old.id) {
      found.added.push(after[next++] as Row);
    }
    const stays = next < after.length && (after[next] === old || (after[next] as Row).id === old.id);
    if (!stays) found.removed.push(index);
    const row = stays ? (after[next++] as Row) : old;
    const guess = index < expected.length ? expected[index] : undefined;
    if (row === old && !guess) continue;
    const changes = unexpectedIn(table, old, guess ?? old, row, known);
    if (guess || changes.length > 0) found.changed.push({ index, changes });
  }
  while (next < after.length) found.added.push(after[next++] as Row);
  return found;
}

/** The fields of a row that are not as expected. A reader who is told of one may then expect a timer to start. */
function unexpectedIn(table: Table, old: Row, guess: Values, row: Row, { tick }: Known): readonly Difference[] {
  const changes = table.compare(guess, row);
  let timed: Values | undefined;
  for (const { index, was } of changes) {
    const { name, timer } = table.fields[index] as Field;
    if (!timer || was !== old[name]) continue;
    timed ??= table.copy(guess);
    timed[timer[0]] = tick + timer[1];
  }
  return timed ? table.compare(timed, row) : changes;
}

/** Each field is its number and its value, with a bit after it that says whether another follows. */
function writeChanges(out: BitWriter, part: Part, changes: readonly Difference[], known: Known): void {
  let left = changes.length;
  for (const { index, was, is } of changes) {
    out.whole(index, 1);
    writeValue(out, (part.fields[index] as Field).kind, is, was, known);
    out.flag(--left > 0);
  }
}

function writeNewRows(out: BitWriter, table: Table, rows: readonly Row[], known: Known): void {
  out.whole(rows.length);
  const form = rows.length > 0 && table.tileForm;
  const fits = form && fitsForm(form, rows);
  if (form) out.flag(Boolean(fits));
  if (fits) {
    writeTileRows(out, form, rows, known);
    return;
  }
  let lastId = 0;
  for (const row of rows) {
    out.whole(row.id - lastId, 3);
    lastId = row.id;
    writeRecord(out, table, row, known);
  }
}

function writeRecord(out: BitWriter, part: Part, values: Values, known: Known): void {
  for (const { name, kind } of part.fields) writeValue(out, kind, values[name], undefined, known);
}

// Layouts name their fields at run time, so this is where views leave the compiler's types.
const asValues = (record: object): Values => record as Values;
const asRows = (rows: readonly object[]): readonly Row[] => rows as readonly Row[];
