import type { ComponentChildren } from "preact";
import type { RelicName } from "../../../../shared/content/relics.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { UnitView } from "../../../../shared/rules/view.ts";
import type { Pilot } from "../../input/pilot.ts";
import { isolated } from "../../lib/words.ts";
import { DungeonIcon } from "./icon.tsx";

interface Props {
  hero: UnitView;
  rules: Ruleset;
  /** Null for one who only watches this hero. */
  pilot: Pilot | null;
}

/** The relics of which a hero may take one. The hero can walk and fight while they are shown. */
export function Offer({ hero, rules, pilot }: Props): ComponentChildren {
  return (
    <fieldset class="offer" disabled={!pilot}>
      <legend>{pilot ? "Take one relic" : `${isolated(hero.name)} may take one relic`}</legend>
      <div>
        {hero.offer.map((name, index) => (
          <button key={name} type="button" class="relic" onClick={() => pilot?.takeRelic(index)}>
            <RelicText name={name} rules={rules} />
            {pilot && <kbd class="for-keyboard">{index + 1}</kbd>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function RelicText({ name, rules }: { name: RelicName; rules: Ruleset }): ComponentChildren {
  const relic = rules.dungeon?.relics[name];
  return (
    <>
      <DungeonIcon name={name} />
      <span class="grows">
        <b>{relic?.title}.</b> {relic?.summary}
      </span>
    </>
  );
}
