import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type LadderEntry, MATCHES_PER_PAGE, type MatchSummary } from "../../../../shared/protocol/api.ts";
import { hashOf } from "../../lib/routes.ts";
import { isolated } from "../../lib/words.ts";
import { query } from "../../state/query.ts";
import { useAdmin } from "./api.ts";
import { ActionButton, Paging, Rows, Search, When } from "./controls.tsx";

// These two lists are asked for once, and not every few seconds: a search reads the whole ladder.

const MAX_NAMES = 12;

export function Matches(): ComponentChildren {
  const call = useAdmin();
  const [before, setBefore] = useState<number | null>(null);
  const [sought, setSought] = useState("");
  const ask = async (): Promise<MatchSummary[]> =>
    sought
      ? [await call<MatchSummary>(`GET /matches/${encodeURIComponent(sought)}`)]
      : call(before ? `GET /matches?before=${before}` : "GET /matches");
  const matches = useMemo(() => query(ask), [call, before, sought]).value;
  const deleted = (): void => (sought ? setSought("") : matches.askAgain());
  return (
    <section class="card">
      <h2>Matches</h2>
      <Search label="A replay's link or id" onSearch={(text) => setSought(/replay\/(\w+)/.exec(text)?.[1] ?? text)} />
      <Rows of={matches} empty={before ? "There are no older matches." : "No match is stored."}>
        {({ id, mode, objective, standings, finishedAt, replayPass }) => (
          <li key={id}>
            <span class="grows">
              {standings
                .slice(0, MAX_NAMES)
                .map(({ name }) => isolated(name))
                .join(", ")}
              {standings.length > MAX_NAMES && ` and ${standings.length - MAX_NAMES} more`}
              <small>
                <When at={finishedAt} /> · {objective ?? mode} · {id}
              </small>
            </span>
            <a href={hashOf({ page: "replay", matchId: id, pass: replayPass })} target="_blank" rel="noopener">
              Replay
            </a>
            <ActionButton
              label="Delete"
              question="Delete this match?"
              act={() => call(`DELETE /matches/${id}`)}
              onDone={deleted}
            >
              <p>Its result and its replay go from every list. Ratings stay as they are. This cannot be undone.</p>
            </ActionButton>
          </li>
        )}
      </Rows>
      {!sought && (
        <Paging before={before} next={matches.answer?.[MATCHES_PER_PAGE - 1]?.finishedAt} onTurn={setBefore} />
      )}
    </section>
  );
}

export function Ladder(): ComponentChildren {
  const call = useAdmin();
  const [sought, setSought] = useState("");
  const ask = (): Promise<LadderEntry[]> => call(`GET /ladder?name=${encodeURIComponent(sought)}`);
  const entries = useMemo(() => query(ask), [call, sought]).value;
  return (
    <section class="card">
      <h2>Ladder</h2>
      <Search label="Part of a name" onSearch={setSought} />
      <Rows of={entries} empty={sought ? "Nobody has such a name." : "Nobody is on the leaderboard."}>
        {({ player, name, rating, wins, matches }) => (
          <li key={player}>
            <span class="grows">
              <bdi>{name}</bdi>
              <small>
                Rated {rating} · won {wins} of {matches}
              </small>
            </span>
            <ActionButton
              label="Remove"
              question={`Remove ${isolated(name)} from the ladder?`}
              act={() => call(`DELETE /ladder/${player}`)}
              onDone={entries.askAgain}
            >
              <p>They lose their rating and their list of matches. This cannot be undone.</p>
              <p>The name stays in old results and replays, unless you block it.</p>
            </ActionButton>
          </li>
        )}
      </Rows>
    </section>
  );
}
