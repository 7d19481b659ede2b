// Gathers what the rules, the modes and the objectives declare. Every match has all of it: a table that it does not
// use is empty and a field has its default, so one program can read the view of any match.

import type { AngelRules } from "../content/angels.ts";
import { EVENTS } from "../rules/events.ts";
import {
  UNIT_FIELDS as SHARED_UNIT_FIELDS,
  UNIT_VIEW as SHARED_UNIT_VIEW,
  WORLD_FIELDS as SHARED_WORLD_FIELDS,
  TABLES,
} from "../rules/fields.ts";
import {
  type Computed,
  choice,
  type Declarations,
  defaultsOf,
  type Events,
  type Field,
  type Fields,
  type Kind,
  type Kinds,
  mapValues,
  type Shown,
  type ShownTables,
  type Stored,
  type StoredTables,
  shown,
  type Values,
  viewTable,
} from "../rules/kinds.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Tables } from "../rules/view.ts";
import { ARENA_FIELDS } from "./arena/fields.ts";
import { OBJECTIVE_NAMES, OBJECTIVES } from "./arena/objectives/all.ts";
import type { ObjectiveFields, ObjectiveSettings } from "./arena/objectives/objective.ts";
import { CLASSIC_FIELDS } from "./classic/fields.ts";
import { DUNGEON_FIELDS, ROOM_FIELDS } from "./dungeon/fields.ts";
import type { DungeonRules } from "./dungeon/ruleset.ts";

const CHOSEN_OBJECTIVE = {
  world: {
    /** What an arena is played for. Null in the other modes. */
    objective: shown(choice([null, ...OBJECTIVE_NAMES]), null),
  },
};

const MODE_FIELDS = [CHOSEN_OBJECTIVE, ARENA_FIELDS, DUNGEON_FIELDS, CLASSIC_FIELDS] as const;

type Part = (typeof MODE_FIELDS)[number] | ObjectiveFields;

/** One section of every part that has it, as one object. */
type Added<Section extends keyof Declarations, P = Part> = (
  P extends Record<Section, infer Entries>
    ? (entries: Entries) => void
    : (entries: object) => void
) extends (entries: infer All) => void
  ? All
  : never;

// The rules may not import the modes, so their types learn of these fields here.
// An entry point of the package must export a type that leads to this file, or its users will not see them.
declare module "../rules/world.ts" {
  interface Unit extends Stored<Added<"unit">> {}
  interface World extends Stored<Added<"world">>, StoredTables<Added<"tables">> {}
}
declare module "../rules/view.ts" {
  interface UnitView extends Shown<Added<"unit">>, Shown<Added<"unitView">> {}
  interface RoomView extends Values<typeof ROOM_FIELDS> {}
  interface MatchView extends Shown<Added<"world">>, Shown<Added<"matchView">> {}
  interface Tables extends ShownTables<Added<"tables">> {}
}
declare module "../rules/events.ts" {
  interface EventsByType extends Events<Added<"events">> {}
}
declare module "../rules/ruleset.ts" {
  interface Ruleset {
    /** Only in a scenario with angels. House rules do not change them. */
    angels?: AngelRules;
    /** Only a dungeon has these. */
    dungeon?: DungeonRules;
  }
}
declare module "../rules/settings.ts" {
  interface Settings extends ObjectiveSettings {}
}

const SHARED_TABLES = { ...TABLES, rooms: viewTable({ ...TABLES.rooms.row, ...ROOM_FIELDS }) };

const PARTS: readonly Declarations[] = [
  {
    unit: SHARED_UNIT_FIELDS,
    unitView: SHARED_UNIT_VIEW,
    world: SHARED_WORLD_FIELDS,
    tables: SHARED_TABLES,
    events: EVENTS,
  },
  ...Object.values(OBJECTIVES).map((objective) => objective.fields),
  ...MODE_FIELDS,
];

function gathered<Section extends keyof Declarations>(section: Section): NonNullable<Declarations[Section]> {
  const entries = PARTS.flatMap((part) => Object.entries(part[section] ?? {}));
  const twice = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index);
  if (twice) throw new Error(`"${twice[0]}" is declared twice in "${section}".`);
  return Object.fromEntries(entries) as NonNullable<Declarations[Section]>;
}

export const UNIT_FIELDS = gathered("unit");
export const WORLD_FIELDS = gathered("world");
/** All but `units`, whose rows are made of the fields above. */
export const ALL_TABLES = gathered("tables");

export type TableName = keyof Tables;
export const TABLE_NAMES = ["units", ...Object.keys(ALL_TABLES)] as readonly TableName[];

/** The fields of a unit's row, or of the view's `match`. Those that change often come first. */
export type ViewFields = readonly (readonly [name: string, field: Field | Computed])[];

function viewFieldsOf(fields: Fields, computed: Readonly<Record<string, Computed>>): ViewFields {
  const all = [...Object.entries(fields).filter(([, field]) => field.seenBy !== "nobody"), ...Object.entries(computed)];
  return all.sort(([, a], [, b]) => (b.changesOften ?? 0) - (a.changesOften ?? 0));
}

export const UNIT_VIEW_FIELDS = viewFieldsOf(UNIT_FIELDS, gathered("unitView"));
export const MATCH_VIEW_FIELDS = viewFieldsOf(WORLD_FIELDS, gathered("matchView"));

export const UNIT_DEFAULTS = defaultsOf(UNIT_FIELDS);

/** The fields of a new world that have a default, and its empty tables. The lists are the caller's own. */
export function worldDefaults(): Record<string, unknown> {
  const tables = Object.entries(ALL_TABLES).flatMap(([name, { isStored }]) => (isStored ? [[name, []]] : []));
  return JSON.parse(JSON.stringify({ ...defaultsOf(WORLD_FIELDS), ...Object.fromEntries(tables) }));
}

export interface ViewKinds {
  match: Kinds;
  /** A row's `id` is left out. */
  tables: Readonly<Record<string, Kinds>>;
  events: Readonly<Record<string, Kinds>>;
}

/** The kind of every field of the view and of the events, in a match with these rules. */
export function viewKinds(rules: Ruleset): ViewKinds {
  const settle = (kind: Kind): Kind => (kind[0] === "byRules" ? kind[1](rules) : kind);
  const kindsOf = (fields: ViewFields): Kinds =>
    Object.fromEntries(fields.flatMap(([name, { kind }]) => (name === "id" ? [] : [[name, settle(kind)]])));
  return {
    match: kindsOf(MATCH_VIEW_FIELDS),
    tables: { units: kindsOf(UNIT_VIEW_FIELDS), ...mapValues(ALL_TABLES, ({ row }) => mapValues(row, settle)) },
    events: mapValues(gathered("events"), (kinds) => mapValues(kinds, settle)),
  };
}
