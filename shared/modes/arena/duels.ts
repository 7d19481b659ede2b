// How an arena bot sizes up a battle.

import type { Terrain } from "../../content/terrain.ts";
import { attackOf, type Fighter, totalDamage } from "../../rules/abilities.ts";
import type { Forecast } from "../../rules/forecast.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { UnitView } from "../../rules/view.ts";

/** How much longer one side must last than the other for a duel to count as won. */
const CLEAR_EDGE = 1.15;

/** An arena duel lasts many rounds, and others will join it, so one round's blows say as much as a forecast would. */
export function sizeUp(me: UnitView, foe: UnitView, ground: Terrain | null, rules: Ruleset): Forecast {
  const [mine, theirs] = [blowsOf(me, foe, ground, rules), blowsOf(foe, me, ground, rules)];
  const edge = (me.hp * (mine + me.weaponDamage)) / (foe.hp * (theirs + foe.weaponDamage));
  if (edge > CLEAR_EDGE) return "win";
  return edge < 1 / CLEAR_EDGE ? "lose" : "trade";
}

/** What a hero's abilities deal in one round. */
export function blowsOf(attacker: UnitView, victim: UnitView, ground: Terrain | null, rules: Ruleset): number {
  const attack = attackOf(fighterOf(attacker), fighterOf(victim), ground, rules);
  return totalDamage(attack) + (attack.lasting?.damage ?? 0);
}

function fighterOf({ id, class: heroClass, level, hp, maxHp, battles, weaponDamage }: UnitView): Fighter {
  return { id, class: heroClass, level, hp, maxHp, battles, weapon: { damage: weaponDamage } };
}
