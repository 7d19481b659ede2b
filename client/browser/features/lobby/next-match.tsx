import type { ComponentChildren } from "preact";
import { t } from "../../lib/i18n.ts";
import { useSession } from "../../state/store.ts";
import { ChangeGame } from "../host/change-game.tsx";
import { rematchNews } from "./votes.ts";

/** The buttons that lead on from a result. */
export function NextMatch(): ComponentChildren {
  const live = useSession();
  if (!live.may("configure")) return <ReadyButton label={t("Rematch")} />;
  return (
    <>
      <button
        type="button"
        class="button primary large"
        onClick={() => live.connection.send({ type: "rematch", countdown: true })}
      >
        {t("Rematch")}
      </button>
      <ChangeGame />
    </>
  );
}

export function Votes(): ComponentChildren {
  const { session, you, isHost } = useSession();
  return (
    <p class="votes" aria-live="polite">
      {rematchNews(session, you, isHost)}
    </p>
  );
}

/** A player's mark in the lobby, and their vote after a match. A second press takes it back. */
export function ReadyButton({ label }: { label: string }): ComponentChildren {
  const { connection, seat } = useSession();
  if (!seat) return null;
  return (
    <button
      type="button"
      class="button primary large ready"
      aria-pressed={seat.ready}
      onClick={() => connection.send({ type: "ready", ready: !seat.ready, countdown: true })}
    >
      {seat.ready && <span class="tick" aria-hidden="true" />}
      {label}
    </button>
  );
}
