import type { ComponentChildren } from "preact";
import type { SeatInfo } from "../../../shared/protocol/messages.ts";
import { classOf } from "../../../shared/rules/ruleset.ts";
import { lookOf } from "../art/looks.ts";
import { teamName } from "../art/teams.ts";
import { Figure } from "../parts/figure.tsx";
import { Icon } from "../parts/icon.tsx";
import { Name } from "../parts/name.tsx";
import { TeamMark } from "../parts/team-mark.tsx";
import { Tell } from "../parts/tell.tsx";
import type { Live } from "../play/live.ts";
import { counted } from "../words.ts";
import { Audience } from "./audience.tsx";

const MAX_BOTS_SHOWN = 4;

/** Who is in, and on which side. The host can move, mute and kick from here. */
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
        <Audience live={live} />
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
  const { id, name, bot, muted, nextTeam, wins, points } = seat;
  const isYou = id === connection.you;
  const notes = [
    classOf(rules, seat.class).title,
    isYou && "you",
    id === session.host && "host",
    bot && "bot",
    muted && "muted",
    !bot && !seat.connected && "away",
    nextTeam && `${teamName(nextTeam)} next`,
  ];
  const movesTo = ((nextTeam ?? seat.team) % session.teams) + 1;
  return (
    <li>
      <Figure {...lookOf(rules, seat)} />
      <span class="grows">
        <span class="seat-name">
          <b>
            <Name name={name} />
          </b>
          {seat.ready && <span class="badge">Ready</span>}
        </span>
        <small>{notes.filter(Boolean).join(" · ")}</small>
        {!bot && (session.matchNumber > 1 || session.result) && (
          <small>
            {counted(wins, "win")} · {counted(points, "point")}
          </small>
        )}
      </span>
      {connection.isHost && !bot && !isYou && (
        <span class="seat-actions">
          {session.teams > 0 && (
            <Tell
              to={connection}
              message={{ type: "movePlayer", seat: id, team: movesTo }}
              about={`${name} to ${teamName(movesTo)}`}
            >
              Move
            </Tell>
          )}
          <Tell to={connection} message={{ type: "mute", seat: id, muted: !muted }} about={name}>
            {muted ? "Unmute" : "Mute"}
          </Tell>
          <Tell to={connection} message={{ type: "kick", seat: id }} about={name}>
            Kick
          </Tell>
        </span>
      )}
    </li>
  );
}
