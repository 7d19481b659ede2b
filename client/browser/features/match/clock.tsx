import type { ComponentChildren } from "preact";
import type { View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { Icon } from "../../components/icon.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { clockTime } from "../../lib/words.ts";
import { objectiveLooksOf } from "../../modes/arena/looks.ts";
import { presentationOf, scoreOf } from "../../modes/presentation.ts";
import { standingsIn } from "../../state/standings.ts";

const LAST_SECONDS = 10;

/** The time left, or the time so far in a match without a limit. Beside it is the objective's status. */
export function Clock({
  view,
  tickRate,
  you,
}: {
  view: View;
  tickRate: number;
  you: number | null;
}): ComponentChildren {
  const { tick, match } = view;
  const left = match.endsAt === null ? null : match.endsAt - tick;
  const status = objectiveLooksOf(match).status?.(view, tickRate);
  const mine = you !== null && !presentationOf(match).cooperative && standingsIn(view).find(({ id }) => id === you);
  return (
    <div class="clock">
      {mine && (
        <span class="chip narrow-only">
          #{mine.rank} {mine.team ? <TeamMark team={mine.team} /> : "·"}{" "}
          {mine.team ? findById(view.teams, mine.team)?.points : scoreOf(match.mode, mine).value}
        </span>
      )}
      <span class={left !== null && left <= LAST_SECONDS * tickRate ? "time urgent" : "time"} role="timer">
        {clockTime(left ?? tick, tickRate)}
      </span>
      {status && (
        <span class="chip objective-status">
          <Icon name={status.icon} />
          <span class="wide-only">{status.label} </span>
          {status.value}
        </span>
      )}
    </div>
  );
}
