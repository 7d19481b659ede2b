import type { Place } from "./grid.ts";
import { distance } from "./grid.ts";
import { hasClearShot } from "./lines.ts";
import { canSee } from "./thickets.ts";
import { isFoe, isInPlay, isUnseen, nearestUnit, type Tick } from "./tick.ts";
import type { World } from "./world.ts";
import { type Character, findById, tilesOf, type Unit } from "./world.ts";
import { creditOrder, loseHp, recordWound } from "./wounds.ts";

/** The strike rule, on a map or off it: the target loses the weapon's damage, and the attacker gains it as XP. */
export function strike(attacker: Character, target: Character): number {
  const damage = attacker.weapon?.damage ?? 0;
  loseHp(target, damage);
  attacker.xp += damage;
  return damage;
}

/** Pairs each attacker with its target. An order that finds the weapon cooling, or nobody in reach, is dropped. */
export function aimStrikes(tick: Tick): [attacker: Unit, target: Unit][] {
  const aimed: [Unit, Unit][] = [];
  for (const [attacker, targetId] of tick.strikes) {
    if (tick.now < attacker.strikeAt || !isInPlay(tick, attacker)) continue;
    const target = targetInReach(tick, attacker, targetId);
    if (target) aimed.push([attacker, target]);
  }
  return aimed;
}

function targetInReach(tick: Tick, attacker: Unit, targetId: number | null): Unit | null {
  if (!attacker.weapon || isUnseen(tick, attacker)) return null;
  const { reach } = attacker.weapon;
  const canHit = (other: Unit): boolean =>
    isFoe(tick, attacker, other) &&
    !isUnseen(tick, other) &&
    canSee(tick, attacker, other) &&
    !isSheltered(tick.world, attacker, other);
  if (targetId === null) return nearestUnit(tick, attacker, reach, canHit);
  const target = findById(tick.world.units, targetId);
  return target?.room === attacker.room && distance(attacker, target) <= reach && canHit(target) ? target : null;
}

/** Whether rock keeps a weapon from a target. */
export function isSheltered(world: World, attacker: Place, target: Place): boolean {
  return world.rules.settings.rockStopsShots && !hasClearShot(tilesOf(world, attacker), attacker, target);
}

export function landStrike(tick: Tick, attacker: Unit, target: Unit): void {
  const damage = strike(attacker, target);
  attacker.strikeAt = tick.now + (attacker.weapon?.cooldownTicks ?? 0);
  creditOrder(tick, attacker);
  recordWound(tick, target, { attacker: attacker.id, damage, earns: true });
  tick.events.push({ type: "strike", attacker: attacker.id, target: target.id, damage });
  tick.mode.afterStrike?.(tick, attacker, target);
}
