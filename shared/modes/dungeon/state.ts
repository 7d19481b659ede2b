import type { Monster, MonsterKind } from "../../content/monsters.ts";
import { hasEscaped } from "../../rules/doors.ts";
import type { Place, Tiles } from "../../rules/grid.ts";
import type { Tick } from "../../rules/tick.ts";
import type { RoomView } from "../../rules/view.ts";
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
  lurker: (Place & { kind: MonsterKind }) | null;
  /** What waits here, out of the world's own lists, while no hero is in the room. */
  asleep: { items: Item[]; monsters: Unit[] };
  /** The heroes who have been here. */
  visitors: number[];
}

export interface DungeonState {
  /** A world that the first release stored has none. */
  name?: string;
  plans: RoomPlan[];
  /** By room id. */
  chambers: Chamber[];
  /** The rooms that hold a hero. A tick touches no others. */
  awake: number[];
}

/** Its `rooms` are only what the party knows. Views share that list, so it is replaced and never changed. */
export interface DungeonWorld extends World {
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
