import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { Dialog } from "../../components/dialog.tsx";
import { NameField } from "../../components/name-field.tsx";
import { SendButton } from "../../components/send-button.tsx";
import { Problem } from "../../components/status.tsx";
import { rich, t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { messageOf, nameProblem } from "../../lib/words.ts";
import { ownSeat } from "../../state/identity.ts";
import { useProfile } from "../../state/profile.ts";
import type { LiveSession } from "../../state/session.ts";
import { useSession } from "../../state/store.ts";
import { ClassPicker, useClass } from "../join/class-picker.tsx";

/** Tells a spectator whether there is a seat, and lets them take it or queue for one. */
export function SeatOffer(): ComponentChildren {
  const live = useSession();
  const [asking, setAsking] = useState(false);
  const { id: code } = live.session;
  const { text, offer } = seatStatusOf(live);
  const seat = live.session.seats.find(({ name }) => name === ownSeat(code)?.name);
  if (seat) {
    return (
      <div class="seat-offer">
        <p role="status">{t("You are watching.")}</p>
        <a class="button" href={hashOf({ page: "play", code })}>
          <span>{rich("Play as {name}", { name: <bdi>{seat.name}</bdi> })}</span>
        </a>
      </div>
    );
  }
  return (
    <div class="seat-offer">
      <p role="status">
        {t("You are watching.")} {text}
      </p>
      {offer === "unqueue" ? (
        <SendButton message={{ type: "unqueue" }}>{t("Leave the queue")}</SendButton>
      ) : (
        offer && (
          <button type="button" class="button primary" onClick={() => setAsking(true)}>
            {offer === "queue" ? t("Queue for a seat") : t("Take a seat")}
          </button>
        )
      )}
      {asking && <SeatForm onClose={() => setAsking(false)} />}
    </div>
  );
}

interface SeatStatus {
  text: string;
  offer?: "seat" | "queue" | "unqueue";
}

function seatStatusOf(live: LiveSession): SeatStatus {
  const { session } = live;
  const place = placeOf(live);
  if (session.capacity === 0) return { text: t("This is a scenario, which plays by itself.") };
  if (session.locked) return { text: t("The host has locked this match.") };
  if (place === 0 && isFull(session)) return { text: t("This match is full."), offer: "queue" };
  const free = session.closed ? t("A seat is free in the next match.") : t("A seat is free.");
  if (place === 0) return { text: free, offer: "seat" };
  const wait = place === 1 ? t("The next free seat is yours.") : t("You are number {place} in the queue.", { place });
  return { text: isFull(session) ? wait : t("You will play in the next match."), offer: "unqueue" };
}

function isFull({ seats, capacity }: SessionInfo): boolean {
  return seats.filter(({ bot }) => !bot).length >= capacity;
}

/** From 1, or 0 for a spectator who has not queued. */
function placeOf({ session, person }: LiveSession): number {
  return session.queue.findIndex((one) => one.person === person) + 1;
}

function SeatForm({ onClose }: { onClose(): void }): ComponentChildren {
  const live = useSession();
  const { connection, session, rules } = live;
  const [profile, changeProfile] = useProfile();
  const [heroClass, chooseClass] = useClass(session.id, rules);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => connection.on("error", (error) => setProblem(messageOf(error))), [connection]);
  useEffect(() => connection.on("welcome", onClose), [connection, onClose]);
  const isQueued = placeOf(live) > 0;
  useEffect(() => {
    if (isQueued) onClose();
  }, [isQueued, onClose]);
  const queues = isFull(session);
  const submit = (event: Event): void => {
    event.preventDefault();
    const mistake = nameProblem(profile.name);
    setProblem(mistake);
    if (mistake) return;
    if (queues) connection.queue(profile.name.trim(), heroClass);
    else connection.takeSeat(profile.name.trim(), heroClass, { ask: true });
  };
  return (
    <Dialog title={queues ? t("Queue for a seat") : t("Take a seat")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {!session.from && <ClassPicker compact rules={rules} chosen={heroClass} onChoose={chooseClass} />}
        <div class="inline-form">
          <NameField name={profile.name} onChange={(name) => changeProfile({ name })} />
          <button type="submit" class="button primary">
            {queues ? t({ message: "Queue", comment: "A button: join the queue" }) : t("Join")}
          </button>
        </div>
        <Problem text={problem} />
      </form>
    </Dialog>
  );
}
