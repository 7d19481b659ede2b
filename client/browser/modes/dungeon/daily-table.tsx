import type { ComponentChildren } from "preact";
import type { DailyRun } from "../../../../shared/protocol/daily.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { getDailyTable } from "../../../connection/daily.ts";
import { Problem } from "../../components/status.tsx";
import { rich, t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { clockTime } from "../../lib/words.ts";
import { useAnswer } from "../../state/query.ts";
import { SERVER } from "../../state/site.ts";

/** A result card has room for the best few, and for the run that has just ended. */
const LISTED_ON_A_CARD = 3;

interface Props {
  runs: readonly DailyRun[];
  /** The id of a match to mark. It is listed whatever its rank. */
  marked?: string;
  most?: number;
}

export function RunsTable({ runs, marked, most = runs.length }: Props): ComponentChildren {
  return (
    <table class="leaderboard daily" aria-label={t("The day's best runs")}>
      <thead>
        <tr>
          {["#", t("Party"), t("Result"), t({ message: "Time", comment: "How long a run took" })].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {runs.map(
          (run, index) =>
            (index < most || run.matchId === marked) && (
              <tr key={run.matchId} aria-current={run.matchId === marked || undefined}>
                <td>
                  <span class={run.won ? `medal place-${index + 1}` : "medal"}>{index + 1}</span>
                </td>
                <th scope="row">
                  {run.names.map((name, at) => [at > 0 && ", ", <bdi key={name}>{name}</bdi>])}{" "}
                  <small>{partyOf(run)}</small>
                </th>
                <td>
                  {run.won ? (
                    <b>{t({ message: "Won", comment: "A run through the dungeon" })}</b>
                  ) : (
                    rich(
                      {
                        message: "Lost, <span>{count, plural, one {# room} other {# rooms}}</span>",
                        comment: "A run that failed, and the rooms that it found",
                      },
                      { span: <span />, count: run.roomsFound },
                    )
                  )}
                </td>
                <td>{clockTime(run.ticks, run.tickRate)}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

/** The day's table, once a run of its dungeon is stored. */
export function DailyResult({ session, matchId }: { session: SessionInfo; matchId: string }): ComponentChildren {
  const { answer: table, problem } = useAnswer(() => getDailyTable(SERVER, session.daily ?? undefined));
  if (!table) return <Problem text={problem ?? null} />;
  const isPrivate = !session.public || session.invitation !== null;
  const isListed = table.runs.some((run) => run.matchId === matchId);
  const isOver = Date.now() > table.endsAt;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be in reach of the keyboard.
    <div class="standings" tabIndex={0}>
      <p>
        {/* In a tab of its own, so that the seat is kept. */}
        <a href={hashOf({ page: "daily" })} target="_blank" rel="noopener">
          {isOver ? t("A new day's dungeon has opened") : t("Today's dungeon")}
        </a>{" "}
        {!isListed && (
          <small>
            {isPrivate
              ? t("A private run stays out of the table.")
              : t("This run is not in the table, which keeps each party's best.")}
          </small>
        )}
      </p>
      {table.runs.length > 0 && <RunsTable runs={table.runs} marked={matchId} most={LISTED_ON_A_CARD} />}
    </div>
  );
}

function partyOf({ people, bots }: DailyRun): string {
  return t(
    "{people, plural, one {# person} other {# people}}, {bots, plural, =0 {no bots} one {# bot} other {# bots}}",
    { people, bots },
  );
}
