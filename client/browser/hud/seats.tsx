import type { ComponentChildren } from "preact";
import type { SeatInfo } from "../../../shared/protocol/messages.ts";
import { classOf } from "../../../shared/rules/ruleset.ts";
import { lookOf } from "../art/looks.ts";
import { Figure } from "../parts/figure.tsx";
import { Icon } from "../parts/icon.tsx";
import type { Live } from "../play/live.ts";

/** Who is in. The host can mute and kick from here. */
export function Seats({ live: { connection, session, feed } }: { live: Live }): ComponentChildren {
  const { seats, capacity, spectators, locked } = session;
  const { rules } = feed.scene.view.match;
  const notesOn = (seat: SeatInfo): string => {
    const notes = {
      you: seat.id === connection.you,
      host: seat.id === session.host,
      bot: seat.bot,
      muted: seat.muted,
      away: !seat.bot && !seat.connected,
    };
    return [
      classOf(rules, seat.class).title,
      ...Object.entries(notes).flatMap(([note, holds]) => (holds ? [note] : [])),
    ].join(" · ");
  };
  return (
    <>
      <header>
        <h2>Who is in</h2>
        <span class="faint">
          {locked && (
            <>
              <Icon name="lock" /> Locked ·{" "}
            </>
          )}
          {seats.length} of {capacity} · {spectators} watching
        </span>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be in reach of the keyboard. */}
      <ul class="rows seats" aria-label="Seats" tabIndex={0}>
        {seats
          .toSorted((a, b) => Number(a.bot) - Number(b.bot))
          .map((seat) => (
            <li key={seat.id}>
              <Figure {...lookOf(rules, seat)} />
              <span class="grows">
                <b>{seat.name}</b>
                <small>{notesOn(seat)}</small>
              </span>
              {connection.isHost && !seat.bot && seat.id !== connection.you && (
                <>
                  <button
                    type="button"
                    class="button small"
                    onClick={() => connection.send({ type: "mute", seat: seat.id, muted: !seat.muted })}
                  >
                    {seat.muted ? "Unmute" : "Mute"}
                    <span class="unseen"> {seat.name}</span>
                  </button>
                  <button
                    type="button"
                    class="button small"
                    onClick={() => connection.send({ type: "kick", seat: seat.id })}
                  >
                    Kick<span class="unseen"> {seat.name}</span>
                  </button>
                </>
              )}
            </li>
          ))}
      </ul>
    </>
  );
}
