// What the rules of version 2 did in code, and later ones say in data. This is frozen.

import { type Effect, type Skill, skillOf } from "../../content/skills.ts";
import type { Ruleset } from "../../rules/ruleset.ts";

/** A stored skill has the numbers of these, as its `damage`, `holdTicks` and `leaves`. */
const EFFECTS: Readonly<Record<string, readonly Effect[]>> = {
  charge: [{ damage: 0 }, { push: 1, holdTicks: 0 }, { dash: true }],
  meteor: [{ damage: 0 }],
  hook: [{ damage: 0 }, { pull: 24, most: 1, holdTicks: 0 }],
  swap: [{ damage: 0 }, { swap: true }],
};

/** At most two shrines, the same pay all match, and no bounty. */
const SHRINE = { heroesEach: 0, finalTicks: 0, finalFactor: 1, bounty: 0 };

/** Rules of version 1 or 2, in today's form. Any others are returned as they are. */
export function upgradeRules(rules: Ruleset): Ruleset {
  const { skills, settings } = rules;
  const hasOldSkills = Object.values(skills ?? {}).some((skill) => !skill.effects);
  const hasOldShrine = settings?.shrine && !("heroesEach" in settings.shrine);
  if (!hasOldSkills && !hasOldShrine) return rules;
  return {
    ...rules,
    settings: { ...settings, shrine: settings.shrine && { ...SHRINE, ...settings.shrine } },
    skills: skills && Object.fromEntries(Object.entries(skills).map(([name, old]) => [name, upgradeSkill(name, old)])),
  };
}

function upgradeSkill(name: string, old: Skill): Skill {
  return skillOf({
    ...(name === "hook" && { pierces: false }),
    ...(name === "charge" && { standsStill: true }),
    ...old,
    effects: EFFECTS[name],
  });
}
