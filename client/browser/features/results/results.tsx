import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Standing } from "../../../../shared/modes/standings.ts";
import type { MatchResult, SessionInfo } from "../../../../shared/protocol/messages.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { Name } from "../../components/name.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { winWordsOf } from "../../modes/arena/wins.tsx";
import { DailyResult, OtherDifficulty, RunSummary } from "../../modes/dungeon/index.ts";
import { provesSeasoned, verdictOf } from "../../modes/outcome.ts";
import { presentationOf, scoreOf } from "../../modes/presentation.ts";
import { saveProfile } from "../../state/profile.ts";
import { useSession } from "../../state/store.ts";
import { NextClass } from "../join/class-picker.tsx";
import { RatingChange } from "../ladder/rating-change.tsx";
import { NextMatch, Votes } from "../lobby/next-match.tsx";
import type { Cue } from "../report/highlights.ts";
import { MatchesButton } from "../report/report-button.tsx";
import { Podium } from "./podium.tsx";
import { ResultCard } from "./result-card.tsx";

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
  // In a tab of its own, so that the seat is kept. One more button would take the table's room, so a cue's is plain.
  const linkToReplay = (text: string, cue?: Cue): ComponentChildren => (
    <a
      class={cue ? "turning-point" : "button"}
      href={hashOf({ page: "replay", matchId, pass: replayPass, ...cue })}
      target="_blank"
      rel="noopener"
    >
      {text}
    </a>
  );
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
      {!tv && <NextClass legend={t({ message: "Next match as", comment: "Above a choice of classes" })} />}
      <div class="actions">
        {!tv && <NextMatch />}
        {explored && !session.daily && !tv && live.may("configure") && (
          <OtherDifficulty view={view} connection={connection} />
        )}
        {!tv && final && (
          <>
            <MatchesButton session={session} shown={{ id: matchId, replayPass, you }} />
            {linkToReplay(t("Watch the replay"))}
            {you && !explored && linkToReplay(t("Retry your turning point"), { hero: you, offer: "turn" })}
          </>
        )}
      </div>
      <p class="finality" role="status">
        <span class="unseen">{verdict}</span> {t("Match {number}", { number: session.matchNumber })} ·{" "}
        {final ? t("Final result") : t("Provisional result: it is not saved yet")}
      </p>
    </ResultCard>
  );
}

type Column = [heading: string, cell: (hero: Standing) => string | number | undefined];

/** What `tilefray simulate` prints. */
const scenarioColumns = (): Column[] => [
  [t("Level"), (hero) => hero.level],
  [t({ message: "XP", comment: "Experience points, as games abbreviate them" }), (hero) => hero.xp],
  [t("HP"), (hero) => (isAlive(hero) ? hero.hp : t("dead"))],
  [t("Row"), (hero) => (isAlive(hero) ? hero.row : "")],
  [t("Column"), (hero) => (isAlive(hero) ? hero.col : "")],
];

function columnsOf(session: SessionInfo, standings: readonly Standing[]): readonly Column[] {
  const { mode, seats, capacity } = session;
  // Only a scenario has no seats.
  if (capacity === 0) return scenarioColumns();
  const wins: Column = [winWordsOf(session).heading, (hero) => hero.wins];
  return [
    ...(standings[0]?.wins === undefined ? [] : [wins]),
    [presentationOf(session).score.heading, (hero) => scoreOf(mode, hero).value],
    [t("Kills"), (hero) => hero.kills],
    [t("Deaths"), (hero) => hero.deaths],
    [t("Wins"), ({ id }) => seats.find((seat) => seat.id === id)?.wins],
    [t("Total"), ({ id }) => seats.find((seat) => seat.id === id)?.points],
  ];
}

interface columnsOfProps {
  session: SessionInfo;
  standings: readonly Standing[];
  you: number | null;
}

function StandingsTable({ session, standings, you }: columnsOfProps): ComponentChildren {
  const columns = columnsOf(session, standings);
  const { units } = useSession().feed.scene.view;
  const frame = useRef<HTMLDivElement>(null);
  // Only a few rows may show, and yours should be one of them. A rating that arrives takes room, as does turning a phone.
  useEffect(() => {
    const rows = frame.current as HTMLElement;
    const resizing = new ResizeObserver(() => {
      const row = rows.querySelector<HTMLElement>(".marked");
      if (row) rows.scrollTo({ top: row.offsetTop + row.offsetHeight - rows.clientHeight });
    });
    resizing.observe(rows);
    return () => resizing.disconnect();
  }, [you]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be in reach of the keyboard.
    <div class="standings" ref={frame} tabIndex={0}>
      <table aria-label={t("Standings")} class={standings[0]?.wins === undefined ? undefined : "with-wins"}>
        <thead>
          <tr>
            {["#", t("Hero"), ...columns.map(([heading]) => heading)].map((heading, column) => (
              <th key={column}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((hero) => (
            <tr key={hero.id} class={hero.id === you ? "marked" : undefined}>
              <td>{hero.rank}</td>
              <th scope="row">
                {hero.team && <TeamMark team={hero.team} />}{" "}
                <Name name={hero.name} handicap={findById(units, hero.id)?.handicap} whom={{ seat: hero.id }} />{" "}
                {hero.left && <small>{t({ message: "left", context: "player" })}</small>}
              </th>
              {columns.map(([, cell], column) => (
                <td key={column}>{cell(hero)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
