import type { ComponentChildren } from "preact";
import { ErrorPage } from "../../components/status.tsx";
import { hashOf } from "../../lib/routes.ts";
import { isolated, messageOf } from "../../lib/words.ts";
import { newKey, ownSeat } from "../../state/identity.ts";
import { handTabTo } from "../../state/tab.ts";
import { codeOf, type Intent } from "./entry.ts";
import { OtherSeats } from "./other-seats.tsx";

interface Props {
  code: string;
  error: unknown;
  /** What was tried. */
  intent: Intent;
  onTry(intent: Intent): void;
}

/** Why a visitor is not in a session, and the ways on from there. */
export function Refusal({ code, error, intent, onTry }: Props): ComponentChildren {
  const retry = (label: string, next: Intent) => (
    <button type="button" class="button primary" onClick={() => onTry(next)}>
      {label}
    </button>
  );
  const watchInstead = (
    <a class="button" href={hashOf({ page: "watch", code })}>
      Watch instead
    </a>
  );
  const addPlayer = (): void => {
    handTabTo({ key: newKey() });
    onTry("play");
  };
  const elsewhere = (title: string, text: string) => (
    <ErrorPage title={title} text={text}>
      {retry("Play here instead", "take over")}
      <OtherSeats code={code} onChosen={() => onTry("play")} />
      <button type="button" class="button" onClick={addPlayer}>
        Join as another player
      </button>
      {watchInstead}
    </ErrorPage>
  );
  switch (codeOf(error)) {
    case "unknown-session":
      return (
        <ErrorPage
          title="No such match"
          text={`No match has the code ${code}. It may be mistyped, or the match may be over.`}
        />
      );
    case "session-ended":
      return <ErrorPage title="This match has closed" text={messageOf(error)} />;
    case "locked":
      return (
        <ErrorPage title="This match is locked" text="The host is letting no more players in.">
          {watchInstead}
        </ErrorPage>
      );
    case "kicked":
      return (
        <ErrorPage title="You were removed" text="The host removed you from this match, and can let you back in.">
          {retry("Try again", intent)}
        </ErrorPage>
      );
    case "seat-in-use":
      return elsewhere(
        "Already playing",
        `${isolated(ownSeat(code)?.name ?? "Your hero")} is being played in another tab.`,
      );
    case "replaced":
      return elsewhere("Playing in another tab", "Another tab has taken over your hero.");
    default:
      return (
        <ErrorPage title="Could not get in" text={messageOf(error)}>
          {retry("Try again", intent)}
        </ErrorPage>
      );
  }
}
