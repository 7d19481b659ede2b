import type { ComponentChildren } from "preact";
import { MODIFIERS, type ModifierName } from "../../../../shared/content/modifiers.ts";

/** What each of the session's modifiers does, for those who have not seen the host's form. */
export function ModifierNotes({ names }: { names: readonly ModifierName[] }): ComponentChildren {
  return (
    <ul aria-label="Modifiers">
      {names.map((name) => (
        <li key={name}>
          <b>{MODIFIERS[name].title}:</b> {MODIFIERS[name].summary}
        </li>
      ))}
    </ul>
  );
}
