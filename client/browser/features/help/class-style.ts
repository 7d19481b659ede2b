import type { Skill } from "../../../../shared/content/skills.ts";
import { type ClassRules, type Ruleset, skillNamed } from "../../../../shared/rules/ruleset.ts";
import { type Trait, traitsOf } from "../../art/skill-looks.ts";
import { capitalised } from "../../lib/words.ts";
import { hitsHarderAtHome } from "../../modes/presentation.ts";

const PHRASES: Readonly<Partial<Record<Trait, string>>> = {
  dash: "rushes into the fight",
  swap: "steals an enemy's place",
  pull: "drags enemies close",
  rock: "builds walls",
  burns: "sets the ground on fire",
  thicket: "grows its own cover",
  heal: "heals",
  shield: "raises shields",
  push: "throws enemies back",
  hold: "pins enemies down",
  slow: "slows enemies down",
};

/** From this reach on, a skill counts as one for afar. */
const FAR_STEPS = 4;
/** A class is called tough or frail if its HP is off the mean by this share. */
const NOTABLE_SHARE = 0.12;

/** How a class plays, in a sentence or two. It is worked out from the rules, so house rules cannot make it false. */
export function styleOf(rules: Ruleset, heroClass: ClassRules): string {
  const { skill, secondSkill, hp, home } = heroClass;
  const skills = [skill, secondSkill].flatMap((name) => skillNamed(rules, name) ?? []);
  const all = Object.values(rules.classes);
  const lead = (hp.base * all.length) / all.reduce((sum, other) => sum + other.hp.base, 0) - 1;
  return [
    [...new Set(skills.map(phraseOf))].join(" and "),
    Math.abs(lead) > NOTABLE_SHARE ? (lead > 0 ? "tough" : "frail") : "",
    `${hitsHarderAtHome(heroClass) ? "strongest" : "at home"} on ${capitalised(home)} ground`,
  ]
    .filter(Boolean)
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(" ");
}

function phraseOf({ effects, reach }: Skill): string {
  const phrase = PHRASES[effects.some(({ slows }) => slows) ? "slow" : traitsOf(effects)[0]];
  if (phrase) return phrase;
  if (!effects.some(({ damage }) => damage)) return "changes the ground";
  return reach.away >= FAR_STEPS ? "hits from afar" : "hits up close";
}
