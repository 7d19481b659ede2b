import type { ComponentChildren } from "preact";
import { ABILITIES, HERO_CLASSES, HEROES, type HeroClass } from "../../../shared/content/heroes.ts";
import { MODES } from "../../../shared/modes/index.ts";
import { maxHpAt } from "../../../shared/rules/progression.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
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
          {!compact && <ClassFacts heroClass={heroClass} settings={MODES[mode].settings} />}
        </label>
      ))}
      {!compact && (
        // On a phone the cards are too narrow for their facts, so the chosen one's stand below them.
        <div class="chosen-facts">
          <ClassFacts heroClass={chosen} settings={MODES[mode].settings} />
        </div>
      )}
    </fieldset>
  );
}

function ClassFacts({ heroClass, settings }: { heroClass: HeroClass; settings: Settings }): ComponentChildren {
  const { home, homeFactor, abilities } = HEROES[heroClass];
  const bonus = Math.round((homeFactor * settings.homeBonus[heroClass] - 1) * 100);
  return (
    <span class="class-facts">
      <span class="class-stats">
        {maxHpAt(settings, heroClass, 0)} HP · Home: {capitalised(home)}, +{bonus}%
      </span>
      {abilities.map((name) => (
        <span key={name} class="ability">
          <Icon name={name} />
          <span>
            <b>{ABILITIES[name].title}.</b> {ABILITIES[name].summary}
          </span>
        </span>
      ))}
    </span>
  );
}
