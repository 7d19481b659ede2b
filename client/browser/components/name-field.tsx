import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n.ts";

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }): ComponentChildren {
  return (
    <label class="field">
      <span>{t("Your name")}</span>
      <input
        required
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
