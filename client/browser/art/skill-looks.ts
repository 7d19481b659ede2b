// How a skill is shown follows from what it does, so one that house rules add needs no art of its own.

import type { SkillName } from "../../../shared/content/class-skills.ts";
import type { Effect, EffectName, GroundName } from "../../../shared/content/skills.ts";
import { isForFriends, isLine } from "../../../shared/rules/aim.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { skillWithRelics } from "../../../shared/rules/relics.ts";
import { type Ruleset, skillNamed } from "../../../shared/rules/ruleset.ts";
import type { View } from "../../../shared/rules/view.ts";
import { type Cast, findById } from "../../../shared/rules/world.ts";
import type { StageIconName } from "./icon-sources.ts";
import { ABILITY_COLOURS, CREAM, LEAF, SKY } from "./palette.ts";

/** Something that a skill does. Ground goes by its kind. */
export type Trait = Exclude<EffectName, "ground"> | GroundName | "burns";

/** The most striking come first. A skill's first trait gives it its colour, its sound, and an icon if it has none. */
export const TRAIT_LOOKS: Readonly<Record<Trait, { icon: StageIconName; colour: string }>> = {
  dash: { icon: "charge", colour: "#9cc8ff" },
  swap: { icon: "swap", colour: "#d9a1ff" },
  pull: { icon: "hook", colour: "#5cf0d0" },
  rock: { icon: "rampart", colour: "#c3bfd4" },
  burns: { icon: "burn", colour: "#ffb347" },
  thicket: { icon: "overgrow", colour: "#8cc63f" },
  heal: { icon: "heal", colour: LEAF },
  shield: { icon: "deflect", colour: SKY },
  push: { icon: "slam", colour: ABILITY_COLOURS.slam },
  hold: { icon: "paralysis", colour: ABILITY_COLOURS.paralysis },
  slow: { icon: "slow", colour: "#b9c4ff" },
  volcanic: { icon: "meteor", colour: "#ff9433" },
  desert: { icon: "quicksand", colour: "#ffdf8e" },
  woods: { icon: "thicket", colour: "#6fd6a0" },
  land: { icon: "thicket", colour: "#c8f08a" },
  damage: { icon: "fireblast", colour: CREAM },
};

/** The built-in skills that have an icon of their own. */
const OWN_ICONS: readonly StageIconName[] = [
  "charge",
  "meteor",
  "hook",
  "swap",
  "rampart",
  "wildfire",
  "overgrow",
  "quicksand",
  "haunt",
];

/** Never empty: a skill that does nothing is shown as a plain blow. */
export function traitsOf(effects: readonly Effect[]): [Trait, ...Trait[]] {
  const [first = "damage", ...rest] = (Object.keys(TRAIT_LOOKS) as Trait[]).filter((trait) =>
    effects.some((effect) => effect.ground === trait || effect[trait as keyof Effect]),
  );
  return [first, ...rest];
}

/** Relics are left out, so that a skill is known by the same trait all match. */
function mainTrait(rules: Ruleset, name: SkillName): Trait {
  return traitsOf(skillNamed(rules, name)?.effects ?? [])[0];
}

export function skillIcon(rules: Ruleset, name: SkillName): StageIconName {
  return OWN_ICONS.find((icon) => icon === name) ?? TRAIT_LOOKS[mainTrait(rules, name)].icon;
}

export function skillColour(rules: Ruleset, name: SkillName): string {
  return TRAIT_LOOKS[mainTrait(rules, name)].colour;
}

/** All that decides how a cast looks and sounds. */
export interface CastLook {
  icon: StageIconName;
  colour: string;
  /** What it does, with its caster's relics. */
  traits: readonly Trait[];
  /** The skill's main trait, and those that relics have added. */
  accents: readonly Trait[];
  isLine: boolean;
  /** Whether an enemy has any cause to step off it. */
  harms: boolean;
  windupTicks: number;
}

export function lookOfCast({ match: { rules }, units }: View, cast: Pick<Cast, "id" | "skill" | "atHome">): CastLook {
  const skill = skillWithRelics(rules, findById(units, cast.id) ?? {}, cast.skill);
  const [main, ...own] = traitsOf(skillNamed(rules, cast.skill)?.effects ?? []);
  const traits = traitsOf(skill?.effects ?? []);
  return {
    icon: skillIcon(rules, cast.skill),
    colour: TRAIT_LOOKS[main].colour,
    traits,
    accents: traits.filter((trait) => !own.includes(trait)),
    isLine: !!skill && isLine(skill.shape[cast.atHome ? "atHome" : "away"]),
    harms: !skill || !isForFriends(skill),
    windupTicks: skill?.windupTicks || 1,
  };
}

export function hasTrait({ traits }: Pick<CastLook, "traits">, ...some: readonly Trait[]): boolean {
  return some.some((trait) => traits.includes(trait));
}

/** The casts that landed in a tick. Only the view before it still has them. */
export function landedCasts(before: View | null, events: readonly GameEvent[]): Cast[] {
  return events.flatMap((event) => (event.type === "skillLand" && before && findById(before.casts, event.unit)) || []);
}
