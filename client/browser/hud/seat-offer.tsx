import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ClassPicker, useClass } from "../parts/class-picker.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { NameField, useProfile } from "../parts/name-field.tsx";
import { Problem } from "../parts/trouble.tsx";
import type { Live } from "../play/live.ts";

/** Tells a spectator whether there is a seat, and lets them take it. */
export function SeatOffer({ live }: { live: Live }): ComponentChildren {
  const [asking, setAsking] = useState(false);
  const { capacity, seats, locked } = live.session;
  const obstacle = [
    (live.connection.reason === "scenario" || capacity === 0) && "This is a scenario, which plays by itself.",
    locked && "The host has locked this match.",
    seats.filter(({ bot }) => !bot).length >= capacity && "This match is full. You can take a seat when one frees.",
  ].find(Boolean);
  return (
    <div class="seat-offer">
      <p role="status">You are watching. {obstacle || "A seat is free."}</p>
      {!obstacle && (
        <button type="button" class="button primary" onClick={() => setAsking(true)}>
          Take a seat
        </button>
      )}
      {asking && <SeatForm live={live} onClose={() => setAsking(false)} />}
    </div>
  );
}

function SeatForm({
  live: { connection, session, feed },
  onClose,
}: {
  live: Live;
  onClose(): void;
}): ComponentChildren {
  const [profile, changeProfile] = useProfile();
  const [heroClass, chooseClass] = useClass(session.id);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => connection.on("error", ({ message }) => setProblem(message)), [connection]);
  useEffect(() => connection.on("welcome", onClose), [connection, onClose]);
  const submit = (event: Event): void => {
    event.preventDefault();
    connection.takeSeat(profile.name, heroClass);
  };
  return (
    <Dialog title="Take a seat" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <ClassPicker compact rules={feed.scene.view.match.rules} chosen={heroClass} onChoose={chooseClass} />
        <div class="inline-form">
          <NameField name={profile.name} onChange={(name) => changeProfile({ name })} />
          <button type="submit" class="button primary">
            Join
          </button>
        </div>
        <Problem text={problem} />
      </form>
    </Dialog>
  );
}
