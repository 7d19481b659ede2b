import type { ComponentChildren } from "preact";
import { MODES } from "../../../shared/modes/index.ts";
import type { MatchSummary, SessionSummary } from "../../../shared/protocol/api.ts";
import type { Phase } from "../../../shared/protocol/messages.ts";
import { listMatches, listSessions } from "../../connection/api.ts";
import { lookOf } from "../art/looks.ts";
import { Figure } from "../parts/figure.tsx";
import { usePoll } from "../parts/use-poll.ts";
import { PRESENTATIONS } from "../presentation.ts";
import { hashOf } from "../routes.ts";
import { SERVER } from "../site.ts";
import { clockTime, counted, timeAgo } from "../words.ts";

const MAX_LISTED = 8;
const PHASE_WORDS: Readonly<Record<Phase, string>> = { lobby: "Gathering", playing: "Live", finished: "Finished" };

export const askSessions = (): Promise<SessionSummary[]> => listSessions(SERVER);
const askMatches = (): Promise<MatchSummary[]> => listMatches(SERVER);

export function LiveSessions(): ComponentChildren {
  const { answer: sessions, failed } = usePoll(askSessions);
  const busiest = sessions?.toSorted((a, b) => b.players - a.players).slice(0, MAX_LISTED);
  return (
    <section class="panel" aria-label="Live now">
      <h2>Live now</h2>
      {failed && <p class="faint">The server is not answering. Trying again…</p>}
      {!failed && busiest?.length === 0 && (
        <p class="faint">All is quiet. Press Play, and bots will give you a fight.</p>
      )}
      <ul class="rows">
        {busiest?.map(({ id: code, mode, phase, players, seats, spectators, locked }) => (
          <li key={code}>
            <span class={`badge ${phase}`}>{PHASE_WORDS[phase]}</span>
            <span class="grows">
              <b>
                {PRESENTATIONS[mode].title} {code}
              </b>
              <small>
                {players} of {counted(seats, "seat")} · {spectators} watching
              </small>
            </span>
            {!locked && players < seats && (
              <a class="button small" href={hashOf({ page: "play", code })} aria-label={`Join ${code}`}>
                Join
              </a>
            )}
            <a class="button small" href={hashOf({ page: "watch", code })} aria-label={`Watch ${code}`}>
              Watch
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RecentMatches(): ComponentChildren {
  const { answer: matches } = usePoll(askMatches);
  return (
    <section class="panel" aria-label="Recent matches">
      <h2>Recent matches</h2>
      {matches?.length === 0 && <p class="faint">Finished matches appear here, each with its replay.</p>}
      <ul class="rows">
        {matches?.slice(0, MAX_LISTED).map(({ id, mode, standings: [best], ticks, tickRate, finishedAt }) => (
          <li key={id}>
            {/* The list does not have a match's house rules, so an added class gets a plain figure. */}
            {best ? <Figure {...lookOf(MODES[mode].rules, best)} /> : <Figure name="grave" />}
            <span class="grows">
              <b>
                {best ? `${best.name} ${PRESENTATIONS[mode].cooperative ? "led the party" : "won"}` : "Nobody played"}
              </b>
              <small>
                {PRESENTATIONS[mode].title} · {clockTime(ticks, tickRate)} · {timeAgo(Date.now() - finishedAt)}
              </small>
            </span>
            <a class="button small" href={hashOf({ page: "replay", matchId: id })}>
              Replay
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
