import type { ComponentChildren } from "preact";
import type { PersonInfo } from "../../../../shared/protocol/messages.ts";
import { Name } from "../../components/name.tsx";
import { HostButton } from "../../components/send-button.tsx";
import { t } from "../../lib/i18n.ts";
import { useSession } from "../../state/store.ts";

/** The spectators who have names, with the queue first. The host also sees those whom they can let back or unmute. */
export function Audience(): ComponentChildren {
  const live = useSession();
  const { audience, queue, barred, seats } = live.session;
  const present = [...new Map([...queue, ...audience].map((one) => [one.person, one])).values()];
  const isShown = ({ person, name }: PersonInfo): boolean =>
    present.some((one) => one.person === person) || seats.some((seat) => seat.muted && seat.name === name);
  const absent = live.may("kick") ? barred.filter((one) => one.kicked || !isShown(one)) : [];
  return (
    <>
      <People title={t({ message: "Watching", context: "spectators", comment: "Over their list" })} people={present} />
      <People title={t("Kicked or muted")} people={absent} />
    </>
  );
}

function People({ title, people }: { title: string; people: PersonInfo[] }): ComponentChildren {
  if (people.length === 0) return null;
  return (
    <div class="people">
      <h3>{title}</h3>
      <ul class="rows" aria-label={title}>
        {people.map((one) => (
          <Person key={one.person} {...one} />
        ))}
      </ul>
    </div>
  );
}

function Person({ person, name }: PersonInfo): ComponentChildren {
  const live = useSession();
  const { session } = live;
  const { muted = false, kicked = false } = session.barred.find((one) => one.person === person) ?? {};
  const place = session.queue.findIndex((one) => one.person === person) + 1;
  const isYou = person === live.person;
  const notes = [
    isYou && t("you"),
    place > 0 && t("number {place} in the queue", { place }),
    muted && t("muted"),
    kicked && t("kicked"),
  ];
  return (
    <li>
      <span class="grows">
        <b>
          <Name name={name} whom={{ person }} />
        </b>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {live.isHost && !isYou && (
        <span class="seat-actions">
          <HostButton message={{ type: "mute", person, muted: !muted }} about={name}>
            {muted ? t({ message: "Unmute", context: "player" }) : t({ message: "Mute", context: "player" })}
          </HostButton>
          <HostButton message={{ type: kicked ? "unkick" : "kick", person }} about={name}>
            {kicked ? t({ message: "Let back", comment: "Allow a kicked player in again" }) : t("Kick")}
          </HostButton>
        </span>
      )}
    </li>
  );
}
