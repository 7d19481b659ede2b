import type { Terrain } from "../../content/terrain.ts";
import type { Attack } from "../../rules/abilities.ts";
import { plainAttackOf, raisedToMinimum } from "../../rules/abilities.ts";
import { classOf, type Ruleset } from "../../rules/ruleset.ts";
import type { Unit } from "../../rules/world.ts";
import type { ScenarioHero } from "./state.ts";

const f = Math.fround;

/** Each factor keeps a running sum of its own, because 32-bit floats round it differently from one sum of boosts. */
export function boostHero(rules: Ruleset, hero: ScenarioHero, percent: number): void {
  hero.boost += percent;
  hero.boosted ??= {};
  for (const ability of classOf(rules, hero.class).abilities) {
    const factors = { ...(hero.boosted[ability] ?? rules.abilities[ability].victimFactors) };
    for (const [victim, factor] of Object.entries(factors)) {
      if (victim !== rules.angels?.fixedFactors[ability]) factors[victim] = f(f(factor) + f(percent / 100));
    }
    hero.boosted[ability] = factors;
  }
}

/** For a hero that was made from a view, which shows only the sum of its boosts. */
export function restoreBoost(rules: Ruleset, hero: ScenarioHero): void {
  const { boost } = hero;
  hero.boost = 0;
  if (boost !== 0) boostHero(rules, hero, boost);
}

/** Boosts can take a factor below 0, and that ability then heals. But it does not save a victim who is killed outright. */
export function boostedAttackOf(hero: Unit, victim: Unit, terrain: Terrain | null, rules: Ruleset): Attack {
  const attack = plainAttackOf(hero, victim, terrain, rules, hero.boosted);
  const kills = attack.hits.some(({ special }) => special === "outright");
  for (const hit of attack.hits) {
    if (kills) hit.damage = Math.max(0, hit.damage);
    // Frames carry two decimals, and no negative zero.
    hit.victimFactor = Math.round(hit.victimFactor * 100) / 100 || 0;
    hit.damage ||= 0;
  }
  return raisedToMinimum(attack, victim, rules);
}
