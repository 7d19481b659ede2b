import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchResult } from "../../../../shared/protocol/messages.ts";
import { onDemand } from "../../components/on-demand.tsx";
import { hashOf } from "../../lib/routes.ts";
import { DailyResult, OtherDifficulty, RunSummary } from "../../modes/dungeon/index.ts";
import { provesSeasoned, verdictOf } from "../../modes/outcome.ts";
import { presentationOf } from "../../modes/presentation.ts";
import { saveProfile } from "../../state/profile.ts";
import { useSession } from "../../state/store.ts";
import { NextClass } from "../join/next-class.tsx";
import { NextMatch, Votes } from "../lobby/next-match.tsx";
import { MatchesButton } from "../lobby/report-button.tsx";
import { Podium } from "./podium.tsx";
import { ResultCard } from "./result-card.tsx";
import { StandingsTable } from "./standings-table.tsx";

const RatingChange = onDemand(() => import("../ladder/rating-change.tsx").then((script) => script.RatingChange));

interface Props {
  result: MatchResult;
  /** A TV has nothing to press. */
  tv?: boolean;
}

export function Results({ result: { standings, final, matchId, replayPass, unrated }, tv }: Props): ComponentChildren {
  const live = useSession();
  const { connection, session, you } = live;
  const { view } = live.feed.scene;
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
        {!tv && <Votes />}
      </div>
      {!tv && final && <RatingChange key={matchId} matchId={matchId} unrated={unrated} />}
      {session.daily && final ? (
        <DailyResult key={matchId} session={session} matchId={matchId} />
      ) : (
        <StandingsTable session={session} standings={standings} you={you} />
      )}
      {!tv && <NextClass legend="Next match as" />}
      <div class="actions">
        {!tv && <NextMatch />}
        {explored && !session.daily && !tv && live.may("configure") && (
          <OtherDifficulty view={view} connection={connection} />
        )}
        {!tv && final && <MatchesButton session={session} shown={{ id: matchId, replayPass, you }} />}
        {!tv && final && (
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
