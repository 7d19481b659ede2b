import { MONSTER_KINDS } from "../content/monsters.ts";
import { TERRAINS } from "../content/terrain.ts";
import { WEAPON_NAMES } from "../content/weapons.ts";
import { type Dungeon, emptyRoom, MAX_ROOMS, type RoomPlan, roomsWithNoWayOut } from "../modes/dungeon/plan.ts";
import { DIRECTION_WORDS, DIRECTIONS } from "../rules/grid.ts";
import { type Parsed, quoted } from "./text.ts";
import { parseYaml, Refusal, type Tree } from "./yaml-tree.ts";
import { choiceOf, type Fields, fieldsOf, flagOf, isNothing, NOTHING, proseOf, textOf } from "./yaml-values.ts";

export type { Dungeon };

export const MAX_DUNGEON_BYTES = 512 * 1024;
const MAX_NAME_LENGTH = 60;
const MAX_DESCRIPTION_LENGTH = 1000;
/** Of each kind, in one room. */
const MAX_THINGS = 20;

const WAY_OUT = "exit";

const ROOM_KEYS = [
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
] as const;

type RoomFields = Fields<(typeof ROOM_KEYS)[number]> & { line: number };
/** Each room's index, by its id in lower case. */
type RoomIndex = ReadonlyMap<string, number>;

export function parseDungeon(file: Uint8Array | string): Parsed<Dungeon> {
  return parseYaml(file, { what: "a dungeon file", maxBytes: MAX_DUNGEON_BYTES }, dungeonOf);
}

function dungeonOf(tree: Tree): Dungeon {
  const { name, start, rooms } = fieldsOf(tree, "a dungeon", ["name", "start", "rooms"]);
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
  checkWayOut(dungeon, written);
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
  const chosen = <T extends string>(key: "terrain" | "monster" | "weapon", choices: readonly T[]): T | null => {
    const tree = given(key);
    return tree ? choiceOf(tree, key, choices) : null;
  };
  room.terrain = chosen("terrain", TERRAINS) ?? room.terrain;
  room.monster = chosen("monster", MONSTER_KINDS);
  room.weapon = chosen("weapon", WEAPON_NAMES);
  room.occupied = flagOf(given("occupied"), "occupied") ?? room.monster !== null;
  room.dark = flagOf(given("dark"), "dark") ?? false;
  for (const key of ["traps", "treasure", "potions", "torches"] as const) room[key] = countOf(given(key), key);
  const exits = given("exits");
  if (exits) room.exits = exitsOf(exits, index);
  return room;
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
  if (room === undefined) throw new Refusal(tree.line, `${what} names ${quoted(id)}, but no room has that id`);
  return room;
}

function checkWayOut(dungeon: Dungeon, written: readonly RoomFields[]): void {
  const [stuck] = roomsWithNoWayOut(dungeon);
  if (stuck === undefined) return;
  const hasWayOut = dungeon.rooms.some(({ exits }) => Object.values(exits).includes(WAY_OUT));
  const advice = hasWayOut ? "" : `; give some room an exit such as "N: ${WAY_OUT}"`;
  const name = quoted(dungeon.rooms[stuck]?.name ?? "");
  throw new Refusal(written[stuck]?.line ?? 1, `the room ${name} has no way on to the exit${advice}`);
}

function required(room: RoomFields, key: "id" | "name" | "description"): Tree {
  const value = room[key];
  if (!value) throw new Refusal(room.line, `this room has no "${key}"`);
  return value;
}

function countOf(tree: Tree | undefined, what: string): number {
  if (!tree) return 0;
  const word = textOf(tree, what);
  if (/^\d+$/.test(word) && Number(word) <= MAX_THINGS) return Number(word);
  throw new Refusal(tree.line, `${what} must be a whole number from 0 to ${MAX_THINGS}, not ${quoted(word)}`);
}
