import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ownSeat } from "../identity.ts";
import { ClassPicker, useClass } from "../parts/class-picker.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { NameField, useProfile } from "../parts/name-field.tsx";
import { Problem } from "../parts/trouble.tsx";
import type { Live } from "../play/live.ts";
import { hashOf } from "../routes.ts";
import { nameProblem } from "../words.ts";

/** Tells a spectator whether there is a seat, and lets them take it. */
export function SeatOffer({ live }: { live: Live }): ComponentChildren {
  const [asking, setAsking] = useState(false);
  const { id: code } = live.session;
  const obstacle = obstacleOf(live);
  const seat = live.session.seats.find(({ name }) => name === ownSeat(code)?.name);
  if (seat) {
    return (
      <div class="seat-offer">
        <p role="status">You are watching.</p>
        <a class="button" href={hashOf({ page: "play", code })}>
          Play as <bdi>{seat.name}</bdi>
        </a>
      </div>
    );
  }
  return (
    <div class="seat-offer">
      <p role="status">You are watching. {obstacle ?? "A seat is free."}</p>
      {!obstacle && (
        <button type="button" class="button primary" onClick={() => setAsking(true)}>
          Take a seat
        </button>
      )}
      {asking && <SeatForm live={live} onClose={() => setAsking(false)} />}
    </div>
  );
}

function obstacleOf({ connection, session: { capacity, seats, locked, queue } }: Live): string | null {
  const isFull = seats.filter(({ bot }) => !bot).length >= capacity;
  if (connection.reason === "scenario" || capacity === 0) return "This is a scenario, which plays by itself.";
  if (locked) return "The host has locked this match.";
  if (isFull) return "This match is full. You can take a seat when one frees.";
  return queue.some(({ person }) => person === connection.person) ? "You will play in the next match." : null;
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
    const mistake = nameProblem(profile.name);
    setProblem(mistake);
    if (!mistake) connection.takeSeat(profile.name.trim(), heroClass, { ask: true });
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
