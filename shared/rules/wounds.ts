import type { Tick, Wound } from "./tick.ts";
import type { Character, Unit } from "./world.ts";

export function loseHp(character: Character, damage: number): void {
  character.hp = Math.max(0, character.hp - damage);
}

/** Returns how much came back. */
export function gainHp(unit: Unit, amount: number): number {
  const healed = Math.min(Math.round(amount), unit.maxHp - unit.hp);
  unit.hp += healed;
  return healed;
}

/** Heals a unit that is hurt, and tells of it. */
export function heal({ events }: Tick, unit: Unit, by: Unit, amount: number): void {
  if (unit.hp < unit.maxHp) events.push({ type: "heal", unit: unit.id, by: by.id, healed: gainHp(unit, amount) });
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
  if (blow.earns) {
    victim.woundedBy = blow.attacker;
    victim.woundedAt = tick.now;
  }
  if (tick.world.rules.settings.assistShare > 0) rememberAttacker(victim, blow);
  delayHealing(tick, victim);
}

function rememberAttacker({ hurtBy }: Unit, { attacker, damage }: Wound): void {
  const known = hurtBy.find(([id]) => id === attacker);
  if (known) known[1] += damage;
  else hurtBy.push([attacker, damage]);
}

export function delayHealing(tick: Tick, unit: Unit): void {
  unit.healAt = tick.now + (tick.world.rules.settings.healing?.afterTicks ?? 0);
}

/** What a hero gets for a blow that its player ordered, and that hit. */
export function creditOrder(tick: Tick, attacker: Unit): void {
  tick.mode.onHit?.(tick, attacker);
  delayHealing(tick, attacker);
}
