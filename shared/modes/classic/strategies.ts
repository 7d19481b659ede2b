import type { Strategy } from "../../content/angels.ts";
import type { Tick } from "../../rules/tick.ts";
import { isAlive, type Unit } from "../../rules/world.ts";
import { boostHero } from "./boosts.ts";
import { isHero } from "./state.ts";

/** In a scenario with angels, a hurt hero trades HP for harder blows, and a badly hurt one does the reverse. */
export function followStrategies({ world: { rules, units }, now, events }: Tick): void {
  if (!rules.angels) return;
  for (const hero of units) {
    // `heldUntil` outlasts an effect that ran out in this round, so it says who was held at its start.
    if (!isHero(hero) || !isAlive(hero) || now < hero.heldUntil) continue;
    const trade = tradeOf(rules.angels.strategies[hero.class], hero);
    if (!trade) continue;
    hero.hp += trade.hp;
    boostHero(rules, hero, trade.boost);
    events.push({ type: "strategy", unit: hero.id, ...trade });
  }
}

/** The bounds are strict, so a hero who is exactly on one does nothing. */
function tradeOf(
  { lower, upper, attack, defence }: Strategy,
  { hp, maxHp }: Unit,
): { hp: number; boost: number } | null {
  if (hp * lower < maxHp) return { hp: Math.floor(hp / defence.gains), boost: defence.boost };
  if (hp * lower > maxHp && hp * upper < maxHp) return { hp: -Math.floor(hp / attack.pays), boost: attack.boost };
  return null;
}
