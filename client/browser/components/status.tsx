import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n.ts";
import { Figure } from "./figure.tsx";
import { Page } from "./page.tsx";

interface Props {
  title: string;
  text: string;
  /** Ways on, beside the way home. */
  children?: ComponentChildren;
}

export function ErrorPage({ title, text, children }: Props): ComponentChildren {
  return (
    <Page title={title} narrow>
      <div class="card trouble">
        <Figure name="goblin" />
        <p role="alert">{text}</p>
        <div class="actions">
          {children}
          <a class="button" href="#/">
            {t("Front page")}
          </a>
        </div>
      </div>
    </Page>
  );
}

export function Waiting({ text }: { text: string }): ComponentChildren {
  return (
    <main class="waiting">
      <Figure name="knight" />
      <h1>{text}</h1>
    </main>
  );
}

export function Problem({ text }: { text: string | null }): ComponentChildren {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
