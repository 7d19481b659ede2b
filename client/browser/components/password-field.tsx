import type { ComponentChildren } from "preact";
import { MAX_PASSWORD_LENGTH } from "../../../shared/protocol/messages.ts";
import { t } from "../lib/i18n.ts";

interface Props {
  password: string;
  /** The host sees what they type, since they must pass it on, and may leave it empty. */
  choosing?: boolean;
  onChange(password: string): void;
}

export function PasswordField({ password, choosing = false, onChange }: Props): ComponentChildren {
  return (
    <label class="field">
      <span>{t("Password")}</span>
      <input
        {...(choosing
          ? { placeholder: t({ message: "None", context: "password" }) }
          : { type: "password", required: true })}
        maxLength={MAX_PASSWORD_LENGTH}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={password}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
