import type { SkillName } from "../content/class-skills.ts";
import type { HeroClass } from "../content/heroes.ts";
import type { Relic, RelicName, Relics } from "../content/relics.ts";
import type { Skill, SkillChanges } from "../content/skills.ts";
import { skillOf } from "../content/skills.ts";
import type { Terrain } from "../content/terrain.ts";
import type { Place } from "./grid.ts";
import { type Ground, groundAt } from "./ground.ts";
import { classOf, type Ruleset, skillNamed } from "./ruleset.ts";
import type { Tick } from "./tick.ts";
import type { Unit } from "./world.ts";

// Having relics, and what they change in how things happen. relic-powers.ts has what they do afterwards.

/** A unit, of a world or of a view. */
export interface Bearer {
  relics?: readonly RelicName[];
}

const NO_RELICS: readonly Relic[] = [];

/** Undefined in a match that has no such relic. */
export function relicNamed(rules: Ruleset, name: RelicName): Relic | undefined {
  const relics: Relics | undefined = rules.relics ?? rules.dungeon?.relics;
  return relics?.[name];
}

export function relicsOf(rules: Ruleset, { relics }: Bearer): readonly Relic[] {
  return relics?.length ? relics.map((name) => relicNamed(rules, name)).filter((relic) => !!relic) : NO_RELICS;
}

/** A skill as this hero casts it. */
export function skillWithRelics(rules: Ruleset, hero: Bearer, name: SkillName): Skill | undefined {
  let skill = skillNamed(rules, name);
  for (const relic of relicsOf(rules, hero)) {
    if (skill && relic.skill && relic.forSkill === name) skill = changedSkill(skill, relic.skill);
  }
  return skill;
}

/** Only a cache. Bots and the page ask for a hero's skills at every tick, and rules never change. */
const CHANGED_SKILLS = new WeakMap<Skill, WeakMap<SkillChanges, Skill>>();

function changedSkill(own: Skill, changes: SkillChanges): Skill {
  const known = CHANGED_SKILLS.get(own)?.get(changes);
  if (known) return known;
  const skill = skillOf(changes, own);
  CHANGED_SKILLS.set(own, (CHANGED_SKILLS.get(own) ?? new WeakMap()).set(changes, skill));
  return skill;
}

/** Whether a relic is for all, or for one of the skills of this hero's class. */
export function suits(rules: Ruleset, hero: { class: HeroClass | null }, name: RelicName): boolean {
  const relic = relicNamed(rules, name);
  if (!relic?.forSkill) return relic !== undefined;
  const own = hero.class && rules.skills && classOf(rules, hero.class);
  return Boolean(own && (relic.forSkill === own.skill || relic.forSkill === own.secondSkill));
}

export function takeRelic(tick: Tick, hero: Unit, relic: RelicName): void {
  if (!hero.offer.includes(relic)) return;
  hero.relics = [...hero.relics, relic];
  hero.offer = [];
  hero.offerUntil = 0;
  tick.events.push({ type: "relic", unit: hero.id, relic });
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
