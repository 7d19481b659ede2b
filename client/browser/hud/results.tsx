import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchResult, SessionInfo } from "../../../shared/protocol/messages.ts";
import type { View } from "../../../shared/rules/view.ts";
import type { Connection } from "../../connection/connection.ts";
import { DailyResult, OtherDifficulty, RunSummary } from "../dungeon/index.ts";
import { saveProfile } from "../memory.ts";
import { onDemand } from "../parts/on-demand.tsx";
import { mayControl } from "../parts/tell.tsx";
import { provesSeasoned, verdictOf } from "../play/outcome.ts";
import { presentationOf } from "../presentation.ts";
import { hashOf } from "../routes.ts";
import { NextClass } from "./next-class.tsx";
import { NextMatch, Votes } from "./next-match.tsx";
import { Podium } from "./podium.tsx";
import { MatchesButton } from "./report-button.tsx";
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
