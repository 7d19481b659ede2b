import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Page } from "../../components/page.tsx";
import { PasswordField } from "../../components/password-field.tsx";
import { Problem } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";

interface Props {
  /** Why the last password was refused, if one was tried. */
  problem: string | null;
  onTry(password: string): void;
}

/** Asks a spectator, a TV or the viewer of a replay for the password. A player is asked beside their name. */
export function PasswordPage({ problem, onTry }: Props): ComponentChildren {
  const [password, setPassword] = useState("");
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onTry(password);
  };
  return (
    <Page title={t("This match has a password")} narrow>
      <form ref={form} class="card" onSubmit={submit}>
        <p>{t("The host can tell you the password, or send a link that needs none.")}</p>
        <div class="inline-form">
          <PasswordField password={password} onChange={setPassword} />
          <button type="submit" class="button primary">
            {t({ message: "Watch", comment: "A button: be a spectator" })}
          </button>
        </div>
        <Problem text={problem} />
      </form>
    </Page>
  );
}
