import type { ComponentChildren } from "preact";
import type { HostControl, SeatInfo } from "../../../shared/protocol/messages.ts";
import { classOf } from "../../../shared/rules/ruleset.ts";
import { lookOf } from "../art/looks.ts";
import { teamName } from "../art/teams.ts";
import { Figure } from "../parts/figure.tsx";
import { Icon } from "../parts/icon.tsx";
import { TeamMark } from "../parts/team-mark.tsx";
import type { Live } from "../play/live.ts";
import { counted } from "../words.ts";

const MAX_BOTS_SHOWN = 4;

/** Who is in, and on which side. The host can mute and kick from here. */
export function Seats({ live }: { live: Live }): ComponentChildren {
  const { seats, capacity, spectators, locked, teams } = live.session;
  // Without teams everybody is in team 0.
  const sides = teams ? Array.from({ length: teams }, (_, index) => index + 1) : [0];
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
      <div class="seats" tabIndex={0}>
        {sides.map((team) => (
          <Side key={team} live={live} team={team} />
        ))}
      </div>
    </>
  );
}

/** Every side must be in sight to choose between them, so a team's bots share one line. */
function Side({ live, team }: { live: Live; team: number }): ComponentChildren {
  const members = live.session.seats.filter((seat) => seat.team === team);
  const people = members.filter(({ bot }) => !bot);
  const bots = members.filter(({ bot }) => bot);
  return (
    <div>
      {team > 0 && <TeamHeading live={live} team={team} />}
      <ul class="rows" aria-label={team ? teamName(team) : "Seats"}>
        {(team ? people : [...people, ...bots]).map((seat) => (
          <Seat key={seat.id} live={live} seat={seat} />
        ))}
      </ul>
      {team > 0 && bots.length > 0 && (
        <p class="team-bots">
          {bots.slice(0, MAX_BOTS_SHOWN).map((bot) => (
            <Figure key={bot.id} {...lookOf(live.feed.scene.view.match.rules, bot)} />
          ))}
          <small>{counted(bots.length, "bot")}</small>
        </p>
      )}
    </div>
  );
}

function TeamHeading({ live: { connection, session }, team }: { live: Live; team: number }): ComponentChildren {
  const mine = session.seats.find(({ id }) => id === connection.you);
  const choose = (label: string) => (
    <button type="button" class="button small" onClick={() => connection.setTeam(team)}>
      {label}
      <span class="unseen">: {teamName(team)}</span>
    </button>
  );
  const offer = ({ team: now, nextTeam }: SeatInfo): ComponentChildren => {
    if (team === nextTeam) return <span class="badge">Yours next match</span>;
    if (team === now) return nextTeam ? choose("Stay") : <span class="badge">Yours</span>;
    return choose(session.phase === "playing" ? "Join next match" : "Join");
  };
  return (
    <div class="team-heading">
      <TeamMark team={team} />
      <b class="grows" aria-hidden="true">
        {teamName(team)}
      </b>
      {mine && offer(mine)}
    </div>
  );
}

function Seat({ live: { connection, session, feed }, seat }: { live: Live; seat: SeatInfo }): ComponentChildren {
  const { rules } = feed.scene.view.match;
  const notes = Object.entries({
    you: seat.id === connection.you,
    host: seat.id === session.host,
    bot: seat.bot,
    muted: seat.muted,
    away: !seat.bot && !seat.connected,
  }).flatMap(([note, holds]) => (holds ? [note] : []));
  const control = (label: string, message: HostControl) => (
    <button type="button" class="button small" onClick={() => connection.send(message)}>
      {label}
      <span class="unseen"> {seat.name}</span>
    </button>
  );
  return (
    <li>
      <Figure {...lookOf(rules, seat)} />
      <span class="grows">
        <b>{seat.name}</b>
        <small>{[classOf(rules, seat.class).title, ...notes].join(" · ")}</small>
      </span>
      {connection.isHost && !seat.bot && seat.id !== connection.you && (
        <>
          {control(seat.muted ? "Unmute" : "Mute", { type: "mute", seat: seat.id, muted: !seat.muted })}
          {control("Kick", { type: "kick", seat: seat.id })}
        </>
      )}
    </li>
  );
}
