import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { relicsOf } from "../../../../shared/rules/relics.ts";
import type { MatchView, UnitView } from "../../../../shared/rules/view.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Icon } from "../../components/icon.tsx";
import { DungeonIcon } from "./icon.tsx";
import { RelicText } from "./offer.tsx";

/** The party's keys and a hero's relics, as icons on a button that says more. */
export function Belongings({ hero, match }: { hero: UnitView; match: MatchView }): ComponentChildren {
  const [open, setOpen] = useState(false);
  const { keys, rules } = match;
  const names = [...keys, ...relicsOf(rules, hero).map(({ title }) => title)].join(", ");
  if (!names) return null;
  return (
    <>
      <button
        type="button"
        class="chip belongings"
        aria-label={`Keys and relics: ${names}`}
        title={names}
        onClick={() => setOpen(true)}
      >
        {keys.length > 0 && (
          <span class="keyring">
            <Icon name="key" />
            {keys.length > 1 && keys.length}
          </span>
        )}
        {hero.relics.map((name) => (
          <DungeonIcon key={name} name={name} />
        ))}
      </button>
      {open && (
        <Dialog title="Keys and relics" onClose={() => setOpen(false)}>
          {keys.map((key) => (
            <p key={key} class="relic">
              <Icon name="key" />
              <span class="grows">
                <b>{key}.</b> It opens its doors for the whole party. Walk into one.
              </span>
            </p>
          ))}
          {hero.relics.map((name) => (
            <p key={name} class="relic">
              <RelicText name={name} rules={rules} />
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
