import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import { fetchReplay, listMatches } from "../../connection/api.ts";
import { withInvitation } from "../invitations.ts";
import { usePoll } from "../parts/use-poll.ts";
import { hashOf } from "../routes.ts";
import { MatchFacts } from "../screens/listings.tsx";
import { SERVER } from "../site.ts";
import type { Cue } from "./highlights.ts";
import { ReportView } from "./report-view.tsx";

export interface MatchesProps {
  session: Pick<SessionInfo, "id" | "invitation">;
  /** The match to start on, and your hero in it. */
  shown?: { matchId: string; you: number | null };
}

/** The finished matches of a session, under the report of one of them. */
export function Matches({ session, shown }: MatchesProps): ComponentChildren {
  const pass = { invitation: session.invitation ?? undefined };
  const { answer: matches, failed } = usePoll(useCallback(() => listMatches(SERVER, session.id, pass), []));
  const [matchId, setMatchId] = useState(shown?.matchId);

  // A replay opens in a tab of its own, so that this one keeps its seat.
  const linkTo = (id: string, text: string, label: string, cue: Cue = {}): ComponentChildren => (
    <a
      class="button small"
      href={withInvitation(hashOf({ page: "replay", matchId: id, ...cue }), session.invitation)}
      target="_blank"
      rel="noopener"
      aria-label={label}
    >
      {text}
    </a>
  );
  const show = (id: string, pressed: HTMLElement): void => {
    setMatchId(id);
    pressed.closest("dialog")?.scrollTo(0, 0);
  };
  return (
    <>
      {matchId && (
        <ReportView
          key={matchId}
          getFile={() => fetchReplay(SERVER, matchId, pass)}
          you={matchId === shown?.matchId ? shown.you : null}
          opener={({ text, cue }) => linkTo(matchId, "Watch", `Watch: ${text}`, cue)}
        />
      )}
      <section class="earlier" aria-label="Matches on this link">
        {matchId && <h3>Matches on this link</h3>}
        {failed && <p class="faint">The server is not answering. Trying again…</p>}
        {matches?.length === 0 && <p class="faint">No match has finished here yet.</p>}
        <ul class="rows">
          {matches?.map((match) => (
            <li key={match.id} aria-current={match.id === matchId}>
              <MatchFacts match={match} />
              <span class="actions">
                <button type="button" class="button small" onClick={(event) => show(match.id, event.currentTarget)}>
                  Highlights
                </button>
                {linkTo(match.id, "Replay", "Replay")}
              </span>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
