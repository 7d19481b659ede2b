import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SeatInfo, SessionInfo } from "../../../../shared/protocol/messages.ts";
import type { Ruleset } from "../../../../shared/rules/ruleset.ts";
import { lookOf } from "../../art/looks.ts";
import { teamName } from "../../art/teams.ts";
import { ignorePresses } from "../../components/double-tap.ts";
import { Figure } from "../../components/figure.tsx";
import { Icon } from "../../components/icon.tsx";
import { Name } from "../../components/name.tsx";
import { onDemand } from "../../components/on-demand.tsx";
import { HostButton } from "../../components/send-button.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { known, t } from "../../lib/i18n.ts";
import { useSession } from "../../state/store.ts";

// Most sessions have no spectator with a name.
const Audience = onDemand(() => import("./audience.tsx").then((loaded) => loaded.Audience));

const MAX_BOTS_SHOWN = 4;
/** About how long it takes to notice that a row has moved, and to hold a finger back. */
const REACTION_MS = 500;

/** Who is in, and on which side. The host can move, mute and kick from here, and hand the role over. */
export function Seats(): ComponentChildren {
  const { seats, capacity, spectators, locked, teams, audience, queue, barred } = useSession().session;
  // Without teams everybody is in team 0.
  const sides = teams ? Array.from({ length: teams }, (_, index) => index + 1) : [0];
  const list = useGuardAgainstMovedRows();
  return (
    <>
      <header>
        <h2>{t("Who is in")}</h2>
        <span class="faint">
          {locked && (
            <>
              <Icon name="lock" /> {t({ message: "Locked", context: "match" })} ·{" "}
            </>
          )}
          {t({ message: "{taken} of {capacity}", comment: "Seats" }, { taken: seats.length, capacity })} ·{" "}
          {t("{count, plural, other {# watching}}", { count: spectators })}
        </span>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be in reach of the keyboard. */}
      <div ref={list} class="seats" tabIndex={0}>
        {sides.map((team) => (
          <Side key={team} team={team} />
        ))}
        {audience.length + queue.length + barred.length > 0 && <Audience />}
      </div>
    </>
  );
}

/** When somebody comes or goes, the rows below move. A press that was on its way must not kick their neighbour. */
function useGuardAgainstMovedRows(): RefObject<HTMLDivElement | null> {
  const list = useRef<HTMLDivElement>(null);
  const [tops] = useState(() => new WeakMap<Element, number>());
  useLayoutEffect(() => {
    for (const button of list.current?.querySelectorAll<HTMLElement>(".seat-actions > button") ?? []) {
      if ((tops.get(button) ?? button.offsetTop) !== button.offsetTop) ignorePresses(button, REACTION_MS);
      tops.set(button, button.offsetTop);
    }
  });
  return list;
}

/** Every side must be in sight to choose between them, so a team's bots share one line. */
function Side({ team }: { team: number }): ComponentChildren {
  const { session, rules } = useSession();
  const members = session.seats.filter((seat) => seat.team === team);
  const people = members.filter(({ bot }) => !bot);
  const bots = members.filter(({ bot }) => bot);
  return (
    <div>
      {team > 0 && <TeamHeading team={team} />}
      <ul class="rows" aria-label={team ? teamName(team) : t("Seats")}>
        {(team ? people : [...people, ...bots]).map((seat) => (
          <Seat key={seat.id} seat={seat} />
        ))}
      </ul>
      {team > 0 && bots.length > 0 && (
        <p class="team-bots">
          {bots.slice(0, MAX_BOTS_SHOWN).map((bot) => (
            <Figure key={bot.id} {...lookOf(rules, heroOf(bot, rules))} />
          ))}
          <small>{t("{count, plural, one {# bot} other {# bots}}", { count: bots.length })}</small>
        </p>
      )}
    </div>
  );
}

function TeamHeading({ team }: { team: number }): ComponentChildren {
  const { connection, session, seat: mine } = useSession();
  const choose = (label: string) => (
    <button type="button" class="button small" onClick={() => connection.setTeam(team)}>
      {label}
      <span class="unseen">: {teamName(team)}</span>
    </button>
  );
  const offer = ({ team: now, nextTeam }: SeatInfo): ComponentChildren => {
    if (team === nextTeam) return <span class="badge">{t("Yours next match")}</span>;
    if (team === now)
      return nextTeam ? (
        choose(t({ message: "Stay", comment: "In this team" }))
      ) : (
        <span class="badge">{t({ message: "Yours", comment: "A badge on your team" })}</span>
      );
    return choose(session.phase === "playing" ? t("Join next match") : t("Join"));
  };
  return (
    <div class="team-heading">
      <TeamMark team={team} />
      <b class="grows" aria-hidden="true">
        {teamName(team)}
      </b>
      {mine && !session.from && offer(mine)}
    </div>
  );
}

/** A seat keeps the class that it chose through a match in which everybody has the same one. */
function heroOf(seat: SeatInfo, { settings }: Ruleset): SeatInfo {
  return { ...seat, class: settings.onlyClass ?? seat.class };
}

function Seat({ seat }: { seat: SeatInfo }): ComponentChildren {
  const { session, rules, you, isHost } = useSession();
  const { id, name, bot, muted, nextTeam, wins, points } = seat;
  const hero = heroOf(seat, rules);
  const isYou = id === you;
  const notes = [
    // A new game's seats are announced just before its rules, so for a moment a class may be unknown.
    known(rules.classes[hero.class]?.title ?? ""),
    isYou && t("you"),
    roleOf(session, id),
    bot && t("bot"),
    muted && t("muted"),
    !bot && !seat.connected && t({ message: "away", comment: "A player whose connection is down" }),
    nextTeam &&
      t({ message: "{team} next", comment: "The player's team in the next match" }, { team: teamName(nextTeam) }),
  ];
  const movesTo = ((nextTeam ?? seat.team) % session.teams) + 1;
  return (
    <li>
      <Figure {...lookOf(rules, hero)} />
      <span class="grows">
        <span class="seat-name">
          <b>
            <Name {...seat} whom={{ seat: id }} />
          </b>
          {seat.ready && <span class="badge">{t("Ready")}</span>}
        </span>
        <small>{notes.filter(Boolean).join(" · ")}</small>
        {!bot && (session.matchNumber > 1 || session.result) && (
          <small>
            {t("{count, plural, one {# win} other {# wins}}", { count: wins })} ·{" "}
            {t("{count, plural, one {# point} other {# points}}", { count: points })}
          </small>
        )}
      </span>
      {isHost && !bot && !isYou && (
        <span class="seat-actions">
          {/* It comes and goes with the connection, so it is first, where that moves no other button. */}
          {seat.connected && (
            <HostButton message={{ type: "makeHost", seat: id }} about={name}>
              {t("Make host")}
            </HostButton>
          )}
          {session.teams > 0 && !session.from && (
            <HostButton
              message={{ type: "movePlayer", seat: id, team: movesTo }}
              about={t(
                { message: "{name} to {team}", comment: "Read out after the button Move" },
                { name, team: teamName(movesTo) },
              )}
            >
              {t({ message: "Move", context: "player", comment: "To another team" })}
            </HostButton>
          )}
          {id !== session.owner && (
            <>
              <HostButton message={{ type: "mute", seat: id, muted: !muted }} about={name}>
                {muted ? t({ message: "Unmute", context: "player" }) : t({ message: "Mute", context: "player" })}
              </HostButton>
              <HostButton message={{ type: "kick", seat: id }} about={name}>
                {t({ message: "Kick", comment: "Remove a player" })}
              </HostButton>
            </>
          )}
        </span>
      )}
    </li>
  );
}

/** In a match that Play made, the host has no power over the others, so nobody is labelled as host. */
function roleOf({ host, owner, hostIsStandIn, matchmade }: SessionInfo, seat: number): string | false {
  if (matchmade) return false;
  if (seat === host) return hostIsStandIn ? t("stands in for the host") : t("host");
  return seat === owner && t("host");
}
