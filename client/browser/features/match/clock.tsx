import type { ComponentChildren } from "preact";
import { winsOf } from "../../../../shared/modes/arena/wins.ts";
import { rankedTeams, standingsOf } from "../../../../shared/modes/standings.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { Icon } from "../../components/icon.tsx";
import { Name } from "../../components/name.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { clockTime } from "../../lib/words.ts";
import { WinPips, winWordsOf } from "../../modes/arena/wins.tsx";
import { PRESENTATIONS, scoreOf } from "../../modes/presentation.ts";
import { useLooks } from "../../modes/use-looks.ts";

const LAST_SECONDS = 10;

interface Props {
  view: View;
  you: number | null;
}

/** The time left, or the time so far in a match without a limit. Beside it are the score and the objective's status. */
export function Clock({ view, tickRate, you }: Props & { tickRate: number }): ComponentChildren {
  const { tick, match } = view;
  const left = match.endsAt === null ? null : match.endsAt - tick;
  const status = useLooks(match)?.status?.(view, tickRate, findById(view.units, you ?? 0));
  return (
    <div class="clock">
      {match.winsNeeded ? <Wins view={view} you={you} /> : <OwnScore view={view} you={you} />}
      <span class={left !== null && left <= LAST_SECONDS * tickRate ? "time urgent" : "time"} role="timer">
        {clockTime(left ?? tick, tickRate)}
      </span>
      {status && !match.over && (
        <span class={`chip objective-status ${status.isAlarming ? "alarming" : ""}`}>
          <Icon name={status.icon} />
          <span class="wide-only">{status.label} </span>
          {status.value}
        </span>
      )}
    </div>
  );
}

/** For a screen whose scoreboard is folded away. */
function OwnScore({ view, you }: Props): ComponentChildren {
  const { match, teams } = view;
  const mine = you !== null && !PRESENTATIONS[match.mode].cooperative && standingsOf(view).find(({ id }) => id === you);
  return (
    mine && (
      <span class="chip narrow-only">
        #{mine.rank} {mine.team ? <TeamMark team={mine.team} /> : "·"}{" "}
        {mine.team ? findById(teams, mine.team)?.points : scoreOf(match.mode, mine).value}
      </span>
    )
  );
}

/** Your team against the best other one. Without teams it shows your own wins or, to a spectator, the leader's. */
function Wins({ view, you }: Props): ComponentChildren {
  const { match, teams } = view;
  const standings = standingsOf(view);
  const mine = standings.find(({ id }) => id === you);
  if (teams.length > 0) {
    const ranked = rankedTeams(teams, standings).map(({ id }) => id);
    const rivals = [...new Set([mine?.team ?? 0, ...ranked])].filter(Boolean).slice(0, 2);
    const [one = 0, other = 0] = rivals.sort();
    return (
      <span class="chip wins">
        <TeamMark team={one} />
        {`${winsOf(view, one)} : ${winsOf(view, other)}`}
        <TeamMark team={other} />
      </span>
    );
  }
  const hero = mine ?? standings[0];
  return (
    hero && (
      <span class="chip wins">
        {mine ? `#${hero.rank}` : <Name name={hero.name} />}
        <WinPips wins={hero.wins ?? 0} needed={match.winsNeeded} words={winWordsOf(match)} />
      </span>
    )
  );
}
