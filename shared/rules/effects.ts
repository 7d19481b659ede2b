import type { Attack } from "./abilities.ts";
import type { Tick } from "./tick.ts";
import { isAlive, type Unit } from "./world.ts";
import { gainHp, wound } from "./wounds.ts";

type Lasting = NonNullable<Attack["lasting"]>;

/** Lasting damage falls once a round, counted from its cast. */
export function applyLastingEffects(tick: Tick): void {
  for (const unit of tick.world.units) {
    const { effect } = unit;
    if (!effect || tick.now < effect.pulseAt) continue;
    const { caster: attacker, ability, damage } = effect;
    if (damage !== 0) {
      if (damage > 0) wound(tick, unit, { attacker, damage, earns: false });
      else gainHp(unit, -damage);
      tick.events.push({ type: "pulse", attacker, target: unit.id, ability, damage });
    }
    effect.pulseAt += tick.world.rules.settings.roundTicks;
    effect.pulsesLeft--;
    if (effect.pulsesLeft === 0) unit.effect = null;
  }
}

/** A unit carries one lasting effect: the new one replaces the old one whole. */
export function castLasting(tick: Tick, caster: Unit, victim: Unit, lasting: Lasting): void {
  const { roundTicks, holds } = tick.world.rules.settings;
  const { ability, damage, rounds } = lasting;
  victim.effect = { ability, caster: caster.id, damage, pulsesLeft: rounds, pulseAt: tick.now + roundTicks };
  victim.pulseDamage = damage;
  victim.lastPulseAt = tick.now + rounds * roundTicks;
  if (!holds) {
    victim.heldUntil = lasting.holds ? tick.now + 1 + rounds * roundTicks : 0;
    return;
  }
  const ticks = holds.ticks[ability];
  if (ticks) holdFor(tick, victim, lasting.atHome ? ticks.atHome : ticks.away);
}

/** Holds a unit for the next `ticks`, unless it is held already or immune after its last hold. */
export function holdFor(tick: Tick, victim: Unit, ticks: number): void {
  if (tick.now < victim.immuneUntil) return;
  victim.heldUntil = tick.now + 1 + ticks;
  victim.immuneUntil = victim.heldUntil + (tick.world.rules.settings.holds?.immunityTicks ?? 0);
}

export function healUnits(tick: Tick): void {
  const { healing } = tick.world.rules.settings;
  if (!healing) return;
  for (const unit of tick.world.units) {
    if (!unit.class || unit.hp === unit.maxHp || tick.now < unit.healAt || !isAlive(unit)) continue;
    const most = Math.floor(unit.maxHp * (healing.upTo ?? 1));
    if (unit.hp >= most) continue;
    unit.hp = Math.min(most, unit.hp + Math.round(unit.maxHp * healing.share));
    unit.healAt = tick.now + healing.everyTicks;
    if (unit.hp === unit.maxHp) unit.hurtBy = [];
  }
}
