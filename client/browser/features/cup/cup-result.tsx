import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../lib/i18n.ts";
import { provesSeasoned, verdictOf } from "../../modes/outcome.ts";
import { saveProfile } from "../../state/profile.ts";
import { useSession } from "../../state/store.ts";
import { ChangeGame } from "../host/change-game.tsx";
import { CupButton } from "../host/controls.tsx";
import { NextClass } from "../join/class-picker.tsx";
import { ReadyButton } from "../lobby/next-match.tsx";
import { MatchesButton } from "../report/report-button.tsx";
import { ResultCard } from "../results/result-card.tsx";
import { Ballot } from "./ballot.tsx";
import { Champion, CupTable } from "./cup-table.tsx";

/** The card after a cup's match: the vote and the table, or at the end the champion and the awards. */
export function CupResult(): ComponentChildren {
  const live = useSession();
  const { connection, session, you } = live;
  const { cup, result, mode } = session;
  const seasoned = result !== null && provesSeasoned(mode, result.standings, you);
  useEffect(() => {
    if (seasoned) saveProfile({ seasoned });
  }, [seasoned]);
  if (!cup || !result) return null;
  const verdict = verdictOf(mode, result.standings, you);
  const mayHost = live.may("startCup");
  return (
    <ResultCard>
      <div class="cup">
        <div class="cup-news">
          {cup.over ? <Champion cup={cup} /> : <h2>{verdict}</h2>}
          {cup.vote && <Ballot cup={cup} vote={cup.vote} />}
          {!cup.over && (
            <NextClass legend={t({ message: "Next match as", comment: "Above the classes to choose from" })} />
          )}
        </div>
        <div class="cup-rest">
          <CupTable rows={cup.table} />
          <div class="actions">
            {cup.over && mayHost && (
              <button
                type="button"
                class="button primary"
                onClick={() =>
                  connection.send({ type: "startCup", matches: cup.matches, handicaps: cup.handicaps, countdown: true })
                }
              >
                {t("Another cup")}
              </button>
            )}
            {cup.over && (mayHost ? <ChangeGame small /> : <ReadyButton label={t("Rematch")} />)}
            {mayHost && <CupButton />}
            {result.final && (
              <MatchesButton session={session} shown={{ id: result.matchId, replayPass: result.replayPass, you }} />
            )}
          </div>
          <p class="finality" role="status">
            <span class={cup.over ? undefined : "unseen"}>{verdict} · </span>
            {t("Match {match} of {matches}", { match: cup.match, matches: cup.matches })}
            {!result.final && ` · ${t("Provisional result: it is not saved yet")}`}
          </p>
        </div>
      </div>
    </ResultCard>
  );
}
