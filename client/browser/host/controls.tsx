import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Tell } from "../parts/tell.tsx";
import type { Live } from "../play/live.ts";
import { ChangeGame } from "./change-game.tsx";

export function HostControls({ live }: { live: Live }): ComponentChildren {
  const { connection, session } = live;
  const { phase, paused, locked, seats, capacity, teams, spectatorChat } = session;
  const isPlaying = phase === "playing";
  return (
    <fieldset class="actions host-controls">
      <legend class="unseen">Host's controls</legend>
      {isPlaying ? (
        <>
          <Tell to={connection} message={{ type: "pause", paused: !paused }}>
            {paused ? "Resume" : "Pause"}
          </Tell>
          <EndMatch live={live} />
        </>
      ) : (
        <ChangeGame live={live} small />
      )}
      {!isPlaying && teams > 0 && (
        <Tell to={connection} message={{ type: "shuffleTeams" }}>
          Shuffle the teams
        </Tell>
      )}
      <Tell to={connection} message={{ type: "addBot" }} disabled={seats.length >= capacity}>
        Add a bot
      </Tell>
      <Tell to={connection} message={{ type: "removeBot" }} disabled={!seats.some(({ bot }) => bot)}>
        Remove a bot
      </Tell>
      <Tell to={connection} message={{ type: "lock", locked: !locked }}>
        {locked ? "Unlock" : "Lock"}
      </Tell>
      <Tell to={connection} message={{ type: "setSpectatorChat", allowed: !spectatorChat }}>
        {spectatorChat ? "Silence spectators" : "Let spectators chat"}
      </Tell>
    </fieldset>
  );
}

/** It cannot be undone, so it asks first. */
function EndMatch({ live: { connection } }: { live: Live }): ComponentChildren {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setAsking(!asking)}>
        {asking ? "Play on" : "End the match"}
      </button>
      {asking && (
        <p class="end-match" role="alert">
          <span class="grows">The scores count as they stand. Then you can change the game.</span>
          <Tell to={connection} message={{ type: "endMatch" }}>
            End it now
          </Tell>
        </p>
      )}
    </>
  );
}
