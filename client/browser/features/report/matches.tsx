import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { MatchSummary } from "../../../../shared/protocol/api.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { listMatches } from "../../../connection/api.ts";
import { fetchReplay } from "../../../connection/replays.ts";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { loadKey } from "../../state/identity.ts";
import { usePoll } from "../../state/query.ts";
import { SERVER } from "../../state/site.ts";
import { MatchFacts } from "../matchmaking/listings.tsx";
import type { Cue } from "./highlights.ts";
import { ReportView } from "./report-view.tsx";

type MatchAccess = Pick<MatchSummary, "id" | "replayPass">;

export interface MatchesProps {
  session: Pick<SessionInfo, "id" | "invitation">;
  /** The match to start on, and your hero in it. */
  shown?: MatchAccess & { you: number | null };
}

/** The finished matches of a session, under the report of one of them. */
export function Matches({ session: { id: code, invitation }, shown }: MatchesProps): ComponentChildren {
  // The invitation opens what was played under today's password, and the key whatever you played in.
  const { answer: matches, problem } = usePoll(
    useCallback(
      () => listMatches(SERVER, code, { invitation: invitation ?? undefined, key: loadKey() }),
      [code, invitation],
    ),
  );
  const [chosen, setChosen] = useState<MatchAccess | undefined>(shown);

  // A replay opens in a tab of its own, so that this one keeps its seat.
  const linkTo = ({ id, replayPass }: MatchAccess, text: string, label: string, cue: Cue = {}): ComponentChildren => (
    <a
      class="button small"
      href={hashOf({ page: "replay", matchId: id, pass: replayPass, ...cue })}
      target="_blank"
      rel="noopener"
      aria-label={label}
    >
      {text}
    </a>
  );
  const show = (match: MatchAccess, pressed: HTMLElement): void => {
    setChosen(match);
    pressed.closest("dialog")?.scrollTo(0, 0);
  };
  return (
    <>
      {chosen && (
        <ReportView
          key={chosen.id}
          getFile={() => fetchReplay(SERVER, chosen.id, { replayPass: chosen.replayPass })}
          you={chosen.id === shown?.id ? shown.you : null}
          opener={(cue, text, label) => linkTo(chosen, text, label, cue)}
        />
      )}
      <section class="earlier" aria-label={t("Matches on this link")}>
        {chosen && <h3>{t("Matches on this link")}</h3>}
        {problem && <p class="faint">{t("The server is not answering. Trying again…")}</p>}
        {matches?.length === 0 && <p class="faint">{t("There is no finished match to show you yet.")}</p>}
        <ul class="rows">
          {matches?.map((match) => (
            <li key={match.id} aria-current={match.id === chosen?.id}>
              <MatchFacts match={match} />
              <span class="actions">
                <button type="button" class="button small" onClick={(event) => show(match, event.currentTarget)}>
                  {t("Highlights")}
                </button>
                {linkTo(match, t("Replay"), t("Replay"))}
              </span>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
