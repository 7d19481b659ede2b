import type { ComponentChildren } from "preact";
import { MODIFIERS, type ModifierName } from "../../../../shared/content/modifiers.ts";
import { known, t } from "../../lib/i18n.ts";

/** What each of the session's modifiers does, for those who have not seen the host's form. */
export function ModifierNotes({ names }: { names: readonly ModifierName[] }): ComponentChildren {
  return (
    <ul aria-label={t("Modifiers")}>
      {names.map((name) => (
        <li key={name}>
          <b>{known(MODIFIERS[name].title)}:</b> {known(MODIFIERS[name].summary)}
        </li>
      ))}
    </ul>
  );
}
