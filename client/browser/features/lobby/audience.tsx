import type { ComponentChildren } from "preact";
import type { PersonInfo } from "../../../../shared/protocol/messages.ts";
import { Name } from "../../components/name.tsx";
import { HostTell, mayControl } from "../../components/send-button.tsx";
import type { Live } from "../../state/session.ts";

/** The spectators who have names, with the queue first. The host also sees those whom they can let back or unmute. */
export function Audience({ live }: { live: Live }): ComponentChildren {
  const { audience, queue, barred, seats } = live.session;
  const present = [...new Map([...queue, ...audience].map((one) => [one.person, one])).values()];
  const isShown = ({ person, name }: PersonInfo): boolean =>
    present.some((one) => one.person === person) || seats.some((seat) => seat.muted && seat.name === name);
  const absent = mayControl(live, "kick") ? barred.filter((one) => one.kicked || !isShown(one)) : [];
  return (
    <>
      <People live={live} title="Watching" people={present} />
      <People live={live} title="Kicked or muted" people={absent} />
    </>
  );
}

function People({ live, title, people }: { live: Live; title: string; people: PersonInfo[] }): ComponentChildren {
  if (people.length === 0) return null;
  return (
    <div class="people">
      <h3>{title}</h3>
      <ul class="rows" aria-label={title}>
        {people.map((one) => (
          <Person key={one.person} live={live} {...one} />
        ))}
      </ul>
    </div>
  );
}

function Person({ live, person, name }: { live: Live } & PersonInfo): ComponentChildren {
  const { connection, session } = live;
  const { muted = false, kicked = false } = session.barred.find((one) => one.person === person) ?? {};
  const place = session.queue.findIndex((one) => one.person === person) + 1;
  const isYou = person === connection.person;
  const notes = [isYou && "you", place > 0 && `number ${place} in the queue`, muted && "muted", kicked && "kicked"];
  return (
    <li>
      <span class="grows">
        <b>
          <Name name={name} />
        </b>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {connection.isHost && !isYou && (
        <span class="seat-actions">
          <HostTell live={live} message={{ type: "mute", person, muted: !muted }} about={name}>
            {muted ? "Unmute" : "Mute"}
          </HostTell>
          <HostTell live={live} message={{ type: kicked ? "unkick" : "kick", person }} about={name}>
            {kicked ? "Let back" : "Kick"}
          </HostTell>
        </span>
      )}
    </li>
  );
}
