import { type Attack, attackOf, totalDamage } from "./abilities.ts";
import { castLasting } from "./effects.ts";
import { groundUnder } from "./relics.ts";
import { aimStrikes, landStrike } from "./strike.ts";
import { crowdAt, isInPlay, isWeaker, type Tick } from "./tick.ts";
import type { Unit } from "./world.ts";
import { delayHealing, gainHp, wound } from "./wounds.ts";

interface Battle {
  hero: Unit;
  victim: Unit;
  attack: Attack;
}

/** Every blow is aimed before any lands, so the order of units decides nothing and both sides may die. */
export function resolveFights(tick: Tick): void {
  const battles = aimBattles(tick);
  const strikes = aimStrikes(tick);
  // An attack of less than 0 heals. That comes first, so that it brings nobody back from the dead.
  for (const { victim, attack } of battles) gainHp(victim, Math.max(0, -totalDamage(attack)));
  for (const battle of battles) landBattle(tick, battle);
  for (const [attacker, target] of strikes) landStrike(tick, attacker, target);
}

function aimBattles(tick: Tick): Battle[] {
  const { world } = tick;
  const battles: Battle[] = [];
  let targetsByCrowd: Map<readonly Unit[], Unit[]> | undefined;
  for (const hero of world.units) {
    if (!hero.class || tick.now < hero.battleAt || !isInPlay(tick, hero)) continue;
    const crowd = crowdAt(tick, hero);
    if (crowd.length < 2) continue;
    targetsByCrowd ??= new Map();
    const targets = targetsByCrowd.get(crowd) ?? weakestFirst(tick, crowd);
    targetsByCrowd.set(crowd, targets);
    const victim = targets.find((other) => other.team !== hero.team);
    if (!victim) continue;
    const ground = groundUnder(world, world.rules, hero);
    battles.push({ hero, victim, attack: (tick.mode.attackOf ?? attackOf)(hero, victim, ground, world.rules) });
  }
  return battles;
}

function weakestFirst(tick: Tick, crowd: readonly Unit[]): Unit[] {
  return crowd.filter((unit) => isInPlay(tick, unit)).sort((a, b) => (isWeaker(a, b) ? -1 : 1));
}

function landBattle(tick: Tick, { hero, victim, attack }: Battle): void {
  hero.battles++;
  hero.battleAt = tick.now + tick.world.rules.settings.roundTicks;
  delayHealing(tick, hero);
  wound(tick, victim, { attacker: hero.id, damage: Math.max(0, totalDamage(attack)), earns: true });
  if (attack.lasting) castLasting(tick, hero, victim, attack.lasting);
  tick.events.push(...attack.hits);
}
