// What only a dungeon adds to a match.

import { DIFFICULTIES, type Difficulty } from "../../content/difficulties.ts";
import { LOOKS } from "../../content/looks.ts";
import { MONSTER_KINDS } from "../../content/monsters.ts";
import { TERRAINS } from "../../content/terrain.ts";
import { BLOW } from "../../rules/events.ts";
import { ITEM_KIND, TABLES, TILES, WHOLE_UNIT } from "../../rules/fields.ts";
import { DIRECTIONS } from "../../rules/grid.ts";
import {
  AMOUNT,
  choice,
  computed,
  type Declarations,
  either,
  FLAG,
  int,
  list,
  nullable,
  optional,
  PLACE,
  type Row,
  record,
  SMALL,
  sharedList,
  shown,
  someOf,
  TEXT,
  TILE,
  TILE_LIST,
  TIMER,
  UNIT_ID,
  viewTable,
} from "../../rules/kinds.ts";

const MONSTER = choice(MONSTER_KINDS);
const NO_KEYS: readonly string[] = [];

const MARK = {
  name: TEXT,
  room: SMALL,
  /** The tiles that it will hit. */
  tiles: TILE_LIST,
  damage: AMOUNT,
  markedAt: TIMER,
  landsAt: TIMER,
};

interface AnyWorld {
  dungeon?: { difficulty: Difficulty; keys: readonly string[] };
}

export const DUNGEON_FIELDS = {
  unit: { potions: shown(SMALL, 0), torch: shown(FLAG, false) },
  matchView: {
    /** Null outside a dungeon. */
    difficulty: computed(choice([null, ...DIFFICULTIES]), (world: AnyWorld) => world.dungeon?.difficulty ?? null),
    /** The names of the keys that the party has found. They serve every hero. */
    keys: computed(sharedList(TEXT), (world: AnyWorld) => world.dungeon?.keys ?? NO_KEYS),
  },
  tables: {
    /** The monsters' blasts on their way. A mark has its monster's id. */
    marks: viewTable(MARK),
  },
  events: {
    enter: { unit: UNIT_ID, room: int(4), first: FLAG },
    look: { unit: UNIT_ID, room: int(4), trapsFound: SMALL },
    /** A monster is seen for the first time. */
    appear: { unit: UNIT_ID },
    snare: BLOW,
    trap: { unit: UNIT_ID, name: TEXT, damage: AMOUNT },
    drink: { unit: UNIT_ID, healed: AMOUNT },
    revive: { unit: UNIT_ID, by: UNIT_ID },
    /** A hero was turned back from a door: for want of this key, or, if that is empty, by the guardian. */
    barred: { unit: UNIT_ID, key: TEXT },
    escape: { unit: UNIT_ID },
    drop: { unit: UNIT_ID, kind: ITEM_KIND, name: TEXT },
    gameOver: { escaped: SMALL },
    /** A monster has marked tiles. They are in the view's `marks`. */
    mark: { unit: UNIT_ID, name: TEXT },
    /** A mark has landed, on somebody or not. The view before this tick has its tiles. */
    blast: { unit: UNIT_ID, name: TEXT },
    blastHit: { ...BLOW, name: TEXT, damage: AMOUNT },
    /** A monster has changed its ways. */
    rage: { unit: UNIT_ID },
    rest: { unit: UNIT_ID, healed: AMOUNT },
    unlock: { unit: UNIT_ID, key: TEXT },
    /** A hero stepped on a key that it cannot take while a monster is in sight. */
    guarded: { unit: UNIT_ID, key: TEXT },
  },
} satisfies Declarations;

/** What a room of the view has beside its tiles. */
export const ROOM_FIELDS = {
  /** Where each door leads: a room already found, the way out, or somewhere not yet seen. */
  exits: someOf(DIRECTIONS, either(SMALL, choice(["exit", "unknown"]))),
  name: TEXT,
  description: TEXT,
  dark: FLAG,
  /** Null outside a dungeon. */
  look: choice([null, ...LOOKS]),
  /** The doors that are still locked, each with the name of its key. */
  locks: someOf(DIRECTIONS, TEXT),
  /** The name of a key that has been seen here and still lies here. Empty if there is none. */
  key: TEXT,
  /** Its fire, and the heroes who have had their one rest at it. */
  camp: nullable(record({ ...TILE, rested: sharedList(UNIT_ID) })),
};

export interface Mark extends Row<typeof DUNGEON_FIELDS.tables.marks> {}

/** A room before anybody has entered it. It gets its tiles then. */
export const ROOM_PLAN = {
  name: TEXT,
  /** `{name}` in it stands for the reader's name. */
  description: TEXT,
  terrain: choice(TERRAINS),
  /** Each leads to a room, by its index in `Dungeon.rooms`, or out of the dungeon. */
  exits: someOf(DIRECTIONS, either(SMALL, choice(["exit"]))),
  occupied: FLAG,
  /** Who occupies it; null leaves that to chance. */
  monster: nullable(MONSTER),
  dark: FLAG,
  traps: SMALL,
  treasure: SMALL,
  potions: SMALL,
  torches: SMALL,
  weapon: nullable(TEXT),
  /** Without it, the room's name decides. */
  look: optional(choice(LOOKS)),
  /** Several who occupy it, in place of `monster`. */
  monsters: optional(sharedList(MONSTER)),
  /** The level of its monsters. `provision` works it out where a dungeon does not say. */
  danger: optional(SMALL),
  /** The name of the key that lies here. */
  key: optional(TEXT),
  /** The exits that are locked, each with the name of its key. */
  locks: optional(someOf(DIRECTIONS, TEXT)),
  camp: optional(FLAG),
  /** Whether each hero is offered relics once it is cleared. */
  relics: optional(FLAG),
};

/** A whole dungeon, read from a file or generated. */
export const DUNGEON_PLAN = {
  name: TEXT,
  /** An index in `rooms`. */
  start: SMALL,
  rooms: list(record(ROOM_PLAN)),
};

/**
 * The secret side of a room that has been found. What nobody has seen has no id yet, and rooms are numbered as they
 * are found, so no gap among the ids of a view betrays anything.
 */
export const CHAMBER = {
  id: SMALL,
  /** Its index among the plans. */
  plan: SMALL,
  /** Every tile, seen or not. */
  ground: TILES,
  unseenItems: list(record(TABLES.items.row)),
  /** The monsters that nobody has seen yet. */
  lurkers: list(record({ ...PLACE, kind: MONSTER })),
  /** What waits here, out of the world's own lists, while no hero is in the room. */
  asleep: record({ items: list(record({ id: SMALL, ...TABLES.items.row })), monsters: list(WHOLE_UNIT) }),
  /** The heroes who have been here. */
  visitors: list(UNIT_ID),
  /** The monsters that have raged here. They summon help only once. */
  enraged: list(UNIT_ID),
  /** Whether it has been cleared, and its relics offered. */
  isWon: FLAG,
};

/** Only a dungeon's world has this, as its `dungeon`. */
export const DUNGEON_STATE = {
  /** A world that the first release stored has none. */
  name: optional(TEXT),
  plans: list(record(ROOM_PLAN)),
  /** By room id. */
  chambers: list(record(CHAMBER)),
  /** The rooms that hold a hero. A tick touches no others. */
  awake: list(SMALL),
  difficulty: choice(DIFFICULTIES),
  /** Views share these two lists, so they are replaced and never changed. */
  keys: sharedList(TEXT),
  marks: list(record({ id: UNIT_ID, ...MARK })),
  /** What each hero has earned so far, and so what a latecomer is owed. */
  xp: AMOUNT,
  relicsWon: SMALL,
};
