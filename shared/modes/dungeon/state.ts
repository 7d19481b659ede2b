import type { Difficulty } from "../../content/difficulties.ts";
import type { Monster, MonsterKind } from "../../content/monsters.ts";
import { hasEscaped } from "../../rules/doors.ts";
import type { Place, Tiles } from "../../rules/grid.ts";
import type { DungeonRuleset } from "../../rules/ruleset.ts";
import { isLit } from "../../rules/sight.ts";
import type { Tick } from "../../rules/tick.ts";
import type { RoomView } from "../../rules/view.ts";
import type { Mark } from "../../rules/world.ts";
import { type Item, isAlive, type Unit, type World } from "../../rules/world.ts";
import type { RoomPlan } from "./plan.ts";

/**
 * The secret side of a room that has been found. What nobody has seen has no id yet, and rooms are numbered as they
 * are found, so no gap among the ids of a view betrays anything.
 */
export interface Chamber {
  id: number;
  /** Its index among the plans. */
  plan: number;
  /** Every tile, seen or not. */
  ground: Tiles;
  unseenItems: Omit<Item, "id">[];
  lurkers: Lurker[];
  /** What waits here, out of the world's own lists, while no hero is in the room. */
  asleep: { items: Item[]; monsters: Unit[] };
  /** The heroes who have been here. */
  visitors: number[];
  /** The monsters that have raged here. They summon help only once. */
  enraged: number[];
  /** Whether it has been cleared, and its relics offered. */
  isWon: boolean;
}

/** A monster that nobody has seen yet. */
export interface Lurker extends Place {
  kind: MonsterKind;
}

export interface DungeonState {
  /** A world that the first release stored has none. */
  name?: string;
  plans: RoomPlan[];
  /** By room id. */
  chambers: Chamber[];
  /** The rooms that hold a hero. A tick touches no others. */
  awake: number[];
  difficulty: Difficulty;
  /** Views share these two lists, so they are replaced and never changed. */
  keys: readonly string[];
  marks: Mark[];
  /** What each hero has earned so far, and so what a latecomer is owed. */
  xp: number;
  relicsWon: number;
}

/** Its `rooms` are only what the party knows. Views share that list, so it is replaced and never changed. */
export interface DungeonWorld extends World {
  rules: DungeonRuleset;
  rooms: RoomView[];
  dungeon: DungeonState;
}

export interface DungeonTick extends Tick {
  world: DungeonWorld;
}

export function monsterNamed(world: DungeonWorld, kind: MonsterKind): Monster {
  return world.rules.monsters?.[kind] as Monster;
}

export function chamberOf(world: DungeonWorld, room: number): Chamber {
  return world.dungeon.chambers[room] as Chamber;
}

export function roomOf(world: DungeonWorld, room: number): RoomView {
  return world.rooms[room] as RoomView;
}

export function planOf(world: DungeonWorld, room: number): RoomPlan {
  return world.dungeon.plans[chamberOf(world, room).plan] as RoomPlan;
}

export function reviseRoom(world: DungeonWorld, room: number, change: Partial<RoomView>): void {
  world.rooms = world.rooms.map((known) => (known.id === room ? { ...known, ...change } : known));
}

/** The heroes still in the dungeon, the fallen included. It serves a view as well as a world. */
export function heroesInside<U extends Pick<Unit, "class" | "room">>({ units }: { units: readonly U[] }): U[] {
  return units.filter((unit) => unit.class && !hasEscaped(unit));
}

export function standingHeroes(world: World): Unit[] {
  return heroesInside(world).filter(isAlive);
}

/** The living monsters that the party can see in a room. */
export function monstersInSight(world: World, room: number): Unit[] {
  return world.units.filter((unit) => unit.monster && unit.room === room && isAlive(unit) && isLit(world, unit));
}
