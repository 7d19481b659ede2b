import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HostButton } from "../../components/send-button.tsx";
import { t } from "../../lib/i18n.ts";
import { useSession } from "../../state/store.ts";
import { ChangeGame } from "./change-game.tsx";
import { CupDialog } from "./on-demand.ts";

export function HostControls(): ComponentChildren {
  const live = useSession();
  const { phase, paused, locked, seats, capacity, teams, objective, spectatorChat, from } = live.session;
  const isPlaying = phase === "playing";
  return (
    <fieldset class="actions host-controls">
      <legend class="unseen">{t("Host's controls")}</legend>
      {isPlaying ? (
        <>
          <HostButton message={{ type: "pause", paused: !paused }}>
            {paused
              ? t({ message: "Resume", comment: "A button: end the pause" })
              : t({ message: "Pause", comment: "A button" })}
          </HostButton>
          {live.may("endMatch") && <EndMatch />}
        </>
      ) : (
        !from && live.may("configure") && <ChangeGame small />
      )}
      {/* The game and the heroes of a try are those of its moment. */}
      {!from && (
        <>
          {!isPlaying && objective && live.may("startCup") && <CupButton />}
          {!isPlaying && teams > 0 && (
            <HostButton message={{ type: "shuffleTeams" }}>{t("Shuffle the teams")}</HostButton>
          )}
          <HostButton message={{ type: "addBot" }} disabled={seats.length >= capacity}>
            {t("Add a bot")}
          </HostButton>
          <HostButton message={{ type: "removeBot" }} disabled={!seats.some(({ bot }) => bot)}>
            {t("Remove a bot")}
          </HostButton>
        </>
      )}
      <HostButton message={{ type: "lock", locked: !locked }}>
        {locked ? t("Unlock") : t({ message: "Lock", comment: "A button: let no more players in" })}
      </HostButton>
      <HostButton message={{ type: "setSpectatorChat", allowed: !spectatorChat }}>
        {spectatorChat ? t("Silence spectators") : t("Let spectators chat")}
      </HostButton>
    </fieldset>
  );
}

export function CupButton(): ComponentChildren {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {t("Cup and handicaps")}
      </button>
      {open && <CupDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** It cannot be undone, so it asks first. */
function EndMatch(): ComponentChildren {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setAsking(!asking)}>
        {asking ? t({ message: "Play on", comment: "A button: do not end it after all" }) : t("End the match")}
      </button>
      {asking && (
        <p class="end-match" role="alert">
          <span class="grows">{t("The scores count as they stand. Then you can change the game.")}</span>
          <HostButton message={{ type: "endMatch" }}>{t("End it now")}</HostButton>
        </p>
      )}
    </>
  );
}
