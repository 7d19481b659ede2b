import type { Monster, MonsterKind } from "../../content/monsters.ts";
import type { Values } from "../../rules/kinds.ts";
import type { Tick } from "../../rules/tick.ts";
import type { RoomView } from "../../rules/view.ts";
import { isAlive, type Unit, type World } from "../../rules/world.ts";
import { hasEscaped } from "./doors.ts";
import type { CHAMBER, DUNGEON_STATE } from "./fields.ts";
import type { RoomPlan } from "./plan.ts";
import type { DungeonRuleset } from "./ruleset.ts";
import { isLit } from "./sight.ts";

export interface Chamber extends Values<typeof CHAMBER> {}
export type Lurker = Chamber["lurkers"][number];
export interface DungeonState extends Values<typeof DUNGEON_STATE> {}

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
