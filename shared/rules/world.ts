// The types of the world follow from fields.ts. modes/declarations.ts adds what the modes and the objectives declare.

import { WALL } from "../content/terrain.ts";
import type { Weapon } from "../content/weapons.ts";
import type { TABLES, UNIT_FIELDS, WORLD_FIELDS } from "./fields.ts";
import type { Place, Tiles } from "./grid.ts";
import type { Row, Stored, StoredTables } from "./kinds.ts";

/** Raise this when a seed would play out differently, or a stored field changes its meaning. See formats/stored/upgrades.ts. */
export const RULES_VERSION = 3;

export const MODE_NAMES = ["arena", "classic", "dungeon"] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** Callers choose the ids of heroes, below this. The world numbers the units that it makes itself from here up. */
export const FIRST_WORLD_ID = 1000;

/** The team of every unit without a class. No hero has it. */
export const MONSTER_TEAM = FIRST_WORLD_ID;

export interface Character {
  name: string;
  hp: number;
  xp: number;
  weapon: Readonly<Weapon> | null;
}

/** A character on the map. */
export interface Unit extends Stored<typeof UNIT_FIELDS> {}

export const ITEM_KINDS = ["weapon", "potion", "torch", "treasure", "trap", "key"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Item extends Row<typeof TABLES.items> {}
export interface Cast extends Row<typeof TABLES.casts> {}
export interface Patch extends Row<typeof TABLES.patches> {}
export interface Hazard extends Row<typeof TABLES.hazards> {}
export interface Rock extends Row<typeof TABLES.rocks> {}
export interface Team extends Row<typeof TABLES.teams> {}
export interface Thicket extends Row<typeof TABLES.thickets> {}
export interface Sighting extends Row<typeof TABLES.sightings> {}
export interface Signal extends Row<typeof TABLES.signals> {}

/** All of a match, as plain data that survives JSON. Every list is in the order of its ids. */
export interface World extends Stored<typeof WORLD_FIELDS>, StoredTables<typeof TABLES> {}

export type Room = World["rooms"][number];
export type Departure = World["departures"][number];

/**
 * A match that began before version 3 is played out as it began, so that its stored commands lead where they led. It
 * forgets who leaves, goes on with one side left, and takes added characters for monsters and into scenarios.
 */
export function playsByRules2(world: World): boolean {
  return world.firstVersion < 3;
}

export function isAlive(character: { hp: number }): boolean {
  return character.hp > 0;
}

export function findById<T extends { id: number }>(sorted: readonly T[], id: number): T | undefined {
  const index = indexFor(sorted, id);
  return index < sorted.length && sorted[index]?.id === id ? sorted[index] : undefined;
}

/** Adds a row in its place, or replaces the one with its id. */
export function putById<T extends { id: number }>(sorted: T[], row: T): void {
  const index = indexFor(sorted, row.id);
  if (index < sorted.length && sorted[index]?.id === row.id) sorted[index] = row;
  else sorted.splice(index, 0, row);
}

/** Adds rows whose ids are all new. Each old row moves once, however many are added. */
export function addAllById<T extends { id: number }>(sorted: T[], added: readonly T[]): void {
  let old = sorted.length - 1;
  // Places are searched for, since fetching every old row for its id would cost more than moving it.
  const placed = added.toSorted((a, b) => b.id - a.id).map((row) => ({ row, index: indexFor(sorted, row.id) }));
  for (const row of added) sorted.push(row);
  let free = sorted.length - 1;
  for (const { row, index } of placed) {
    while (old >= index) sorted[free--] = sorted[old--] as T;
    sorted[free--] = row;
  }
}

/** Where the row with this id is, or would be. */
function indexFor(sorted: readonly { id: number }[], id: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as { id: number }).id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A world or a view. */
export interface Rooms {
  rooms: readonly Room[];
  rocks?: readonly Rock[];
}

/** The tiles of the room that a place is in, as the map has them. */
export function mapTilesOf(map: Rooms, place: Place): Tiles {
  return findById(map.rooms, place.room)?.tiles ?? [];
}

/** Only a cache. Every step and every shot asks for the tiles, and neither list is ever changed in place. */
const WITH_ROCKS = new WeakMap<readonly Rock[], Map<Tiles, Tiles>>();

/** The same as they are now, with the rock that skills have raised. */
export function tilesOf(map: Rooms, place: Place): Tiles {
  const { rocks } = map;
  const tiles = mapTilesOf(map, place);
  if (!rocks?.length) return tiles;
  const known = WITH_ROCKS.get(rocks)?.get(tiles);
  if (known) return known;
  const raised = [...tiles];
  for (const { room, row, col } of rocks) {
    const line = room === place.room && raised[row];
    if (line) raised[row] = line.slice(0, col) + WALL + line.slice(col + 1);
  }
  WITH_ROCKS.set(rocks, (WITH_ROCKS.get(rocks) ?? new Map()).set(tiles, raised));
  return raised;
}
