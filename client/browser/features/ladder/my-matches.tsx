import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { winnersOf } from "../../../../shared/modes/standings.ts";
import { MATCHES_PER_PAGE, type PlayedMatch } from "../../../../shared/protocol/api.ts";
import { getPersonalPage } from "../../../connection/api.ts";
import { Problem } from "../../components/trouble.tsx";
import { hashOf } from "../../lib/routes.ts";
import { clockTime, messageOf, timeAgo } from "../../lib/words.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";
import { loadKey } from "../../state/identity.ts";
import { SERVER } from "../../state/site.ts";
import { Gain, whyNotRated } from "./rating-change.tsx";

export function MyMatches({ latest }: { latest: PlayedMatch[] }): ComponentChildren {
  const [olderPages, setOlderPages] = useState<PlayedMatch[][]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  const pages = [latest, ...olderPages];
  const matches = pages.flat();
  const showOlder = async (): Promise<void> => {
    const older = await getPersonalPage(SERVER, loadKey(), matches.at(-1)?.finishedAt);
    setOlderPages([...olderPages, older.matches]);
    setProblem(null);
  };
  return (
    <section class="panel" aria-label="My matches">
      <h2>My matches</h2>
      {matches.length === 0 && <p class="faint">Matches that you play appear here, each with its replay.</p>}
      <ul class="rows">
        {matches.map((match) => (
          <li key={match.id}>
            <span class="grows">
              <b>{headlineOf(match)}</b>
              <small>
                {PRESENTATIONS[match.mode].title} · {clockTime(match.ticks, match.tickRate)} ·{" "}
                {timeAgo(Date.now() - match.finishedAt)}
              </small>
              {whyNotRated(match) && <small>{whyNotRated(match)}</small>}
            </span>
            {match.rating && <Gain {...match.rating} />}
            <a class="button small" href={hashOf({ page: "replay", matchId: match.id, pass: match.replayPass })}>
              Replay
            </a>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      {pages.at(-1)?.length === MATCHES_PER_PAGE && (
        <button type="button" class="link" onClick={() => showOlder().catch((error) => setProblem(messageOf(error)))}>
          Older matches
        </button>
      )}
    </section>
  );
}

function headlineOf({ mode, standings, you }: PlayedMatch): string {
  const hero = standings.find(({ id }) => id === you);
  if (!hero) return "You left before the end";
  const winners = winnersOf(mode, standings);
  if (PRESENTATIONS[mode].cooperative) return winners.includes(hero) ? "You got out" : "You did not get out";
  if (winners.includes(hero)) return hero.team ? "Your team won" : "You won";
  if (hero.rank === 1) return "A draw";
  return hero.team ? "Your team lost" : `Place ${hero.rank} of ${standings.length}`;
}
