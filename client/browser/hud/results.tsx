import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Standing } from "../../../shared/modes/standings.ts";
import type { MatchResult, SessionInfo } from "../../../shared/protocol/messages.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import type { ModeName } from "../../../shared/rules/world.ts";
import type { Connection } from "../../connection/connection.ts";
import { lookOf } from "../art/looks.ts";
import { saveProfile } from "../memory.ts";
import { Figure } from "../parts/figure.tsx";
import { Icon } from "../parts/icon.tsx";
import { MAIN_MODE, PRESENTATIONS, presentationOf, scoreOf } from "../presentation.ts";
import { hashOf } from "../routes.ts";
import { NextClass } from "./next-class.tsx";

interface Props {
  session: SessionInfo;
  rules: Ruleset;
  result: MatchResult;
  /** Not given on a TV, which has nothing to press. */
  connection?: Connection;
}

export function Results({
  session,
  rules,
  result: { standings, final, matchId },
  connection,
}: Props): ComponentChildren {
  const you = connection?.you ?? null;
  const hasWon =
    session.mode === MAIN_MODE &&
    standings.some(({ id, rank }) => id === you && rank === 1) &&
    standings.some(({ rank }) => rank > 1);
  useEffect(() => {
    if (hasWon) saveProfile({ seasoned: true });
  }, [hasWon]);
  return (
    <div class="overlay dims">
      <section class="card results" aria-label="Result">
        <h2>{verdictOf(session.mode, standings, you)}</h2>
        <Podium mode={session.mode} rules={rules} standings={standings} />
        <StandingsTable session={session} standings={standings} you={you} />
        {connection && <NextClass connection={connection} session={session} rules={rules} legend="Next match as" />}
        <div class="actions">
          {connection && (you !== null || connection.isHost) && (
            <button type="button" class="button primary large" onClick={() => connection.send({ type: "rematch" })}>
              Rematch
            </button>
          )}
          {connection && final && (
            // In a tab of its own, so that the seat is kept.
            <a class="button" href={hashOf({ page: "replay", matchId })} target="_blank" rel="noopener">
              Watch the replay
            </a>
          )}
        </div>
        <p class="finality" role="status">
          <span class="unseen">{verdictOf(session.mode, standings, you)}. </span>
          Match {session.matchNumber} · {final ? "Final result" : "Provisional result: it is not saved yet"}
        </p>
      </section>
    </div>
  );
}

function verdictOf(mode: ModeName, standings: readonly Standing[], you: number | null): string {
  if (PRESENTATIONS[mode].cooperative) return "Game over";
  const [winner, ...tied] = standings.filter(({ rank }) => rank === 1);
  if (!winner || tied.length > 0) return "A draw";
  return winner.id === you ? "You win!" : `${winner.name} wins`;
}

function Podium({
  mode,
  rules,
  standings,
}: {
  mode: ModeName;
  rules: Ruleset;
  standings: readonly Standing[];
}): ComponentChildren {
  return (
    <ol class="podium" aria-label="Podium">
      {standings.slice(0, 3).map((hero) => (
        <li key={hero.id} class={`rank-${hero.rank}`}>
          {hero.rank === 1 && <Icon name="crown" />}
          <Figure {...lookOf(rules, hero)} />
          <span class="step">
            <b>{hero.name}</b>
            <small>
              {scoreOf(mode, hero).value} {scoreOf(mode, hero).unit}
            </small>
          </span>
        </li>
      ))}
    </ol>
  );
}

function StandingsTable({
  session,
  standings,
  you,
}: {
  session: SessionInfo;
  standings: Standing[];
  you: number | null;
}): ComponentChildren {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be in reach of the keyboard.
    <div class="standings" tabIndex={0}>
      <table aria-label="Standings">
        <thead>
          <tr>
            {["#", "Hero", presentationOf(session).score.heading, "Kills", "Deaths", "Wins", "Total"].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((hero) => {
            const seat = session.seats.find(({ id }) => id === hero.id);
            return (
              <tr key={hero.id} class={hero.id === you ? "marked" : undefined}>
                <td>{hero.rank}</td>
                <th scope="row">{hero.name}</th>
                <td>{scoreOf(session.mode, hero).value}</td>
                <td>{hero.kills}</td>
                <td>{hero.deaths}</td>
                <td>{seat?.wins}</td>
                <td>{seat?.points}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
