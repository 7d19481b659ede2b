import type { ComponentChildren } from "preact";
import { ErrorPage } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { isolated } from "../../lib/words.ts";
import { newKey, ownSeat } from "../../state/identity.ts";
import { handTabTo } from "../../state/tab.ts";
import { codeOf, type Intent } from "./entry.ts";
import { OtherSeats } from "./other-seats.tsx";

export interface Props {
  code: string;
  error: unknown;
  /** What was tried. */
  intent: Intent;
  onTry(intent: Intent): void;
}

/** A refusal by a server that is answering, and the ways on from there. */
export function TurnedAway({ code, error, intent, onTry }: Props): ComponentChildren {
  const retry = (label: string, next: Intent) => (
    <button type="button" class="button primary" onClick={() => onTry(next)}>
      {label}
    </button>
  );
  const watchInstead = (
    <a class="button" href={hashOf({ page: "watch", code })}>
      {t("Watch instead")}
    </a>
  );
  const addPlayer = (): void => {
    handTabTo({ key: newKey() });
    onTry("play");
  };
  const elsewhere = (title: string, text: string) => (
    <ErrorPage title={title} text={text}>
      {retry(t("Play here instead"), "take over")}
      <OtherSeats code={code} onChosen={() => onTry("play")} />
      <button type="button" class="button" onClick={addPlayer}>
        {t("Join as another player")}
      </button>
      {watchInstead}
    </ErrorPage>
  );
  switch (codeOf(error)) {
    case "unknown-session":
      return (
        <ErrorPage
          title={t("No such match")}
          text={t("No match has the code {code}. It may be mistyped, or the match may be over.", { code })}
        />
      );
    case "locked":
      return (
        <ErrorPage title={t("This match is locked")} text={t("The host is letting no more players in.")}>
          {watchInstead}
        </ErrorPage>
      );
    case "kicked":
      return (
        <ErrorPage
          title={t("You were removed")}
          text={t("The host removed you from this match, and can let you back in.")}
        >
          {retry(t("Try again"), intent)}
        </ErrorPage>
      );
    case "seat-in-use":
      return elsewhere(
        t("Already playing"),
        t("{name} is being played in another tab.", { name: isolated(ownSeat(code)?.name ?? t("Your hero")) }),
      );
    default:
      return elsewhere(t("Playing in another tab"), t("Another tab has taken over your hero."));
  }
}
