import type { Skill } from "../../../../shared/content/skills.ts";
import { type ClassRules, type Ruleset, skillNamed } from "../../../../shared/rules/ruleset.ts";
import { type Trait, traitsOf } from "../../art/skill-looks.ts";
import { titled } from "../../lib/built-in.ts";
import { listOf, t } from "../../lib/i18n.ts";
import { capitalised } from "../../lib/words.ts";
import { hitsHarderAtHome } from "../../modes/presentation.ts";

const phrases = (): Partial<Record<Trait, string>> => ({
  dash: t({ message: "rushes into the fight", comment: "What a class does. Two of these are joined with 'and'" }),
  swap: t({ message: "steals an enemy's place", comment: "What a class does" }),
  pull: t({ message: "drags enemies close", comment: "What a class does" }),
  rock: t({ message: "builds walls", comment: "What a class does" }),
  burns: t({ message: "sets the ground on fire", comment: "What a class does" }),
  thicket: t({ message: "grows its own cover", comment: "What a class does" }),
  heal: t({ message: "heals", comment: "What a class does" }),
  shield: t({ message: "raises shields", comment: "What a class does" }),
  push: t({ message: "throws enemies back", comment: "What a class does" }),
  hold: t({ message: "pins enemies down", comment: "What a class does" }),
  slow: t({ message: "slows enemies down", comment: "What a class does" }),
});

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
  const does = capitalised(listOf([...new Set(skills.map(phraseOf))]));
  const terrain = titled(home);
  return [
    does && t({ message: "{does}.", comment: "Makes a sentence of what a class does" }, { does }),
    Math.abs(lead) > NOTABLE_SHARE &&
      (lead > 0
        ? t({ message: "Tough.", comment: "A class with much HP" })
        : t({ message: "Frail.", comment: "A class with little HP" })),
    hitsHarderAtHome(heroClass)
      ? t("Strongest on {terrain} ground.", { terrain })
      : t("At home on {terrain} ground.", { terrain }),
  ]
    .filter(Boolean)
    .join(" ");
}

function phraseOf({ effects, reach }: Skill): string {
  const phrase = phrases()[effects.some(({ slows }) => slows) ? "slow" : traitsOf(effects)[0]];
  if (phrase) return phrase;
  if (!effects.some(({ damage }) => damage)) return t({ message: "changes the ground", comment: "What a class does" });
  return reach.away >= FAR_STEPS
    ? t({ message: "hits from afar", comment: "What a class does" })
    : t({ message: "hits up close", comment: "What a class does" });
}
