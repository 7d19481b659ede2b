import type { ComponentChildren } from "preact";
import type { HostControl } from "../../../shared/protocol/messages.ts";
import type { Live } from "../play/live.ts";

export function HostControls({ live: { connection, session } }: { live: Live }): ComponentChildren {
  const { phase, paused, locked, seats, capacity } = session;
  const control = (label: string, message: HostControl, enabled = true) => (
    <button type="button" class="button small" disabled={!enabled} onClick={() => connection.send(message)}>
      {label}
    </button>
  );
  return (
    <fieldset class="actions host-controls">
      <legend class="unseen">Host's controls</legend>
      {phase === "playing" && control(paused ? "Resume" : "Pause", { type: "pause", paused: !paused })}
      {control("Add a bot", { type: "addBot" }, seats.length < capacity)}
      {control(
        "Remove a bot",
        { type: "removeBot" },
        seats.some(({ bot }) => bot),
      )}
      {control(locked ? "Unlock" : "Lock", { type: "lock", locked: !locked })}
    </fieldset>
  );
}
