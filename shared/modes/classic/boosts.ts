import { classOf, type Ruleset } from "../../rules/ruleset.ts";
import type { ScenarioHero } from "./state.ts";

const f = Math.fround;

/** Each factor keeps a running sum of its own, because 32-bit floats round it differently from one sum of boosts. */
export function boostHero(rules: Ruleset, hero: ScenarioHero, percent: number): void {
  hero.boosted ??= {};
  for (const ability of classOf(rules, hero.class).abilities) {
    const factors = { ...(hero.boosted[ability] ?? rules.abilities[ability].victimFactors) };
    for (const [victim, factor] of Object.entries(factors)) {
      if (victim !== rules.angels?.fixedFactors[ability]) factors[victim] = f(f(factor) + f(percent / 100));
    }
    hero.boosted[ability] = factors;
  }
}
