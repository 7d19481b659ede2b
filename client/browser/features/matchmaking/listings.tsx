import type { ComponentChildren } from "preact";
import { type Standing, winnersOf } from "../../../../shared/modes/standings.ts";
import type { MatchSummary } from "../../../../shared/protocol/api.ts";
import type { Phase } from "../../../../shared/protocol/messages.ts";
import type { ModeName } from "../../../../shared/rules/world.ts";
import { lookOf } from "../../art/looks.ts";
import { teamName } from "../../art/teams.ts";
import { Figure } from "../../components/figure.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { known, t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { clockTime, isolated, timeAgo } from "../../lib/words.ts";
import { titleOf } from "../../modes/arena/looks.ts";
import { fateOf, marginOf, verdictOf } from "../../modes/outcome.ts";
import { factsOf, MAIN_GAME, PRESENTATIONS, presentationOf } from "../../modes/presentation.ts";
import { ownSeat } from "../../state/identity.ts";
import { useStore } from "../../state/store.ts";

const MAX_LISTED = 8;
const PHASE_WORDS: Readonly<Record<Phase, () => string>> = {
  lobby: () => t({ message: "Gathering", comment: "A badge: the players are in the lobby" }),
  playing: () => t({ message: "Live", comment: "A badge: the match is being played" }),
  finished: () => t("Finished"),
};

export function LiveSessions(): ComponentChildren {
  const { answer: sessions, problem } = useStore().publicSessions.value;
  const busiest = sessions?.toSorted((a, b) => b.present - a.present).slice(0, MAX_LISTED);
  return (
    <section class="panel" aria-label={t("Live now")}>
      <h2>{t("Live now")}</h2>
      {problem && <p class="faint">{t("The server is not answering. Trying again…")}</p>}
      {!problem && busiest?.length === 0 && (
        <p class="faint">{t("All is quiet. Press Play, and bots will give you a fight.")}</p>
      )}
      <ul class="rows">
        {busiest?.map(({ id: code, phase, paused, players, present, seats, spectators, locked, ...game }) => (
          <li key={code} class="live-session">
            <span class={paused ? "badge" : `badge ${phase}`}>{paused ? t("Paused") : PHASE_WORDS[phase]()}</span>
            <span class="grows">
              <b>
                {presentationOf(game).title} {code}
              </b>
              <small>
                {t("{present} of {seats, plural, one {# seat} other {# seats}}", { present, seats })}
                {players > present && ` · ${t("{count, plural, other {# away}}", { count: players - present })}`} ·{" "}
                {t("{count, plural, other {# watching}}", { count: spectators })}
              </small>
            </span>
            {(ownSeat(code) || (!locked && players < seats)) && (
              <a class="button small" href={hashOf({ page: "play", code })} aria-label={t("Join {code}", { code })}>
                {t("Join")}
              </a>
            )}
            <a class="button small" href={hashOf({ page: "watch", code })} aria-label={t("Watch {code}", { code })}>
              {t("Watch")}
            </a>
            <small class="game-facts">
              {[
                ...factsOf(game),
                game.hasPassword && t("Password"),
                game.rulesName && t("Rules: {name}", { name: known(game.rulesName) }),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RecentMatches(): ComponentChildren {
  const { answer: matches } = useStore().recentMatches.value;
  return (
    <section class="panel" aria-label={t("Recent matches")}>
      <h2>{t("Recent matches")}</h2>
      {matches?.length === 0 && <p class="faint">{t("Finished matches appear here, each with its replay.")}</p>}
      <ul class="rows">
        {matches?.slice(0, MAX_LISTED).map((match) => (
          <li key={match.id}>
            <MatchFacts match={match} />
            <a class="button small" href={hashOf({ page: "replay", matchId: match.id })}>
              {t("Replay")}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The start of a row about a finished match. */
export function MatchFacts({ match }: { match: MatchSummary }): ComponentChildren {
  const { mode, objective, difficulty, standings, ticks, tickRate, finishedAt } = match;
  return (
    <>
      <Victor mode={mode} standings={standings} />
      <span class="grows">
        <b>{headlineOf(mode, standings)}</b>
        <small>
          {PRESENTATIONS[mode].title}
          {objective && `, ${titleOf(objective)}`}
          {difficulty && `, ${difficulty}`} · {clockTime(ticks, tickRate)} · {timeAgo(Date.now() - finishedAt)}
        </small>
      </span>
    </>
  );
}

function Victor({ mode, standings }: Pick<MatchSummary, "mode" | "standings">): ComponentChildren {
  const [best] = winnersOf(mode, standings);
  if (best?.team) return <TeamMark team={best.team} />;
  // The list does not have a match's house rules, so an added class gets a plain figure.
  return best ? <Figure {...lookOf(MAIN_GAME.rules, best)} /> : <Figure name="grave" />;
}

function headlineOf(mode: ModeName, standings: readonly Standing[]): string {
  if (standings.length === 0) return t("Nobody played");
  if (PRESENTATIONS[mode].cooperative) return fateOf(mode, standings);
  const [best] = winnersOf(mode, standings);
  return best
    ? t(
        { message: "{winner} won", comment: "A player or a team. A score such as 3 : 1 may follow" },
        { winner: best.team ? teamName(best.team) : isolated(best.name) },
      ) + marginOf(standings, best)
    : verdictOf(mode, standings);
}
