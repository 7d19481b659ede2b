import type { BuiltInSkill } from "../content/class-skills.ts";
import { SKILLS } from "../content/class-skills.ts";
import { ABILITY_NAMES, HERO_CLASSES } from "../content/heroes.ts";
import { withHouseTexts } from "../content/house-texts.ts";
import type { SkillChanges } from "../content/skills.ts";
import { skillOf } from "../content/skills.ts";
import { listed } from "../content/words.ts";
import type { ClassRules, Ruleset } from "./ruleset.ts";
import { classOf, hasClass, skillNamed } from "./ruleset.ts";

type Changes<T> = T extends readonly unknown[] ? T : T extends object ? { [K in keyof T]?: Changes<T[K]> } : T;

/** What differs from a mode's own rules. The same house rules can be laid over any mode. */
export type HouseRules = Changes<Omit<Ruleset, "skills">> & { skills?: Readonly<Record<string, SkillChanges>> | null };

export function withHouseRules(own: Ruleset, { classes = {}, skills, ...house }: HouseRules): Ruleset {
  const changed = Object.entries(classes).filter(([name]) => hasClass(own, name));
  const added = Object.entries(classes).filter(([name]) => !hasClass(own, name));
  const rules = {
    ...overlay(own, { name: "House rules", ...house, classes: Object.fromEntries(changed) }),
    skills: skills === undefined ? own.skills : skillsOf(own, skills),
  };
  const withAdded = added.reduce((sofar, [name, changes = {}]) => withClass(sofar, name, changes), rules);
  return withHouseTexts(withAdded, own);
}

/** Any name that the rules lack adds a skill. */
function skillsOf(own: Ruleset, changes: HouseRules["skills"]): Ruleset["skills"] {
  if (!own.skills || !changes) return null;
  const changed = Object.entries(changes).map(([name, change]) => {
    const known = skillNamed(own, name) ?? (Object.hasOwn(SKILLS, name) ? SKILLS[name as BuiltInSkill] : undefined);
    return [name, known ? skillOf(change, known) : skillOf({ title: titleOf(name), ...change })];
  });
  return { ...own.skills, ...Object.fromEntries(changed) };
}

function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** A new class takes whatever it leaves unsaid from the one that it looks like, and so do the factors against it. */
function withClass(rules: Ruleset, name: string, changes: Changes<ClassRules>): Ruleset {
  const model = changes.looksLike;
  if (!model || !hasClass(rules, model))
    throw new RangeError(`The class "${name}" needs "looksLike": ${listed(HERO_CLASSES, "or")}.`);
  const abilities = { ...rules.abilities };
  for (const ability of ABILITY_NAMES) {
    const { victimFactors } = abilities[ability];
    if (Object.hasOwn(victimFactors, name)) continue;
    abilities[ability] = {
      ...abilities[ability],
      victimFactors: { ...victimFactors, [name]: victimFactors[model] ?? 1 },
    };
  }
  return {
    ...rules,
    abilities,
    classes: { ...rules.classes, [name]: overlay({ ...classOf(rules, model), title: titleOf(name) }, changes) },
  };
}

/** A group of rules that the mode has switched off stays off, so that one file can serve every mode. */
function overlay<T>(own: T, changes: unknown): T {
  if (changes === undefined) return own;
  if (typeof changes !== "object" || changes === null || Array.isArray(changes)) return changes as T;
  if (!own) return own;
  // A relic's one shape or one reach stands for both grounds.
  if (typeof own !== "object") return overlay({ away: own, atHome: own } as T, changes);
  const changed = Object.entries(changes).map(([key, change]) => [key, overlay(own[key as keyof T], change)]);
  return { ...own, ...Object.fromEntries(changed) };
}
