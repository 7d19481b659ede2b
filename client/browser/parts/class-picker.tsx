import type { ComponentChildren } from "preact";
import { HERO_CLASSES, HEROES, type HeroClass } from "../../../shared/content/heroes.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { maxHpAt } from "../../../shared/rules/progression.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import { classOf } from "../../../shared/rules/ruleset.ts";
import type { ModeName } from "../../../shared/rules/world.ts";
import { capitalised } from "../words.ts";
import { Figure } from "./figure.tsx";
import { Icon } from "./icon.tsx";

interface Props {
  mode: ModeName;
  chosen: HeroClass;
  /** Portraits only, for a tight spot. */
  compact?: boolean;
  legend?: string;
  onChoose(heroClass: HeroClass): void;
}

export function ClassPicker({
  mode,
  chosen,
  compact,
  legend = "Choose your hero",
  onChoose,
}: Props): ComponentChildren {
  return (
    <fieldset class={compact ? "classes compact" : "classes"}>
      <legend>{legend}</legend>
      {HERO_CLASSES.map((heroClass) => (
        <label key={heroClass} class="class-card">
          <input type="radio" name={legend} checked={heroClass === chosen} onChange={() => onChoose(heroClass)} />
          <span class={`portrait ground-${HEROES[heroClass].home}`}>
            <Figure name={heroClass} />
          </span>
          <span class="class-name">{HEROES[heroClass].title}</span>
          {!compact && <ClassFacts heroClass={heroClass} rules={MODES[mode].rules} />}
        </label>
      ))}
      {!compact && (
        // On a phone the cards are too narrow for their facts, so the chosen one's stand below them.
        <div class="chosen-facts">
          <ClassFacts heroClass={chosen} rules={MODES[mode].rules} />
        </div>
      )}
    </fieldset>
  );
}

function ClassFacts({ heroClass, rules }: { heroClass: HeroClass; rules: Ruleset }): ComponentChildren {
  const { home, homeFactor, homeBonus, abilities } = classOf(rules, heroClass);
  const bonus = Math.round((homeFactor * homeBonus - 1) * 100);
  return (
    <span class="class-facts">
      <span class="class-stats">
        {maxHpAt(rules, heroClass, 0)} HP · Home: {capitalised(home)}, +{bonus}%
      </span>
      {abilities.map((name) => (
        <span key={name} class="ability">
          <Icon name={name} />
          <span>
            <b>{rules.abilities[name].title}.</b> {rules.abilities[name].summary}
          </span>
        </span>
      ))}
    </span>
  );
}
