import type { ComponentChildren } from "preact";
import { hostMay } from "../../../../shared/protocol/host.ts";
import type { Sitting } from "../../state/session.ts";
import { ChangeGame } from "../host/index.ts";
import { rematchNews } from "./votes.ts";

/** The buttons that lead on from a result. */
export function NextMatch({ live }: { live: Sitting }): ComponentChildren {
  const { connection, session } = live;
  if (!connection.isHost || !hostMay(session, "configure")) return <ReadyButton live={live} label="Rematch" />;
  return (
    <>
      <button type="button" class="button primary large" onClick={() => connection.send({ type: "rematch" })}>
        Rematch
      </button>
      <ChangeGame live={live} />
    </>
  );
}

export function Votes({ live: { connection, session } }: { live: Sitting }): ComponentChildren {
  return (
    <p class="votes" aria-live="polite">
      {rematchNews(session, connection.you, connection.isHost)}
    </p>
  );
}

/** A player's mark in the lobby, and their vote after a match. A second press takes it back. */
export function ReadyButton({ live, label }: { live: Sitting; label: string }): ComponentChildren {
  const { connection, session } = live;
  const seat = session.seats.find(({ id }) => id === connection.you);
  if (!seat) return null;
  return (
    <button
      type="button"
      class="button primary large ready"
      aria-pressed={seat.ready}
      onClick={() => connection.send({ type: "ready", ready: !seat.ready })}
    >
      {seat.ready && <span class="tick" aria-hidden="true" />}
      {label}
    </button>
  );
}
