import type { ComponentChildren } from "preact";
import type { HeroClass } from "../../../../shared/content/heroes.ts";
import { classNames, classOf, type Ruleset, skillNamed } from "../../../../shared/rules/ruleset.ts";
import type { IconName } from "../../art/icon-sources.ts";
import { skillIcon } from "../../art/skill-looks.ts";
import { Icon } from "../../components/icon.tsx";
import { summaryOf } from "../../lib/built-in.ts";
import { known } from "../../lib/i18n.ts";
import { abilityText } from "../../modes/presentation.ts";
import { styleOf } from "./class-style.ts";

interface Props {
  rules: Ruleset;
  heroClass: HeroClass;
}

/** The classes that a hero can have in a match. */
export function classesInPlay(rules: Ruleset): HeroClass[] {
  return rules.settings.onlyClass ? [rules.settings.onlyClass] : classNames(rules);
}

/** What a player needs to choose a class. Abilities fire by themselves, so they are told only where there is no skill. */
export function ClassFacts(props: Props): ComponentChildren {
  const heroClass = classOf(props.rules, props.heroClass);
  return (
    <span class="class-facts">
      <span class="class-style">{styleOf(props.rules, heroClass)}</span>
      <SkillRows {...props} />
      {!skillNamed(props.rules, heroClass.skill) && <AbilityRows {...props} />}
    </span>
  );
}

export function SkillRows({ rules, heroClass }: Props): ComponentChildren {
  const { skill: first, secondSkill } = classOf(rules, heroClass);
  return [first, secondSkill].map((name, index) => {
    const skill = skillNamed(rules, name);
    return (
      name &&
      skill &&
      row(`aimed slot-${index + 1}`, skillIcon(rules, name), known(skill.title), summaryOf(rules, skill.summary))
    );
  });
}

export function AbilityRows({ rules, heroClass }: Props): ComponentChildren {
  const { abilities } = classOf(rules, heroClass);
  return abilities.map((name) =>
    row("", name, known(rules.abilities[name].title), abilityText(rules, name, abilities)),
  );
}

function row(kind: string, icon: IconName, title: string, text: string): ComponentChildren {
  return (
    <span class={`ability ${kind}`}>
      <Icon name={icon} />
      <span>
        <b>{title}.</b> {text}
      </span>
    </span>
  );
}
