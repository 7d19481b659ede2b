import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { HeroClass } from "../../../../shared/content/heroes.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import { classOf, hasClass } from "../../../../shared/rules/ruleset.ts";
import { lookOf } from "../../art/looks.ts";
import { Figure } from "../../components/figure.tsx";
import { known, t } from "../../lib/i18n.ts";
import { loadProfile } from "../../state/profile.ts";
import { loadClass, saveClass } from "../../state/session-notes.ts";
import { useSession } from "../../state/store.ts";
import { ClassFacts } from "../help/class-facts.tsx";

interface Props {
  rules: Ruleset;
  chosen: HeroClass;
  /** Portraits only, for a tight spot. */
  compact?: boolean;
  legend?: string;
  onChoose(heroClass: HeroClass): void;
}

/** The class to join a session with, saved as it is changed. One that the rules have lost gives way to a built-in one. */
export function useClass(code: string, rules: Ruleset): [HeroClass, (heroClass: HeroClass) => void] {
  const [chosen, setChosen] = useState(() => loadClass(code));
  const [builtIn] = useState(() => loadProfile().class);
  const choose = (heroClass: HeroClass): void => {
    saveClass(code, heroClass);
    setChosen(heroClass);
  };
  return [hasClass(rules, chosen) ? chosen : builtIn, choose];
}

export function ClassPicker({
  rules,
  chosen,
  compact,
  legend = t("Choose your hero"),
  onChoose,
}: Props): ComponentChildren {
  const { onlyClass, respawn } = rules.settings;
  if (onlyClass) {
    return (
      <div class="only-class">
        <b>{t("In this game, everybody is a {heroClass}.", { heroClass: known(classOf(rules, onlyClass).title) })}</b>
        {!compact && <ClassFacts heroClass={onlyClass} rules={rules} />}
      </div>
    );
  }
  return (
    <fieldset class={compact ? "classes compact" : "classes"}>
      <legend>
        {respawn?.randomClass
          ? t(
              { message: "{heading}, until you first fall", comment: "The heading is such as: Choose your hero" },
              { heading: legend },
            )
          : legend}
      </legend>
      {Object.entries(rules.classes).map(([heroClass, { title, home }]) => (
        <label key={heroClass} class="class-card">
          <input type="radio" name={legend} checked={heroClass === chosen} onChange={() => onChoose(heroClass)} />
          <span class={`portrait ground-${home}`}>
            <Figure {...lookOf(rules, { class: heroClass })} />
          </span>
          <span class="class-name">{known(title)}</span>
          {!compact && <ClassFacts heroClass={heroClass} rules={rules} />}
        </label>
      ))}
      {!compact && hasClass(rules, chosen) && (
        // On a phone the cards are too narrow for their facts, so the chosen one's stand below them.
        <div class="chosen-facts">
          <ClassFacts heroClass={chosen} rules={rules} />
        </div>
      )}
    </fieldset>
  );
}

interface NextClassProps {
  /** With a legend of its own, the picker is the compact one. */
  legend?: string;
}

/** Chooses the class for your next life or match. A spectator sees nothing. */
export function NextClass({ legend }: NextClassProps): ComponentChildren {
  const { connection, session, status, seat, rules } = useSession();
  const [picked, setPicked] = useState<HeroClass | null>(null);
  // A pick is shown only until the server has answered, or can no longer answer.
  useLayoutEffect(() => setPicked(null), [seat?.class, status]);
  if (!seat) return null;
  const chosen = picked && hasClass(rules, picked) ? picked : seat.class;
  const choose = (heroClass: HeroClass): void => {
    setPicked(heroClass);
    saveClass(session.id, heroClass);
    connection.send({ type: "setClass", class: heroClass });
  };
  return <ClassPicker rules={rules} chosen={chosen} compact={!!legend} legend={legend} onChoose={choose} />;
}
