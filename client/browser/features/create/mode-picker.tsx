import type { ComponentChildren } from "preact";
import { MODE_NAMES, type ModeName } from "../../../../shared/rules/world.ts";
import { Figure } from "../../components/figure.tsx";
import { PRESENTATIONS } from "../../modes/presentation.ts";

export function ModePicker({
  chosen,
  onChoose,
}: {
  chosen: ModeName;
  onChoose(mode: ModeName): void;
}): ComponentChildren {
  return (
    <fieldset class="classes modes">
      <legend class="unseen">Mode</legend>
      {MODE_NAMES.map((mode) => {
        const { ground, figures } = PRESENTATIONS[mode].picture;
        return (
          <label key={mode} class="class-card">
            <input type="radio" name="mode" checked={mode === chosen} onChange={() => onChoose(mode)} />
            <span class={`portrait ground-${ground}`}>
              {figures.map((name) => (
                <Figure key={name} name={name} />
              ))}
            </span>
            <span class="class-name">{PRESENTATIONS[mode].title}</span>
            <span class="class-facts">{PRESENTATIONS[mode].blurb}</span>
          </label>
        );
      })}
      <p class="chosen-facts">{PRESENTATIONS[chosen].blurb}</p>
    </fieldset>
  );
}
