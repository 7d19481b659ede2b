import { LOOKS } from "../content/looks.ts";
import type { MonsterKind } from "../content/monsters.ts";
import { MONSTER_KINDS } from "../content/monsters.ts";
import { TERRAINS } from "../content/terrain.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { type Dungeon, emptyRoom, MAX_DANGER, MAX_PACK, MAX_ROOMS, type RoomPlan } from "../modes/dungeon/plan.ts";
import { DIRECTION_WORDS, DIRECTIONS } from "../rules/grid.ts";
import { checkKeys, checkWays } from "./dungeon-checks.ts";
import { nearestSpelling } from "./nearest.ts";
import { type Parsed, quoted } from "./text.ts";
import { parseYaml, Refusal, type Tree } from "./yaml-tree.ts";
import {
  amountOf,
  choiceOf,
  type Fields,
  fieldsOf,
  flagOf,
  isNo,
  isNothing,
  isOneOf,
  NOTHING,
  proseOf,
  textOf,
} from "./yaml-values.ts";

export type { Dungeon };

export const MAX_DUNGEON_BYTES = 512 * 1024;
export const MAX_NAME_LENGTH = 60;
export const MAX_DESCRIPTION_LENGTH = 1000;
/** Of each kind, in one room. */
export const MAX_THINGS = 20;

const WAY_OUT = "exit";

export const DUNGEON_KEYS = ["name", "start", "rooms"] as const;
export const ROOM_KEYS = [
  "id",
  "name",
  "description",
  "exits",
  "terrain",
  "occupied",
  "monster",
  "dark",
  "traps",
  "treasure",
  "potions",
  "torches",
  "weapon",
  "look",
  "monsters",
  "danger",
  "key",
  "locks",
  "camp",
  "relics",
] as const;

type RoomFields = Fields<(typeof ROOM_KEYS)[number]> & { line: number };
/** Each room's index, by its id in lower case. */
type RoomIndex = ReadonlyMap<string, number>;

export function parseDungeon(file: Uint8Array | string): Parsed<Dungeon> {
  return parseYaml(file, { what: "a dungeon file", maxBytes: MAX_DUNGEON_BYTES }, dungeonOf);
}

function dungeonOf(tree: Tree): Dungeon {
  const { name, start, rooms } = fieldsOf(tree, "a dungeon", DUNGEON_KEYS);
  if (rooms?.kind !== "list" || rooms.items.length === 0) {
    throw new Refusal((rooms ?? tree).line, 'a dungeon needs "rooms", a list of at least one room');
  }
  const tooMany = rooms.items[MAX_ROOMS];
  if (tooMany) throw new Refusal(tooMany.line, `a dungeon may have at most ${MAX_ROOMS} rooms`);
  const written = rooms.items.map((room) => ({ ...fieldsOf(room, "a room", ROOM_KEYS), line: room.line }));
  const index = indexRooms(written);
  const dungeon = {
    name: name && !isNothing(name) ? proseOf(name, "name", MAX_NAME_LENGTH) : "The Dungeon",
    start: start && !isNothing(start) ? roomNamed(start, "start", index) : 0,
    rooms: written.map((room) => roomOf(room, index)),
  };
  checkKeys(dungeon, written);
  checkWays(dungeon, written);
  return dungeon;
}

function indexRooms(rooms: readonly RoomFields[]): RoomIndex {
  const index = new Map<string, number>();
  for (const room of rooms) {
    const tree = required(room, "id");
    const id = proseOf(tree, "id", MAX_NAME_LENGTH).toLowerCase();
    if (id === WAY_OUT || NOTHING.includes(id)) throw new Refusal(tree.line, `${quoted(id)} cannot be a room's id`);
    const earlier = rooms[index.get(id) ?? -1];
    if (earlier) throw new Refusal(tree.line, `the id ${quoted(id)} is already used on line ${earlier.id?.line}`);
    index.set(id, index.size);
  }
  return index;
}

function roomOf(fields: RoomFields, index: RoomIndex): RoomPlan {
  const room = emptyRoom(
    proseOf(required(fields, "name"), "name", MAX_NAME_LENGTH),
    proseOf(required(fields, "description"), "description", MAX_DESCRIPTION_LENGTH),
  );
  const given = (key: (typeof ROOM_KEYS)[number]): Tree | undefined =>
    isNothing(fields[key]) ? undefined : fields[key];
  // Where a key that is left out is filled in by the dungeon, "none" must not be taken for leaving it out.
  const stated = (key: "occupied" | "danger" | "camp" | "relics"): Tree | undefined =>
    isOneOf(fields[key], ["none"]) ? fields[key] : given(key);
  const chosen = <T extends string>(
    key: "terrain" | "monster" | "weapon" | "look",
    choices: readonly T[],
  ): T | null => {
    const tree = given(key);
    return tree && !isNo(tree) ? choiceOf(tree, key, choices) : null;
  };
  room.terrain = chosen("terrain", TERRAINS) ?? room.terrain;
  room.monster = chosen("monster", MONSTER_KINDS);
  room.weapon = chosen("weapon", WEAPON_NAMES);
  const [key, exits, locks] = (["key", "exits", "locks"] as const).map(given);
  const monsters = isNo(fields.monsters) ? undefined : given("monsters");
  const danger = stated("danger");
  if (monsters && room.monster) throw new Refusal(monsters.line, 'a room has "monster" or "monsters", not both');
  room.occupied = flagOf(stated("occupied"), "occupied") ?? (room.monster !== null || monsters !== undefined);
  room.dark = flagOf(given("dark"), "dark") ?? false;
  for (const key of ["traps", "treasure", "potions", "torches"] as const) room[key] = countOf(given(key), key);
  if (exits) room.exits = exitsOf(exits, index);
  const optional: Partial<RoomPlan> = {
    look: chosen("look", LOOKS) ?? undefined,
    monsters: monsters && packOf(monsters),
    danger: danger && countOf(danger, "danger", MAX_DANGER),
    key: key && keyNameOf(key, "key"),
    locks: locks && locksOf(locks, room.exits),
    camp: flagOf(stated("camp"), "camp"),
    relics: flagOf(stated("relics"), "relics"),
  };
  return { ...room, ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== undefined)) };
}

/** A list, or names with commas between them. */
function packOf(tree: Tree): MonsterKind[] {
  const names: Tree[] =
    tree.kind === "list"
      ? tree.items
      : textOf(tree, "monsters")
          .split(/[,;]/)
          .map((text) => ({ line: tree.line, kind: "text", text }));
  if (names.length === 0 || names.length > MAX_PACK) {
    throw new Refusal(tree.line, `monsters must list from 1 to ${MAX_PACK}, such as [troll, shaman]`);
  }
  return names.map((name) => choiceOf(name, "a monster", MONSTER_KINDS));
}

/** "iron", "IRON" and "Iron Key" all name the "Iron key". */
function keyNameOf(tree: Tree, what: string): string {
  const word = proseOf(tree, what, MAX_NAME_LENGTH)
    .toLowerCase()
    .replace(/^the | key$/g, "");
  if (["yes", "no", "true", "false"].includes(word)) {
    throw new Refusal(tree.line, `${what} must be a key's name, such as "iron", not ${quoted(word)}`);
  }
  return word === "key" ? "Key" : `${word.charAt(0).toUpperCase()}${word.slice(1)} key`;
}

function locksOf(tree: Tree, exits: RoomPlan["exits"]): RoomPlan["locks"] {
  const fields = fieldsOf(tree, '"locks"', DIRECTIONS, DIRECTION_WORDS);
  const locks: RoomPlan["locks"] = {};
  for (const side of DIRECTIONS) {
    const key = fields[side];
    if (!key || isNothing(key)) continue;
    if (exits[side] === undefined)
      throw new Refusal(key.line, `lock ${side} is on a wall: this room has no exit ${side}`);
    locks[side] = keyNameOf(key, `lock ${side}`);
  }
  return locks;
}

function exitsOf(tree: Tree, index: RoomIndex): RoomPlan["exits"] {
  const fields = fieldsOf(tree, '"exits"', DIRECTIONS, DIRECTION_WORDS);
  const exits: RoomPlan["exits"] = {};
  for (const side of DIRECTIONS) {
    const to = fields[side];
    if (!to || isNothing(to)) continue;
    const what = `exit ${side}`;
    exits[side] = textOf(to, what).toLowerCase() === WAY_OUT ? WAY_OUT : roomNamed(to, what, index);
  }
  return exits;
}

function roomNamed(tree: Tree, what: string, index: RoomIndex): number {
  const id = textOf(tree, what);
  const room = index.get(id.toLowerCase());
  if (room !== undefined) return room;
  // One number is as near as another.
  const words = [...index.keys()].filter((known) => /\D/.test(known));
  const advice = /\D/.test(id) ? nearestSpelling(id, words) : "";
  throw new Refusal(tree.line, `${what} names ${quoted(id)}, but no room has that id${advice}`);
}

function required(room: RoomFields, key: "id" | "name" | "description"): Tree {
  const value = room[key];
  if (!value) throw new Refusal(room.line, `this room has no "${key}"`);
  return value;
}

function countOf(tree: Tree | undefined, what: string, most = MAX_THINGS): number {
  return !tree || isNothing(tree) || isNo(tree) ? 0 : amountOf(tree, what, { least: 0, most });
}
