import type { AbilityName, HeroClass } from "../content/heroes.ts";
import type { MonsterKind } from "../content/monsters.ts";
import type { Weapon } from "../content/weapons.ts";
import type { Direction, Place, Tiles } from "./grid.ts";
import type { Dice } from "./random.ts";
import type { Ruleset } from "./ruleset.ts";
import type { ScaledSettings } from "./scaled-settings.ts";

/** Raise this when a world gains a field, or a seed would play out differently. See formats/upgrades.ts. */
export const RULES_VERSION = 2;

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

export interface LastingEffect {
  ability: AbilityName;
  caster: number;
  damage: number;
  pulsesLeft: number;
  pulseAt: number;
}

/** A character on the map. A name that ends in `At` or `Until` holds the first tick at which the wait is over. */
export interface Unit extends Character, Place {
  id: number;
  class: HeroClass | null;
  monster: MonsterKind | null;
  /** Units of different teams are enemies. */
  team: number;
  bot: boolean;
  maxHp: number;
  level: number;
  battles: number;
  effect: LastingEffect | null;
  potions: number;
  torch: boolean;

  /** The direction that is held down. */
  heading: Direction | null;
  /** Steps already ordered, which come before the heading: one for a tap, more for a walk. */
  route: Direction[];
  /** The `seq` of the last order to move. */
  seq: number;
  /** The class to take at the next respawn. */
  nextClass: HeroClass | null;

  stepAt: number;
  battleAt: number;
  strikeAt: number;
  healAt: number;
  respawnAt: number;
  heldUntil: number;
  immuneUntil: number;
  shieldedUntil: number;

  points: number;
  kills: number;
  deaths: number;
}

export const ITEM_KINDS = ["weapon", "potion", "torch", "treasure", "trap"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Item extends Place {
  id: number;
  kind: ItemKind;
  name: string;
}

/** The 3 × 3 tiles around a place. It is announced before it opens. */
export interface Shrine extends Place {
  id: number;
  opensAt: number;
  closesAt: number;
}

export interface Room {
  id: number;
  tiles: Tiles;
}

/** All of a match, as plain data that survives JSON. Every list is in the order of its ids. */
export interface World extends Dice {
  /** The `RULES_VERSION` whose shape it has. */
  version: number;
  mode: ModeName;
  rules: Ruleset;
  /** @deprecated Nothing is played by this copy. Read `rules`. */
  settings: ScaledSettings;
  tick: number;
  /** The last tick of the match, or null when it has no time limit. */
  endsAt: number | null;
  over: boolean;
  rooms: Room[];
  units: Unit[];
  items: Item[];
  shrines: Shrine[];
  /** How many heroes have joined so far, those who left included. */
  entrants: number;
  nextUnitId: number;
  nextItemId: number;
}

export function isAlive(character: { hp: number }): boolean {
  return character.hp > 0;
}

export function findById<T extends { id: number }>(sorted: readonly T[], id: number): T | undefined {
  let low = 0;
  let high = sorted.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const candidate = sorted[middle] as T;
    if (candidate.id === id) return candidate;
    if (candidate.id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}

export function insertById<T extends { id: number }>(sorted: T[], added: T): void {
  sorted.splice(sorted.findLastIndex(({ id }) => id < added.id) + 1, 0, added);
}

/** The tiles of the room that a place is in. It serves a view as well as a world. */
export function tilesOf(map: { rooms: readonly Room[] }, place: Place): Tiles {
  return findById(map.rooms, place.room)?.tiles ?? [];
}
