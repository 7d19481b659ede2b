import type { BitReader, BitWriter } from "./bits.ts";
import type { Fields, Kind } from "./layout.ts";

/** A row of the view or an event, as the codec sees it. */
export type Values = Record<string, unknown>;

/** Writes and reads one field. `before` is its value in the previous view, when it has changed from one. */
export interface FieldCoder {
  name: string;
  write(out: BitWriter, value: unknown, before: unknown, tick: number): void;
  read(from: BitReader, before: unknown, tick: number): unknown;
}

export function codersOf(fields: Fields): FieldCoder[] {
  return Object.entries(fields).map(([name, kind]) => ({ name, ...coderOf(kind) }));
}

function coderOf(kind: Kind): Omit<FieldCoder, "name"> {
  switch (kind[0]) {
    case "int":
      return intCoder(kind[1]);
    case "tick":
      return {
        write: (out, value, _before, tick) => out.signed((value as number) - tick, kind[1]),
        read: (from, _before, tick) => tick + from.signed(kind[1]),
      };
    case "choice":
      return choiceCoder(kind[1]);
    case "factor":
      return {
        write: (out, value) => out.signed(Math.round((value as number) * 100) - 100),
        read: (from) => (from.signed() + 100) / 100,
      };
    case "flag":
      return { write: (out, value) => out.flag(value as boolean), read: (from) => from.flag() };
    case "text":
      return { write: (out, value) => out.text(value as string), read: (from) => from.text() };
    case "json":
      return { write: (out, value) => out.text(JSON.stringify(value)), read: (from) => JSON.parse(from.text()) };
    default:
      throw new RangeError("The layout has a kind of field that this protocol does not.");
  }
}

/** A change is never zero, so it is written as a sign and its size less one: a step costs two bits. */
function intCoder(order: number): Omit<FieldCoder, "name"> {
  return {
    write(out, value, before) {
      if (before === undefined) return out.signed(value as number, order);
      const change = (value as number) - (before as number);
      out.flag(change < 0);
      out.whole(Math.abs(change) - 1, order);
    },
    read(from, before) {
      if (before === undefined) return from.signed(order);
      const sign = from.flag() ? -1 : 1;
      return (before as number) + sign * (from.whole(order) + 1);
    },
  };
}

function choiceCoder(choices: readonly unknown[]): Omit<FieldCoder, "name"> {
  const width = 32 - Math.clz32(choices.length - 1);
  return {
    write(out, value) {
      const index = choices.indexOf(value);
      if (index < 0) throw new RangeError(`${value} is not in the layout.`);
      out.bits(index, width);
    },
    read: (from) => entryAt(choices, from.bits(width)),
  };
}

export function entryAt<T>(list: readonly T[], index: number): T {
  if (index >= list.length) throw new RangeError("The frame names something that is not there.");
  return list[index] as T;
}

export function writeWhole(out: BitWriter, coders: readonly FieldCoder[], values: Values, tick: number): void {
  for (const coder of coders) coder.write(out, values[coder.name], undefined, tick);
}

export function readWhole(from: BitReader, coders: readonly FieldCoder[], into: Values, tick: number): Values {
  for (const coder of coders) into[coder.name] = coder.read(from, undefined, tick);
  return into;
}

/** Each changed field as its number and its value, with a bit between two that says whether another follows. */
export function writeChange(out: BitWriter, table: CodedFields, change: Values, before: Values, tick: number): void {
  let first = true;
  for (const name in change) {
    const index = table.indexes.get(name);
    if (index === undefined) continue;
    if (!first) out.flag(true);
    first = false;
    out.whole(index, 1);
    entryAt(table.coders, index).write(out, change[name], before[name], tick);
  }
  out.flag(false);
}

export function readChange(from: BitReader, table: CodedFields, into: Values, before: Values, tick: number): Values {
  do {
    const coder = entryAt(table.coders, from.whole(1));
    into[coder.name] = coder.read(from, before[coder.name], tick);
  } while (from.flag());
  return into;
}

export interface CodedFields {
  coders: FieldCoder[];
  indexes: Map<string, number>;
}

export function codedFields(fields: Fields): CodedFields {
  return { coders: codersOf(fields), indexes: new Map(Object.keys(fields).map((name, index) => [name, index])) };
}
