import type { GameEvent } from "../rules/events.ts";
import type { MatchView, Tables, View } from "../rules/view.ts";

/** The changed fields of a row, or the whole of a new one. */
export type Change<T> = Partial<T> & { id: number };

export type Snapshot = { type: "snapshot" } & View;

type RemovedKey<Table extends string> = Table extends "units" ? "removed" : `removed${Capitalize<Table>}`;

type Changes = { [Table in keyof Tables]?: Change<Tables[Table][number]>[] };

type Removals = { [Table in keyof Tables as RemovedKey<Table>]?: number[] };

/** What one tick changed. The optional parts are left out when they would be empty. */
export interface Diff extends Changes, Removals {
  type: "diff";
  tick: number;
  units: Change<Tables["units"][number]>[];
  removed: number[];
  events: GameEvent[];
  match?: Partial<MatchView>;
}

export type Frame = Snapshot | Diff;

/** The key under which a diff lists the ids that have left a table. */
export function removedKey(table: string): keyof Removals {
  return (table === "units" ? "removed" : `removed${table.charAt(0).toUpperCase()}${table.slice(1)}`) as keyof Removals;
}

type Row = { id: number };

/** A binary diff carries its tick modulo 8, which shows a lost frame. */
export const TICK_BITS = 3;

const NO_ROWS: readonly never[] = [];

/** Layouts name their tables at run time, so this is where frames leave the compiler's types. */
export function listOf<T>(frame: View | Diff, name: string): readonly T[] {
  return (frame as unknown as Record<string, T[] | undefined>)[name] ?? NO_ROWS;
}

export function snapshotOf(view: View): Snapshot {
  return { type: "snapshot", ...view };
}

export function diffViews(before: View, after: View, events: GameEvent[] = []): Diff {
  const diff: Diff = { type: "diff", tick: after.tick, units: [], removed: [], events };
  const match = changedFields(before.match, after.match, startMatch);
  if (match) diff.match = match;
  // Every list in a view is a table. Going by the view itself serves for the tables of a newer server too.
  for (const key in after) {
    const table = key as keyof Tables;
    const rows: readonly Row[] = after[table];
    const oldRows: readonly Row[] = before[table];
    if (!Array.isArray(rows) || areSameRows(oldRows, rows)) continue;
    const changed: Row[] = [];
    const removed: number[] = [];
    diffRows(oldRows, rows, changed, removed);
    if (changed.length > 0) diff[table] = changed;
    if (removed.length > 0) diff[removedKey(table)] = removed;
  }
  return diff;
}

/** Most lists hold the very same objects as a tick before, which can be told without fetching those from memory. */
export function areSameRows(before: readonly Row[], after: readonly Row[]): boolean {
  if (before === after) return true;
  if (before.length !== after.length) return false;
  for (let index = 0; index < after.length; index++) if (before[index] !== after[index]) return false;
  return true;
}

/** Both lists are in the order of their ids, so one pass over them finds everything. */
export function diffRows(before: readonly Row[], after: readonly Row[], changed: Row[], removed: number[]): void {
  let index = 0;
  for (const row of after) {
    let old = before[index];
    // In a large table most rows are the same objects as before, and need not be fetched for their ids.
    if (old === row) {
      index++;
      continue;
    }
    for (; old && old.id < row.id; old = before[++index]) removed.push(old.id);
    if (old?.id !== row.id) {
      changed.push(row);
      continue;
    }
    index++;
    const change = old === row ? null : changeOfRow(old, row);
    if (change) changed.push(change);
  }
  for (; index < before.length; index++) removed.push((before[index] as Row).id);
}

const startMatch = (): Partial<MatchView> => ({});
const startRow = ({ id }: Row): Row => ({ id });

/** Null if the two are alike. */
export function changeOfRow<T extends Row>(before: T, after: T): Change<T> | null {
  return changedFields<Row>(before, after, startRow) as Change<T> | null;
}

function changedFields<T extends object>(before: T, after: T, start: (row: T) => Partial<T>): Partial<T> | null {
  let change: Partial<T> | null = null;
  for (const field in after) {
    if (isSame(before[field], after[field])) continue;
    change ??= start(after);
    change[field] = after[field];
  }
  return change;
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));
}

/** The view after a frame. Rows that did not change are the very objects of the view before. */
export function applyFrame(view: View | null, frame: Frame): View {
  if (frame.type === "snapshot") {
    const { type: _type, ...whole } = frame;
    return whole;
  }
  if (!view) throw new Error("A diff came before any snapshot.");
  const next: View = { ...view, tick: frame.tick, match: frame.match ? { ...view.match, ...frame.match } : view.match };
  for (const table of Object.keys(view) as (keyof Tables)[]) {
    if (!Array.isArray(view[table])) continue;
    (next[table] as Row[]) = applyRows(view[table], frame[table] ?? [], frame[removedKey(table)] ?? []);
  }
  return next;
}

export function applyRows(rows: Row[], changes: readonly Row[], removed: readonly number[]): Row[] {
  if (changes.length === 0 && removed.length === 0) return rows;
  const gone = new Set(removed);
  const next: Row[] = [];
  let index = 0;
  for (const row of rows) {
    let change = changes[index];
    for (; change && change.id < row.id; change = changes[++index]) next.push(change);
    if (change?.id === row.id) {
      next.push({ ...row, ...change });
      index++;
    } else if (!gone.has(row.id)) {
      next.push(row);
    }
  }
  return next.concat(changes.slice(index));
}
