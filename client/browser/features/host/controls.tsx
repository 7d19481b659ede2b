import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HostTell, mayControl } from "../../components/send-button.tsx";
import type { Live } from "../../state/session.ts";
import { ChangeGame } from "./change-game.tsx";

export function HostControls({ live }: { live: Live }): ComponentChildren {
  const { phase, paused, locked, seats, capacity, teams, spectatorChat } = live.session;
  const isPlaying = phase === "playing";
  return (
    <fieldset class="actions host-controls">
      <legend class="unseen">Host's controls</legend>
      {isPlaying ? (
        <>
          <HostTell live={live} message={{ type: "pause", paused: !paused }}>
            {paused ? "Resume" : "Pause"}
          </HostTell>
          {mayControl(live, "endMatch") && <EndMatch live={live} />}
        </>
      ) : (
        mayControl(live, "configure") && <ChangeGame live={live} small />
      )}
      {!isPlaying && teams > 0 && (
        <HostTell live={live} message={{ type: "shuffleTeams" }}>
          Shuffle the teams
        </HostTell>
      )}
      <HostTell live={live} message={{ type: "addBot" }} disabled={seats.length >= capacity}>
        Add a bot
      </HostTell>
      <HostTell live={live} message={{ type: "removeBot" }} disabled={!seats.some(({ bot }) => bot)}>
        Remove a bot
      </HostTell>
      <HostTell live={live} message={{ type: "lock", locked: !locked }}>
        {locked ? "Unlock" : "Lock"}
      </HostTell>
      <HostTell live={live} message={{ type: "setSpectatorChat", allowed: !spectatorChat }}>
        {spectatorChat ? "Silence spectators" : "Let spectators chat"}
      </HostTell>
    </fieldset>
  );
}

/** It cannot be undone, so it asks first. */
function EndMatch({ live }: { live: Live }): ComponentChildren {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setAsking(!asking)}>
        {asking ? "Play on" : "End the match"}
      </button>
      {asking && (
        <p class="end-match" role="alert">
          <span class="grows">The scores count as they stand. Then you can change the game.</span>
          <HostTell live={live} message={{ type: "endMatch" }}>
            End it now
          </HostTell>
        </p>
      )}
    </>
  );
}
