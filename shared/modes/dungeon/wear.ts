import { distance } from "../../rules/grid.ts";
import { relicsOf } from "../../rules/relics.ts";
import { crowdAt } from "../../rules/tick.ts";
import { isAlive, type Unit } from "../../rules/world.ts";
import { gainHp, heal } from "../../rules/wounds.ts";
import { hasEscaped } from "./doors.ts";
import { type DungeonTick, monstersInSight, reviseRoom, roomOf, standingHeroes } from "./state.ts";

// The ways in which a hero gets HP back: potions, camps and friends.

/** An order that would waste the potion is dropped. */
export function drink(tick: DungeonTick, hero: Unit): void {
  if (hero.potions === 0 || hero.hp === hero.maxHp || !isAlive(hero) || hasEscaped(hero)) return;
  const { rules } = tick.world;
  const { heals } = rules.dungeon.potions;
  hero.potions--;
  tick.events.push({ type: "drink", unit: hero.id, healed: gainHp(hero, hero.maxHp * heals) });
  if (relicsOf(rules, hero).some((relic) => relic.sharesPotions))
    healFriends(tick, hero, heals, { includesSelf: false });
}

export function drinkIfFailing(tick: DungeonTick, hero: Unit): void {
  if (hero.hp < hero.maxHp * tick.world.rules.dungeon.potions.drunkBelow) drink(tick, hero);
}

/** Heals those who stand in a hero's room by a share of their max HP. */
export function healFriends(
  tick: DungeonTick,
  by: Unit,
  share: number,
  { includesSelf }: { includesSelf: boolean },
): void {
  for (const hero of standingHeroes(tick.world)) {
    if (hero.room === by.room && (hero !== by || includesSelf)) heal(tick, hero, by, hero.maxHp * share);
  }
}

/** It takes standing still, so that nobody spends their one rest by walking through the fire's tile. */
export function restAtCamp(tick: DungeonTick, hero: Unit): void {
  const { world } = tick;
  const { camp } = roomOf(world, hero.room);
  if (!camp || distance(hero, camp) > 0 || camp.rested.includes(hero.id) || hero.hp === hero.maxHp) return;
  const { ticks, heals } = world.rules.dungeon.camps;
  // A hero whose fight has ended on that tile has time to step off.
  const stillSince = Math.max(hero.stepAt, hero.battleAt, hero.strikeAt);
  if (!isAlive(hero) || tick.now < stillSince + ticks || monstersInSight(world, hero.room).length > 0) return;
  reviseRoom(world, hero.room, { camp: { ...camp, rested: [...camp.rested, hero.id] } });
  tick.events.push({ type: "rest", unit: hero.id, healed: gainHp(hero, hero.maxHp * heals) });
}

/** While a friend stands on a fallen hero, `respawnAt` is the tick at which it will rise. */
export function tendFallen(tick: DungeonTick, hero: Unit): void {
  if (isAlive(hero)) return;
  const { world, now } = tick;
  const { inPeace, inFight } = world.rules.dungeon.revival;
  const { ticks, hpShare } = monstersInSight(world, hero.room).length > 0 ? inFight : inPeace;
  const friend = crowdAt(tick, hero).find((unit) => unit.class && isAlive(unit));
  hero.respawnAt = friend ? hero.respawnAt || now + ticks : 0;
  if (!friend || now < hero.respawnAt) return;
  hero.respawnAt = 0;
  hero.hp = Math.max(1, Math.round(hero.maxHp * hpShare));
  tick.events.push({ type: "revive", unit: hero.id, by: friend.id });
}
