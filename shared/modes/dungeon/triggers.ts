import type { MonsterKind } from "../../content/monsters.ts";
import { DOOR } from "../../content/terrain.ts";
import { holdFor } from "../../rules/effects.ts";
import { DIRECTIONS, type Direction, distance, samePlace } from "../../rules/grid.ts";
import { takeItem } from "../../rules/items.ts";
import { payFor, relocate, type Tick } from "../../rules/tick.ts";
import { halt } from "../../rules/units.ts";
import type { Item } from "../../rules/world.ts";
import { isAlive, type Unit } from "../../rules/world.ts";
import { wound } from "../../rules/wounds.ts";
import { revealItems } from "./discovery.ts";
import { doorway, OPPOSITE, OUTSIDE, threshold } from "./doors.ts";
import { TRAPS, TREASURES } from "./finds.ts";
import { hasUseFor } from "./items.ts";
import { findRoom } from "./rooms.ts";
import {
  chamberOf,
  type DungeonTick,
  type DungeonWorld,
  monsterNamed,
  monstersInSight,
  planOf,
  reviseRoom,
  roomOf,
} from "./state.ts";

const ESCAPE_POINTS = 10;

export function springTraps(tick: DungeonTick, hero: Unit): void {
  const { world } = tick;
  if (!hasJustStepped(tick, hero)) return;
  revealItems(world, chamberOf(world, hero.room), (item) => samePlace(item, hero));
  for (const { kind, name } of world.items.filter((item) => samePlace(item, hero))) {
    const trap = kind === "trap" && TRAPS[name];
    if (!trap) continue;
    const damage = Math.round(hero.maxHp * trap.hpShare);
    wound(tick, hero, { attacker: 0, damage, earns: false });
    if (trap.holdTicks > 0) holdFor(tick, hero, trap.holdTicks);
    tick.events.push({ type: "trap", unit: hero.id, name, damage });
  }
}

export function pickUpFinds(tick: DungeonTick, hero: Unit): void {
  for (const item of tick.world.items) {
    if (item.kind === "weapon" || !samePlace(item, hero) || !isAlive(hero) || !hasUseFor(tick.world.rules, hero, item))
      continue;
    if (item.kind === "key") takeKey(tick, hero, item);
    else takeItem(tick, hero, item);
    if (item.kind === "treasure") payFor(tick, "treasure", hero, TREASURES[item.name] ?? 0);
    if (item.kind === "potion") hero.potions++;
    if (item.kind === "torch") hero.torch = true;
  }
}

function takeKey(tick: DungeonTick, hero: Unit, key: Item): void {
  const { world } = tick;
  if (monstersInSight(world, hero.room).length > 0) {
    if (hasJustStepped(tick, hero)) tick.events.push({ type: "guarded", unit: hero.id, key: key.name });
    return;
  }
  takeItem(tick, hero, key);
  world.dungeon.keys = [...world.dungeon.keys, key.name];
  reviseRoom(world, hero.room, { key: "" });
}

function hasJustStepped({ world, now }: Tick, hero: Unit): boolean {
  return hero.stepAt === now + world.rules.settings.stepTicks;
}

/** Nobody stays in a doorway, not even the slain: a friend could not stand there to revive them. */
export function passDoor(tick: DungeonTick, hero: Unit): void {
  const { world } = tick;
  const { ground } = chamberOf(world, hero.room);
  if (ground[hero.row]?.[hero.col] !== DOOR) return;
  const side = DIRECTIONS.find((dir) => distance(doorway(ground, dir), hero) === 0) as Direction;
  const to = planOf(world, hero.room).exits[side];
  hero.route = [];
  const lacks = tryLock(tick, hero, side);
  if (!lacks && typeof to === "number") {
    enterRoom(tick, hero, findRoom(world, to), OPPOSITE[side]);
  } else if (!lacks && isAlive(hero) && !isGuarded(world, hero.room)) {
    leaveDungeon(tick, hero);
  } else {
    relocate(tick, hero, { room: hero.room, ...threshold(ground, side) });
    halt(hero);
    if (isAlive(hero)) tick.events.push({ type: "barred", unit: hero.id, key: lacks ?? "" });
  }
}

/** Opens a door's lock, if it has one and the party has the key. Returns the name of a key that it lacks. */
function tryLock(tick: DungeonTick, hero: Unit, side: Direction): string | undefined {
  const { world } = tick;
  const { [side]: key, ...locks } = roomOf(world, hero.room).locks;
  if (!key || !world.dungeon.keys.includes(key)) return key;
  reviseRoom(world, hero.room, { locks });
  tick.events.push({ type: "unlock", unit: hero.id, key });
  return undefined;
}

function enterRoom(tick: DungeonTick, hero: Unit, room: number, side: Direction): void {
  const { ground, visitors } = chamberOf(tick.world, room);
  relocate(tick, hero, { room, ...threshold(ground, side) });
  if (visitors.includes(hero.id)) tick.events.push({ type: "enter", unit: hero.id, room, first: false });
}

function leaveDungeon(tick: Tick, hero: Unit): void {
  relocate(tick, hero, { room: OUTSIDE, row: 0, col: 0 });
  halt(hero);
  hero.effect = null;
  payFor(tick, "escape", hero, ESCAPE_POINTS);
  tick.events.push({ type: "escape", unit: hero.id });
}

function isGuarded(world: DungeonWorld, room: number): boolean {
  const guards = (kind: MonsterKind | null): boolean => !!kind && monsterNamed(world, kind).tactic === "guard";
  return (
    chamberOf(world, room).lurkers.some(({ kind }) => guards(kind)) ||
    world.units.some((unit) => unit.room === room && isAlive(unit) && guards(unit.monster))
  );
}
