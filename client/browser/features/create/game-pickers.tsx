import type { ComponentChildren } from "preact";
import type { ModifierName } from "../../../../shared/content/modifiers.ts";
import type { Content, ObjectiveEntry } from "../../../../shared/protocol/api.ts";
import { known, t } from "../../lib/i18n.ts";
import { ObjectivePicture } from "../../modes/arena/objective-card.tsx";

interface ObjectiveProps {
  objectives: Content["objectives"];
  chosen: ObjectiveEntry;
  onChoose(objective: ObjectiveEntry): void;
}

export function ObjectivePicker({ objectives, chosen, onChoose }: ObjectiveProps): ComponentChildren {
  return (
    <fieldset class="field">
      <legend>{t("Objective")}</legend>
      <div class="maps objectives">
        {objectives.map((objective) => (
          <label key={objective.name} class="class-card">
            <input type="radio" name="objective" checked={objective === chosen} onChange={() => onChoose(objective)} />
            <span class="map-picture" aria-hidden="true">
              <ObjectivePicture objective={objective.name} />
            </span>
            <span class="class-name">{known(objective.title)}</span>
          </label>
        ))}
      </div>
      <p aria-live="polite">{known(chosen.summary)}</p>
    </fieldset>
  );
}

interface ModifierProps {
  modifiers: Content["modifiers"];
  chosen: readonly ModifierName[];
  onChange(chosen: ModifierName[]): void;
}

/** What each does is told under them all, so that a press never moves the next one from under a finger. */
export function ModifierPicker({ modifiers, chosen, onChange }: ModifierProps): ComponentChildren {
  const isOn = ({ name }: { name: ModifierName }): boolean => chosen.includes(name);
  const toggle = (pressed: ModifierName): void =>
    onChange(modifiers.filter((one) => isOn(one) !== (one.name === pressed)).map(({ name }) => name));
  return (
    <fieldset class="field">
      <legend>{t("Modifiers")}</legend>
      <div class="modifiers">
        {modifiers.map((one) => (
          <label key={one.name} title={known(one.summary)}>
            <input type="checkbox" checked={isOn(one)} onChange={() => toggle(one.name)} />
            {known(one.title)}
          </label>
        ))}
      </div>
      <div aria-live="polite">
        {modifiers.filter(isOn).map(({ name, title, summary }) => (
          <p key={name}>
            <b>{known(title)}:</b> {known(summary)}
          </p>
        ))}
        <small>{t("They combine. A match with one is not rated.")}</small>
      </div>
    </fieldset>
  );
}
