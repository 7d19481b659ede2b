import { POTION, TRAPS, TREASURES } from "../../content/finds.ts";
import type { MonsterKind } from "../../content/monsters.ts";
import { DOOR } from "../../content/terrain.ts";
import { doorway, OPPOSITE, OUTSIDE, threshold } from "../../rules/doors.ts";
import { holdFor } from "../../rules/effects.ts";
import { DIRECTIONS, type Direction, distance, samePlace } from "../../rules/grid.ts";
import { hasUseFor, takeItem } from "../../rules/items.ts";
import { crowdAt, relocate, type Tick } from "../../rules/tick.ts";
import { halt } from "../../rules/units.ts";
import { isAlive, type Unit } from "../../rules/world.ts";
import { wound } from "../../rules/wounds.ts";
import { revealItems } from "./discovery.ts";
import { findRoom } from "./rooms.ts";
import { chamberOf, type DungeonTick, type DungeonWorld, monsterNamed, planOf } from "./state.ts";

const ESCAPE_POINTS = 10;
const REVIVE = { ticks: 20, hpShare: 0.5 } as const;

export function springTraps(tick: DungeonTick, hero: Unit): void {
  const { world } = tick;
  const hasJustStepped = hero.stepAt === tick.now + world.rules.settings.stepTicks;
  if (!hasJustStepped) return;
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

export function pickUpFinds(tick: Tick, hero: Unit): void {
  for (const item of tick.world.items) {
    if (item.kind === "weapon" || !samePlace(item, hero) || !isAlive(hero) || !hasUseFor(hero, item)) continue;
    takeItem(tick, hero, item);
    if (item.kind === "treasure") hero.points += TREASURES[item.name] ?? 0;
    if (item.kind === "potion") hero.potions++;
    if (item.kind === "torch") hero.torch = true;
  }
}

export function drinkIfFailing(tick: Tick, hero: Unit): void {
  if (hero.potions === 0 || !isAlive(hero) || hero.hp >= hero.maxHp * POTION.drunkBelow) return;
  const healed = Math.round(hero.maxHp * POTION.heals);
  hero.potions--;
  hero.hp += healed;
  tick.events.push({ type: "drink", unit: hero.id, healed });
}

/** While a friend stands on a fallen hero, `respawnAt` is the tick at which it will rise. */
export function tendFallen(tick: Tick, hero: Unit): void {
  if (isAlive(hero)) return;
  const friend = crowdAt(tick, hero).find((unit) => unit.class && isAlive(unit));
  hero.respawnAt = friend ? hero.respawnAt || tick.now + REVIVE.ticks : 0;
  if (!friend || tick.now < hero.respawnAt) return;
  hero.respawnAt = 0;
  hero.hp = Math.round(hero.maxHp * REVIVE.hpShare);
  tick.events.push({ type: "revive", unit: hero.id, by: friend.id });
}

/** Nobody stays in a doorway, not even the slain: a friend could not stand there to revive them. */
export function passDoor(tick: DungeonTick, hero: Unit): void {
  const { world } = tick;
  const { ground } = chamberOf(world, hero.room);
  if (ground[hero.row]?.[hero.col] !== DOOR) return;
  const side = DIRECTIONS.find((dir) => distance(doorway(ground, dir), hero) === 0) as Direction;
  const to = planOf(world, hero.room).exits[side];
  hero.route = [];
  if (typeof to === "number") {
    enterRoom(tick, hero, findRoom(world, to), OPPOSITE[side]);
  } else if (isAlive(hero) && !isGuarded(world, hero.room)) {
    leaveDungeon(tick, hero);
  } else {
    relocate(tick, hero, { room: hero.room, ...threshold(ground, side) });
    halt(hero);
    if (isAlive(hero)) tick.events.push({ type: "barred", unit: hero.id });
  }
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
  hero.points += ESCAPE_POINTS;
  tick.events.push({ type: "escape", unit: hero.id });
}

function isGuarded(world: DungeonWorld, room: number): boolean {
  const guards = (kind: MonsterKind | null | undefined): boolean =>
    !!kind && monsterNamed(world, kind).tactic === "guard";
  return (
    guards(chamberOf(world, room).lurker?.kind) ||
    world.units.some((unit) => unit.room === room && isAlive(unit) && guards(unit.monster))
  );
}
