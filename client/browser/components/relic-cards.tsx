import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RelicName } from "../../../shared/content/relics.ts";
import { relicNamed, relicsOf } from "../../../shared/rules/relics.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import type { MatchView, UnitView } from "../../../shared/rules/view.ts";
import type { Pilot } from "../input/pilot.ts";
import { summaryOf } from "../lib/built-in.ts";
import { known, rich, t } from "../lib/i18n.ts";
import { isolated } from "../lib/words.ts";
import { useStore } from "../state/store.ts";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";
import { memo } from "./memo.ts";

interface OfferProps {
  hero: UnitView;
  rules: Ruleset;
  /** Null for one who only watches this hero. */
  pilot: Pilot | null;
  /** Until the first relic is taken for the hero. Some offers wait for ever. */
  secondsLeft?: number;
  class?: string;
}

/** The relics of which a hero may take one. The hero can walk and fight while they are shown. */
export function Offer({ hero, rules, pilot, secondsLeft, class: extra = "" }: OfferProps): ComponentChildren {
  const pad = useStore().padWords.value;
  return (
    // With a key, a new offer ignores the second half of a double click on the one before.
    <fieldset key={hero.offer.join()} class={`offer ${extra}`} disabled={!pilot}>
      <legend>
        {pilot ? t("Take one relic") : t("{name} may take one relic", { name: isolated(hero.name) })}
        {secondsLeft !== undefined && (
          <small>
            {" "}
            {t(
              { message: "or get the first in {seconds} s", comment: "In small letters after: Take one relic" },
              { seconds: secondsLeft },
            )}
          </small>
        )}
      </legend>
      <div>
        {hero.offer.map((name, index) => (
          <button
            key={name}
            type="button"
            class="relic"
            // A finger that lands while another is on the pad makes no click.
            onPointerUp={({ isPrimary }) => isPrimary || pilot?.takeRelic(index)}
            onClick={() => pilot?.takeRelic(index)}
          >
            <RelicText name={name} rules={rules} />
            {pilot && <kbd class="for-keyboard">{pad ? (pad.relics[index] ?? pad.buttons.View) : index + 1}</kbd>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** The party's keys and a hero's relics, as icons on a button that says more. */
export const Belongings = memo(({ relics, match }: Pick<UnitView, "relics"> & { match: MatchView }) => {
  const [open, setOpen] = useState(false);
  const { keys, rules } = match;
  const names = [...keys, ...relicsOf(rules, { relics }).map(({ title }) => known(title))].join(", ");
  const heading = keys.length > 0 ? t("Keys and relics") : t("Relics");
  return (
    <>
      <button
        type="button"
        class="chip belongings"
        aria-label={`${heading}: ${names}`}
        title={names}
        onClick={() => setOpen(true)}
      >
        {keys.length > 0 && (
          <span class="keyring">
            <Icon name="key" />
            {keys.length > 1 && keys.length}
          </span>
        )}
        {relics.map((name) => (
          <Icon key={name} name={name} />
        ))}
      </button>
      {open && (
        <Dialog title={heading} onClose={() => setOpen(false)}>
          {keys.map((key) => (
            <p key={key} class="relic">
              <Icon name="key" />
              <span class="grows">
                {rich("<b>{key}.</b> It opens its doors for the whole party. Walk into one.", {
                  b: <b />,
                  key: known(key),
                })}
              </span>
            </p>
          ))}
          {relics.map((name) => (
            <p key={name} class="relic">
              <RelicText name={name} rules={rules} />
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
});

function RelicText({ name, rules }: { name: RelicName; rules: Ruleset }): ComponentChildren {
  const relic = relicNamed(rules, name);
  return (
    <>
      <Icon name={name} />
      <span class="grows">
        <b>{relic && known(relic.title)}.</b> {relic && summaryOf(rules, relic.summary)}
      </span>
    </>
  );
}
