import { distance } from "./grid.ts";
import { snare } from "./monsters.ts";
import { isInSight, isSheltered } from "./sight.ts";
import { canSee } from "./thickets.ts";
import { isFoe, isInPlay, nearestUnit, type Tick } from "./tick.ts";
import { type Character, findById, type Unit } from "./world.ts";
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
  // A blow into the dark, or out of it, would tell the party what is there.
  if (!attacker.weapon || !isInSight(tick.world, attacker)) return null;
  const { reach } = attacker.weapon;
  const canHit = (other: Unit): boolean =>
    isFoe(tick, attacker, other) &&
    isInSight(tick.world, other) &&
    canSee(tick, attacker, other) &&
    !isSheltered(tick.world, attacker, other);
  if (targetId === null) return nearestUnit(tick, attacker, reach, canHit);
  const target = findById(tick.world.units, targetId);
  return target?.room === attacker.room && distance(attacker, target) <= reach && canHit(target) ? target : null;
}

export function landStrike(tick: Tick, attacker: Unit, target: Unit): void {
  const damage = strike(attacker, target);
  attacker.strikeAt = tick.now + (attacker.weapon?.cooldownTicks ?? 0);
  creditOrder(tick, attacker);
  recordWound(tick, target, { attacker: attacker.id, damage, earns: true });
  tick.events.push({ type: "strike", attacker: attacker.id, target: target.id, damage });
  snare(tick, attacker, target);
}
