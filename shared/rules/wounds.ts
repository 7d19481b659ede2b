import type { Tick, Wound } from "./tick.ts";
import type { Character, Unit } from "./world.ts";

export function loseHp(character: Character, damage: number): void {
  character.hp = Math.max(0, character.hp - damage);
}

/** Hurts a unit, and remembers by whom in case it dies in this tick. */
export function wound(tick: Tick, victim: Unit, blow: Wound): void {
  loseHp(victim, blow.damage);
  recordWound(tick, victim, blow);
}

export function recordWound(tick: Tick, victim: Unit, blow: Wound): void {
  const wounds = tick.wounds.get(victim);
  if (wounds) wounds.push(blow);
  else tick.wounds.set(victim, [blow]);
  victim.earnsAt = tick.now + (tick.world.rules.settings.shrine?.hurtTicks ?? 0);
  delayHealing(tick, victim);
}

export function delayHealing(tick: Tick, unit: Unit): void {
  unit.healAt = tick.now + (tick.world.rules.settings.healing?.afterTicks ?? 0);
}
