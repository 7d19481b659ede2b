// A layout, arranged for the encoder.

import type { Ruleset } from "../rules/ruleset.ts";
import { areSameRows, isSame } from "./diff.ts";
import { type Fields, type Guess, type Kind, type Layout, layoutOf, type Timer } from "./layout.ts";
import { type TileForm, tileFormOf } from "./tile-rows.ts";
import { type Compare, type Copy, comparerOf, copierOf } from "./unrolled.ts";

export interface Field {
  name: string;
  kind: Kind;
  /** Only an event's fields have one. */
  guess: Guess | undefined;
  /** Only a unit's fields have one. */
  timer: Timer | undefined;
}

/** The fields of the match, of a table or of an event, with that one's number in the layout. */
export interface Part {
  number: number;
  fields: Field[];
}

export interface Table extends Part {
  name: string;
  tileForm: TileForm | null;
  copy: Copy;
  compare: Compare;
}

export interface Plan extends Pick<Layout, "effects" | "stepTicks"> {
  layoutJson: string;
  match: Part & { compare: Compare };
  tables: Table[];
  units: Table;
  signals: Table;
  /** All but the units. */
  otherTables: Table[];
  compareOtherTables: Compare;
  events: Map<string, Part>;
}

/** House rules can make layouts without end, so only the latest are kept for other matches to share. */
const SHARED_LAYOUTS = 32;

// These are only caches. A ruleset never changes, and planning for every diff would cost more than the tick.
const PLANS = new WeakMap<Ruleset, Plan>();
const PLANS_BY_LAYOUT = new Map<string, Plan>();
/** By the names of the fields, which no rules change. So V8 compiles each function once. */
const CODE = new Map<string, { copy: Copy; compare: Compare }>();

export function planFor(rules: Ruleset): Plan {
  let plan = PLANS.get(rules);
  if (!plan) {
    plan = sharedPlanOf(layoutOf(rules));
    PLANS.set(rules, plan);
  }
  return plan;
}

function sharedPlanOf(layout: Layout): Plan {
  const json = JSON.stringify(layout);
  const plan = PLANS_BY_LAYOUT.get(json) ?? planOf(layout, json);
  if (PLANS_BY_LAYOUT.size >= SHARED_LAYOUTS) PLANS_BY_LAYOUT.clear();
  PLANS_BY_LAYOUT.set(json, plan);
  return plan;
}

function codeFor(names: string[], areAlike: Parameters<typeof comparerOf>[1]): { copy: Copy; compare: Compare } {
  const key = names.join();
  const code = CODE.get(key) ?? { copy: copierOf(["id", ...names]), compare: comparerOf(names, areAlike) };
  CODE.set(key, code);
  return code;
}

function planOf(layout: Layout, layoutJson: string): Plan {
  const fieldsOf = (kinds: Fields, guesses?: Layout["guesses"][string], timers?: Layout["timers"]): Field[] =>
    Object.entries(kinds).map(([name, kind]) => ({ name, kind, guess: guesses?.[name], timer: timers?.[name] }));
  const tables = Object.entries(layout.tables).map(([name, kinds], number): Table => {
    const fields = fieldsOf(kinds, undefined, name === "units" ? layout.timers : undefined);
    const { copy, compare } = codeFor(Object.keys(kinds), isSame);
    return { number, fields, name, tileForm: tileFormOf(kinds, layout.side), copy, compare };
  });
  const otherTables = tables.filter(({ name }) => name !== "units");
  const otherNames = otherTables.map(({ name }) => name);
  const events = Object.entries(layout.events).map(
    ([type, kinds], number) => [type, { number, fields: fieldsOf(kinds, layout.guesses[type]) }] as const,
  );
  const { compare } = codeFor(Object.keys(layout.match), isSame);
  return {
    layoutJson,
    match: { number: tables.length, fields: fieldsOf(layout.match), compare },
    tables,
    units: tables.find(({ name }) => name === "units") as Table,
    signals: tables.find(({ name }) => name === "signals") as Table,
    otherTables,
    compareOtherTables: codeFor(otherNames, areSameRows).compare,
    events: new Map(events),
    effects: layout.effects,
    stepTicks: layout.stepTicks,
  };
}
