import type { Ruleset } from "../rules/ruleset.ts";
import type { View } from "../rules/view.ts";
import { BitWriter } from "./bits.ts";
import { type Diff, listOf, removedKey, TICK_BITS } from "./diff.ts";
import { indexOfId, type Known, type Row, type Values, writeValue } from "./fields.ts";
import { expectedOf, guessField } from "./guesses.ts";
import { type Fields, type Guess, type Kind, type Layout, layoutOf, type Timer } from "./layout.ts";
import { fitsForm, type TileForm, tileFormOf, writeTileRows } from "./tile-rows.ts";

// Writes the binary frames of `tilefray.v2`. docs/reference/protocol.md describes them, and decode.ts reads them.

interface Field {
  name: string;
  number: number;
  kind: Kind;
  guess: Guess | undefined;
}

/** The fields of the match, of a table or of an event, with that one's number in the layout. */
interface Part {
  name: string;
  number: number;
  fields: Field[];
  byName: Map<string, Field>;
  /** Only the units have any. */
  timers?: (readonly [cause: string, Timer])[];
}

interface Table extends Part {
  removed: string;
  tileForm: TileForm | null;
}

/** A layout, arranged for quick look-up. */
interface Plan {
  layoutJson: string;
  match: Part;
  tables: Table[];
  events: Map<string, Part>;
  effects: Layout["effects"];
  stepTicks: Layout["stepTicks"];
}

const NOTHING: readonly never[] = [];
/** A search for one row costs about as much as passing over so many. */
const ROWS_PER_SEARCH = 8;

/** Only a cache: a ruleset never changes, and planning for every diff would cost more than the tick. */
const PLANS = new WeakMap<Ruleset, Plan>();

function planFor({ match: { rules } }: View): Plan {
  let plan = PLANS.get(rules);
  if (!plan) {
    plan = planOf(layoutOf(rules));
    PLANS.set(rules, plan);
  }
  return plan;
}

function planOf(layout: Layout): Plan {
  const partOf = (name: string, number: number, kinds: Fields, guesses: Record<string, Guess> = {}): Part => {
    const fields = Object.entries(kinds).map(([name, kind], number) => ({ name, number, kind, guess: guesses[name] }));
    return { name, number, fields, byName: new Map(fields.map((field) => [field.name, field])) };
  };
  const tables = Object.entries(layout.tables).map(([name, kinds], number) => ({
    ...partOf(name, number, kinds),
    timers: name === "units" ? Object.entries(layout.timers ?? {}) : undefined,
    removed: removedKey(name),
    tileForm: tileFormOf(kinds, layout.side),
  }));
  const events = Object.entries(layout.events).map(([type, kinds], number) =>
    partOf(type, number, kinds, layout.guesses[type]),
  );
  return {
    layoutJson: JSON.stringify(layout),
    match: partOf("match", tables.length, layout.match),
    tables,
    events: new Map(events.map((event) => [event.name, event])),
    effects: layout.effects,
    stepTicks: layout.stepTicks,
  };
}

export function encodeSnapshot(view: View): Uint8Array {
  const plan = planFor(view);
  const known = { tick: view.tick, units: NOTHING };
  const out = new BitWriter();
  out.flag(true);
  out.text(plan.layoutJson);
  out.whole(view.tick);
  writeRecord(out, plan.match, { ...view.match }, known);
  for (const table of plan.tables) writeNewRows(out, table, listOf(view, table.name), known);
  return out.finish();
}

/** A diff is written against the view before it, so only a reader who holds that view can read it. */
export function encodeDiff(before: View, diff: Diff): Uint8Array {
  const plan = planFor(before);
  const known: Known = { tick: diff.tick, units: listOf(before, "units") };
  const out = new BitWriter();
  out.flag(false);
  out.bits(diff.tick % 2 ** TICK_BITS, TICK_BITS);
  const events = listOf<Values>(diff, "events");
  writeEvents(out, plan, events, known);
  const expected = expectedOf(plan, events, known);
  writeParts(out, plan, before, diff, expected.some(Boolean) ? expected : NOTHING, known);
  return out.finish();
}

/**
 * A frame for somebody who knows more than the spectators: their very bytes, and then an addition with all in which the
 * two views now differ. No addition builds on the one before, so a reader's side may change from any frame to the next.
 */
export function withAddition(frame: Uint8Array, common: View, addition: Diff): Uint8Array {
  const out = new BitWriter(frame);
  const known: Known = { tick: common.tick, units: listOf(common, "units") };
  writeParts(out, planFor(common), common, addition, NOTHING, known);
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

type Expected = readonly (Values | undefined)[];

/** Writes the tables that have changed, and then the match. */
function writeParts(out: BitWriter, plan: Plan, before: View, diff: Diff, expected: Expected, known: Known): void {
  for (const table of plan.tables) {
    const expectedHere = table.name === "units" ? expected : NOTHING;
    const changes = listOf<Row>(diff, table.name);
    const removed = listOf<number>(diff, table.removed);
    if (changes.length + removed.length + expectedHere.length === 0) continue;
    out.flag(true);
    out.whole(table.number);
    const rows = listOf<Row>(before, table.name);
    const added =
      expectedHere.length === 0 && changes.length * ROWS_PER_SEARCH < rows.length
        ? writeFewRows(out, table, rows, changes, known)
        : writeChangedRows(out, table, rows, changes, expectedHere, known);
    out.flag(added.length + removed.length > 0);
    if (added.length + removed.length === 0) continue;
    writeNewRows(out, table, added, known);
    out.whole(removed.length);
    for (const id of removed) out.whole(indexOfId(rows, id));
  }
  if (diff.match) {
    out.flag(true);
    out.whole(plan.match.number);
    writeChange(out, plan.match, diff.match, { ...before.match }, undefined, 0, known);
  }
  out.flag(false);
}

/** The same bits as `writeChangedRows`, without a look at every row of a large table. */
function writeFewRows(out: BitWriter, table: Part, rows: readonly Row[], changes: readonly Row[], known: Known): Row[] {
  const added: Row[] = [];
  let written = -1;
  for (const change of changes) {
    const index = indexOfId(rows, change.id);
    if (index === rows.length) added.push(change);
    else if (writeChange(out, table, change, rows[index] as Row, undefined, index - written, known)) written = index;
  }
  out.whole(0, 1);
  return added;
}

/** Returns the changes that are new rows. */
function writeChangedRows(
  out: BitWriter,
  table: Part,
  rows: readonly Row[],
  changes: readonly Row[],
  expected: Expected,
  known: Known,
): readonly Row[] {
  const added: Row[] = [];
  let next = 0;
  let written = -1;
  for (let index = 0; index < rows.length && (next < changes.length || index < expected.length); index++) {
    const old = rows[index] as Row;
    while (next < changes.length && (changes[next] as Row).id < old.id) added.push(changes[next++] as Row);
    const change = next < changes.length && (changes[next] as Row).id === old.id ? changes[next++] : undefined;
    const values = index < expected.length ? expected[index] : undefined;
    if ((change || values) && writeChange(out, table, change, old, values, index - written, known)) written = index;
  }
  out.whole(0, 1);
  return next < changes.length ? added.concat(changes.slice(next)) : added;
}

/**
 * Writes the fields that are not as expected, each as its number and its value, with a bit after it that says whether
 * another follows. In a table, `gap` comes first: how far the row is from the last one written. Returns whether any was.
 */
function writeChange(
  out: BitWriter,
  part: Part,
  change: Values | undefined,
  old: Values,
  foreseen: Values | undefined,
  gap: number,
  known: Known,
): boolean {
  const expected = change && part.timers ? withTimers(part.timers, change, old, foreseen, known) : foreseen;
  let count = 0;
  const write = (name: string, value: unknown, before: unknown): void => {
    const field = part.byName.get(name);
    if (!field) return;
    if (count++ > 0) out.flag(true);
    else if (gap > 0) out.whole(gap, 1);
    out.whole(field.number, 1);
    writeValue(out, field.kind, value, before, known);
  };
  for (const name in change) {
    if (name === "id") continue;
    const before = expected?.[name] ?? old[name];
    if (change[name] !== before) write(name, change[name], before);
  }
  for (const name in expected) {
    if (change?.[name] === undefined && expected[name] !== old[name]) write(name, old[name], expected[name]);
  }
  if (count > 0) out.flag(false);
  return count > 0;
}

/** Adds the timers that a reader starts on seeing this change. */
function withTimers(
  timers: NonNullable<Part["timers"]>,
  change: Values,
  old: Values,
  foreseen: Values | undefined,
  { tick }: Known,
): Values | undefined {
  let expected = foreseen;
  for (const [cause, [field, ticks]] of timers) {
    if (change[cause] === undefined || change[cause] === old[cause] || foreseen?.[cause] !== undefined) continue;
    expected ??= {};
    expected[field] = tick + ticks;
  }
  return expected;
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
