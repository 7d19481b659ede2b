import type { BotLevel } from "../content/bot-levels.ts";
import type { AbilityName, HeroClass } from "../content/heroes.ts";
import type { MonsterKind } from "../content/monsters.ts";
import type { RelicName } from "../content/relics.ts";
import type { SkillName } from "../content/skills.ts";
import type { Terrain } from "../content/terrain.ts";
import type { Weapon } from "../content/weapons.ts";
import type { Direction, Place, Tile, Tiles } from "./grid.ts";
import type { Dice } from "./random.ts";
import type { Ruleset } from "./ruleset.ts";
import type { ScaledSettings } from "./scaled-settings.ts";

/** Raise this when a world gains a field, or a seed would play out differently. See formats/upgrades.ts. */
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
  /** How well it is played whenever it is a bot. */
  botLevel: BotLevel;
  /** Who plays it, as its entrant said. No view shows this. */
  player: string | null;
  /** Whether it has taken on the wounds of a hero who left. Then it passes them on in turn, even if it is a bot. */
  isSuccessor: boolean;
  maxHp: number;
  level: number;
  battles: number;
  /** Its own victim factors, in place of its abilities', once an angel or a strategy has changed them. */
  boosted?: Partial<Record<AbilityName, Record<string, number>>>;
  effect: LastingEffect | null;
  /** Who has hurt it since it was last at full HP, and by how much. Kept only where a kill pays for assists. */
  hurtBy: [attacker: number, damage: number][];
  /** The enemy that last hit it, or 0, and the tick of that blow. */
  woundedBy: number;
  woundedAt: number;
  potions: number;
  torch: boolean;
  /** Views share these two lists, so they are replaced and never changed. */
  relics: readonly RelicName[];
  /** The relics of which it may take one. */
  offer: readonly RelicName[];

  /** The direction that is held down. */
  heading: Direction | null;
  /** Steps already ordered, which come before the heading: one for a tap, more for a walk. */
  route: Direction[];
  /** Where a walk ends that is too long for `route` to hold at once. */
  goal: Tile | null;
  /** The `seq` of the last order to move. */
  seq: number;
  /** The class to take at the next respawn. */
  nextClass: HeroClass | null;

  stepAt: number;
  battleAt: number;
  strikeAt: number;
  skillAt: number;
  /** A strike or a skill that hits gives a hero a claim on a shrine's pay for a while. */
  claimUntil: number;
  healAt: number;
  respawnAt: number;
  heldUntil: number;
  immuneUntil: number;
  shieldedUntil: number;

  points: number;
  kills: number;
  deaths: number;
}

/** A hero as it was when it left. */
export interface Departure {
  hero: Unit;
  leftAt: number;
  /** Whether its place on a team or in a party is still to be taken. */
  isVacant: boolean;
}

export const ITEM_KINDS = ["weapon", "potion", "torch", "treasure", "trap", "key"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** What a hero can put down again. Treasure has become points, and a key is the party's. */
export const DROPPED_KINDS = ["weapon", "potion", "torch"] as const;
export type DroppedKind = (typeof DROPPED_KINDS)[number];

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

/** A skill on its way. Its place is where it was aimed. */
export interface Cast extends Place {
  /** The caster's id: a hero has one cast at a time. */
  id: number;
  skill: SkillName;
  /** The tiles that it will hit. */
  tiles: readonly (readonly [row: number, col: number])[];
  /** Whether it was cast from home ground. */
  atHome: boolean;
  landsAt: number;
}

/** A monster's blast on its way. */
export interface Mark {
  /** The monster's id: it has one mark at a time. */
  id: number;
  name: string;
  room: number;
  /** The tiles that it will hit. */
  tiles: Cast["tiles"];
  damage: number;
  markedAt: number;
  landsAt: number;
}

/** A tile whose terrain a skill has changed for a while. Its id is the `placeKey`. */
export interface Patch extends Place {
  id: number;
  terrain: Terrain;
  endsAt: number;
}

/** Teams are numbered from 1. */
export interface Team {
  id: number;
  points: number;
}

export interface Room {
  id: number;
  tiles: Tiles;
}

/** All of a match, as plain data that survives JSON. Every list is in the order of its ids. */
export interface World extends Dice {
  /** The `RULES_VERSION` whose shape it has. */
  version: number;
  /** The `RULES_VERSION` under which the match began. */
  firstVersion: number;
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
  casts: Cast[];
  patches: Patch[];
  /** Empty where each plays alone. Their points here are only those of heroes who have left. */
  teams: Team[];
  /** Unlike the other lists, this is in the order of leaving. */
  departures: Departure[];
  /** How many heroes have joined so far, those who left to a rival included. */
  entrants: number;
  nextUnitId: number;
  nextItemId: number;
}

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
  sorted.splice(index, sorted[index]?.id === row.id ? 1 : 0, row);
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

/** The tiles of the room that a place is in. It serves a view as well as a world. */
export function tilesOf(map: { rooms: readonly Room[] }, place: Place): Tiles {
  return findById(map.rooms, place.room)?.tiles ?? [];
}
