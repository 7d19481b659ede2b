import type { HeroClass } from "../content/heroes.ts";
import type { Relic, RelicName } from "../content/relics.ts";
import type { Skill } from "../content/skills.ts";
import type { Terrain } from "../content/terrain.ts";
import type { Place } from "./grid.ts";
import { type Ground, groundAt } from "./ground.ts";
import { classOf, type Ruleset } from "./ruleset.ts";

// What relics change in the rules that every mode shares. Their other powers are in modes/dungeon/relic-powers.ts.

/** A unit, of a world or of a view. */
export interface Bearer {
  relics?: readonly RelicName[];
}

const NO_RELICS: readonly Relic[] = [];

export function relicsOf({ dungeon }: Ruleset, { relics }: Bearer): readonly Relic[] {
  return dungeon && relics ? relics.map((name) => dungeon.relics[name]) : NO_RELICS;
}

/** A skill as this hero casts it. */
export function skillWithRelics(rules: Ruleset, hero: Bearer, skill: Skill): Skill {
  let changed = skill;
  for (const relic of relicsOf(rules, hero)) if (relic.skill) changed = { ...changed, ...relic.skill };
  return changed;
}

/** The terrain that a hero fights on. `ground` is a world or a view. */
export function groundUnder(
  ground: Ground,
  rules: Ruleset,
  hero: Place & Bearer & { class: HeroClass | null },
): Terrain | null {
  const bringsHome = relicsOf(rules, hero).some((relic) => relic.homeFollows);
  return bringsHome && hero.class ? classOf(rules, hero.class).home : groundAt(ground, hero);
}
