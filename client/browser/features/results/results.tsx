import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchResult, SessionInfo } from "../../../../shared/protocol/messages.ts";
import type { View } from "../../../../shared/rules/view.ts";
import type { Connection } from "../../../connection/connection.ts";
import { onDemand } from "../../components/on-demand.tsx";
import { mayControl } from "../../components/send-button.tsx";
import { hashOf } from "../../lib/routes.ts";
import { DailyResult, OtherDifficulty, RunSummary } from "../../modes/dungeon/index.ts";
import { provesSeasoned, verdictOf } from "../../modes/outcome.ts";
import { presentationOf } from "../../modes/presentation.ts";
import { saveProfile } from "../../state/profile.ts";
import { NextClass } from "../join/next-class.tsx";
import { NextMatch, Votes } from "../lobby/next-match.tsx";
import { MatchesButton } from "../lobby/report-button.tsx";
import { Podium } from "./podium.tsx";
import { ResultCard } from "./result-card.tsx";
import { StandingsTable } from "./standings-table.tsx";

const RatingChange = onDemand(() => import("../ladder/rating-change.tsx").then((script) => script.RatingChange));

interface Props {
  session: SessionInfo;
  /** The last of the match. */
  view: View;
  result: MatchResult;
  /** Not given on a TV, which has nothing to press. */
  connection?: Connection;
}

export function Results({
  session,
  view,
  result: { standings, final, matchId, replayPass, unrated },
  connection,
}: Props): ComponentChildren {
  const you = connection?.you ?? null;
  const { explored } = presentationOf(session);
  const verdict = verdictOf(session.mode, standings, you);
  const seasoned = provesSeasoned(session.mode, standings, you);
  useEffect(() => {
    if (seasoned) saveProfile({ seasoned });
  }, [seasoned]);
  return (
    <ResultCard>
      <div class="honours">
        <h2>{verdict}</h2>
        <Podium view={view} standings={standings} />
        {explored && <RunSummary view={view} tickRate={session.tickRate} you={you} />}
        {connection && <Votes live={{ connection, session }} />}
      </div>
      {connection && final && <RatingChange key={matchId} matchId={matchId} unrated={unrated} />}
      {session.daily && final ? (
        <DailyResult key={matchId} session={session} matchId={matchId} />
      ) : (
        <StandingsTable session={session} standings={standings} you={you} />
      )}
      {connection && (
        <NextClass connection={connection} session={session} rules={view.match.rules} legend="Next match as" />
      )}
      <div class="actions">
        {connection && <NextMatch live={{ connection, session }} />}
        {explored && !session.daily && connection && mayControl({ connection, session }, "configure") && (
          <OtherDifficulty view={view} connection={connection} />
        )}
        {connection && final && <MatchesButton session={session} shown={{ id: matchId, replayPass, you }} />}
        {connection && final && (
          // In a tab of its own, so that the seat is kept.
          <a class="button" href={hashOf({ page: "replay", matchId, pass: replayPass })} target="_blank" rel="noopener">
            Watch the replay
          </a>
        )}
      </div>
      <p class="finality" role="status">
        <span class="unseen">{verdict}. </span>
        Match {session.matchNumber} · {final ? "Final result" : "Provisional result: it is not saved yet"}
      </p>
    </ResultCard>
  );
}
