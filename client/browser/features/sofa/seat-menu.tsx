import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { findById } from "../../../../shared/rules/world.ts";
import { Dialog } from "../../components/dialog.tsx";
import { LanguageSwitch } from "../../components/language-switch.tsx";
import { NameField } from "../../components/name-field.tsx";
import { Offer } from "../../components/relic-cards.tsx";
import { SendButton } from "../../components/send-button.tsx";
import { Problem } from "../../components/status.tsx";
import { showsOffer } from "../../input/gamepad/steering.ts";
import type { Pilot } from "../../input/pilot.ts";
import { t } from "../../lib/i18n.ts";
import { isolated, nameProblem } from "../../lib/words.ts";
import { useSession } from "../../state/store.ts";
import { HowToPlay } from "../help/on-demand.ts";
import { HostControls } from "../host/controls.tsx";
import { Seats } from "../lobby/seats.tsx";
import type { SofaSeat } from "./seat.ts";
import type { Sofa } from "./sofa.ts";

interface Props {
  sofa: Sofa;
  seat: SofaSeat;
  pilot: Pilot | null;
}

/** What one player of a shared screen has no button for. It stands beside the map, since the others play on. */
export function SeatMenu({ sofa, seat, pilot }: Props): ComponentChildren {
  const live = useSession();
  const { session, isHost, you } = live;
  const { view } = live.feed.scene;
  const hero = findById(view.units, you ?? 0);
  const [helping, setHelping] = useState(false);
  const close = (): void => {
    if (sofa.inMenu.peek() === seat) sofa.inMenu.value = null;
  };
  // The menu must not hide a result, or keep a pad from the next match.
  const openedIn = useRef(session.phase).current;
  useLayoutEffect(() => (session.phase === openedIn ? close : close()), [session.phase]);
  if (helping) return <HowToPlay game={view.match} tickRate={session.tickRate} onClose={close} />;
  // Renaming gives the seat up for a moment, and with it the host's role or a hero.
  const mayRename = !isHost && session.phase === "lobby" && !session.locked && session.queue.length === 0;
  return (
    <div class="seat-menu">
      <Dialog title={isolated(live.seat?.name ?? "")} onClose={close}>
        {hero && showsOffer(view, hero) && <Offer hero={hero} rules={live.rules} pilot={pilot} />}
        {mayRename && <Rename seat={seat} />}
        <div class="actions">
          {isHost && session.phase === "lobby" && (
            <SendButton message={{ type: "start", countdown: true }}>{t("Start")}</SendButton>
          )}
          <button type="button" class="button small" onClick={() => setHelping(true)}>
            {t("How to play")}
          </button>
          <button type="button" class="button small" onClick={() => sofa.remove(seat)}>
            {t("Leave")}
          </button>
          <LanguageSwitch />
        </div>
        <div class="party">
          {isHost && <HostControls />}
          <Seats />
        </div>
      </Dialog>
    </div>
  );
}

function Rename({ seat }: { seat: SofaSeat }): ComponentChildren {
  const { session, seat: own } = useSession();
  const [name, setName] = useState(own?.name ?? "");
  const [problem, setProblem] = useState<string | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    const isTaken = session.seats.some(
      (other) => other !== own && other.name.toLowerCase() === name.trim().toLowerCase(),
    );
    const mistake = isTaken ? t("Somebody here already has that name, or one like it.") : nameProblem(name);
    setProblem(mistake);
    if (!mistake) seat.rename(name.trim());
  };
  return (
    <>
      <form class="inline-form" onSubmit={submit}>
        <NameField name={name} onChange={setName} />
        <button type="submit" class="button small">
          {t("Rename")}
        </button>
      </form>
      <Problem text={problem} />
    </>
  );
}
