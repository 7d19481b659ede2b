// The words in which fields, tables and events are declared. A declaration is plain data, so the types of the world
// and the view, the binary layout and the checks of a stored world can all be worked out from it.

import type { Ruleset } from "./ruleset.ts";

type Form =
  /** The number beside "int" and "tick" is about the bits of a usual value or change. It only tunes a frame's size. */
  | readonly ["int", number]
  | readonly ["tick", number]
  | readonly ["unit"]
  | readonly ["number"]
  | readonly ["factor"]
  | readonly ["range", least: number, most: number, decimals: 0 | 2]
  | readonly ["flag"]
  | readonly ["text"]
  | readonly ["choice", readonly (string | number | null)[]]
  | readonly ["tiles"]
  | readonly ["list", Kind]
  | readonly ["nullable", Kind]
  | readonly ["optional", Kind]
  | readonly ["either", readonly Kind[]]
  | readonly ["tuple", readonly Kind[]]
  | readonly ["record", Kinds]
  | readonly ["map", values: Kind, keys?: readonly string[]]
  | readonly ["json"]
  | readonly ["wholeUnit"]
  | readonly ["byRules", (rules: Ruleset) => Kind, stored: Kind];

/** What a field may hold. `holds` is never there: it only tells the compiler the type of the value. */
export type Kind<T = unknown> = Form & { readonly holds: T };
export type Kinds = Readonly<Record<string, Kind>>;

export function kindOf<T>(...form: Form): Kind<T> {
  return form as Kind<T>;
}

type Flat<T> = { [Name in keyof T]: T[Name] };

/** The type of an object whose fields are of these kinds. */
export type Values<K extends Kinds> = Flat<
  { -readonly [Name in keyof K as undefined extends K[Name]["holds"] ? never : Name]: K[Name]["holds"] } & {
    -readonly [Name in keyof K as undefined extends K[Name]["holds"] ? Name : never]?: K[Name]["holds"];
  }
>;

export const int = (bits: number): Kind<number> => kindOf("int", bits);
export const SMALL = int(0);
export const AMOUNT = int(8);
/** A tick, usually one near the present. */
export const TIMER = kindOf<number>("tick", 5);
/** The id of a unit, or 0 for nobody. */
export const UNIT_ID = kindOf<number>("unit");
/** It may have a fraction. */
export const NUMBER = kindOf<number>("number");
/** Frames carry it with two decimals. */
export const FACTOR = kindOf<number>("factor");
export const FLAG = kindOf<boolean>("flag");
export const TEXT = kindOf<string>("text");
export const TILE_LIST = kindOf<readonly (readonly [row: number, col: number])[]>("tiles");
export const TILE = { row: SMALL, col: SMALL };
export const PLACE = { ...TILE, room: SMALL };

/** For a setting: house rules must keep within these limits. */
export const whole = (least: number, most: number): Kind<number> => kindOf("range", least, most, 0);
export const decimal = (least: number, most: number): Kind<number> => kindOf("range", least, most, 2);

export const choice = <const T extends string | number | null>(values: readonly T[]): Kind<T> =>
  kindOf("choice", values);
export const list = <T>(entry: Kind<T>): Kind<T[]> => kindOf("list", entry);
/** A list that views share with the world, so the rules replace it and never change it. */
export const sharedList = <T>(entry: Kind<T>): Kind<readonly T[]> => kindOf("list", entry);
export const nullable = <T>(kind: Kind<T>): Kind<T | null> => kindOf("nullable", kind);
export const optional = <T>(kind: Kind<T>): Kind<T | undefined> => kindOf("optional", kind);
export const either = <A, B>(a: Kind<A>, b: Kind<B>): Kind<A | B> => kindOf("either", [a, b]);
export const pair = <A, B>(a: Kind<A>, b: Kind<B>): Kind<[A, B]> => kindOf("tuple", [a, b]);
export const record = <K extends Kinds>(kinds: K): Kind<Values<K>> => kindOf("record", kinds);
export const map = <T>(values: Kind<T>): Kind<Record<string, T>> => kindOf("map", values);
/** An object with some of these keys. */
export const someOf = <Key extends string, T>(keys: readonly Key[], values: Kind<T>): Kind<Partial<Record<Key, T>>> =>
  kindOf("map", values, keys);
/** A frame can use a narrower kind than a stored world, since it knows the match's rules. */
export const byRules = <T>(stored: Kind<T>, inFrames: (rules: Ruleset) => Kind): Kind<T> =>
  kindOf("byRules", inFrames, stored);

/** With "side", enemies see the field's default while its hero is hidden from them. */
type SeenBy = "all" | "side" | "nobody";

/** A field of a unit or of the world. */
export interface Field<T = unknown, Seen extends SeenBy = SeenBy> {
  kind: Kind<T>;
  /** What a new one has, and one stored before the field existed. Without a default the field must be given. */
  default: T | undefined;
  seenBy: Seen;
  changesOften?: Frequency;
}
export type Fields = Readonly<Record<string, Field>>;

const fieldSeenBy =
  <Seen extends SeenBy>(seenBy: Seen) =>
  <T>(kind: Kind<T>, initial?: NoInfer<T>): Field<T, Seen> => ({ kind, default: initial, seenBy });

export const shown = fieldSeenBy("all");
export const shownToSide = fieldSeenBy("side");
export const secret = fieldSeenBy("nobody");

/** A field that only the view has. It is worked out from the unit, or from the world. */
export interface Computed<T = unknown> {
  kind: Kind<T>;
  from(source: never): T;
  changesOften?: Frequency;
}

export function computed<T>(kind: Kind<T>, from: (source: never) => NoInfer<T>): Computed<T> {
  return { kind, from };
}

type Frequency = 1 | 2;

/** Gives a field one of the short codes in a frame. Six fields can have one of the shortest, with a frequency of 2. */
export function often<F extends Field | Computed>(field: F, changesOften: Frequency = 1): F {
  return { ...field, changesOften };
}

/** A list of rows in the order of their ids. Every row has an `id` beside these fields. */
export interface Table<K extends Kinds = Kinds, IsStored extends boolean = boolean> {
  row: K;
  isStored: IsStored;
  /** Whether views share the very list, which suits a long one. The rules then replace it and never change it. */
  isShared?: true;
}

/** A table of the world and of the view. Views share its rows, so the rules replace a row and never change one. */
export const table = <K extends Kinds>(row: K): Table<K, true> => ({ row, isStored: true });
export const sharedTable = <K extends Kinds>(row: K): Table<K, true> => ({ row, isStored: true, isShared: true });
/** A table of the view alone. A referee's `visible` fills it. */
export const viewTable = <K extends Kinds>(row: K): Table<K, false> => ({ row, isStored: false });

/** What the rules, a mode or an objective adds to every match. Where it is not played, all has its default. */
export interface Declarations {
  unit?: Fields;
  unitView?: Readonly<Record<string, Computed>>;
  /** Those that are shown appear in the view's `match`. */
  world?: Fields;
  matchView?: Readonly<Record<string, Computed>>;
  tables?: Readonly<Record<string, Table>>;
  /** The fields of each, by its type. */
  events?: Readonly<Record<string, Kinds>>;
}

type KindsOf<F> = { [Name in keyof F]: F[Name] extends { kind: infer K extends Kind } ? K : never };

export type Stored<F> = Values<KindsOf<F>>;
export type Shown<F> = Stored<{ [Name in keyof F as F[Name] extends { seenBy: "nobody" } ? never : Name]: F[Name] }>;
export type Row<T> = T extends { row: infer K extends Kinds } ? Values<{ id: Kind<number> } & K> : never;
export type ShownTables<T> = { -readonly [Name in keyof T]: Row<T[Name]>[] };
export type StoredTables<T> = ShownTables<{
  [Name in keyof T as T[Name] extends { isStored: true } ? Name : never]: T[Name];
}>;
export type Events<E> = { [Type in keyof E]: E[Type] extends Kinds ? Values<{ type: Kind<Type> } & E[Type]> : never };

/** The fields that have a default, each with it. */
export function defaultsOf(fields: Fields): Record<string, unknown> {
  const defaults = Object.entries(fields).map(([name, field]) => [name, field.default]);
  return Object.fromEntries(defaults.filter(([, value]) => value !== undefined));
}

export function mapValues<A, B>(entries: Readonly<Record<string, A>>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, change(value)]));
}
