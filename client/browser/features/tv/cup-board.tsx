import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CupInfo } from "../../../../shared/protocol/cup.ts";
import type { MatchResult } from "../../../../shared/protocol/messages.ts";
import { onDemand } from "../../components/on-demand.tsx";
import { t } from "../../lib/i18n.ts";
import { verdictOf } from "../../modes/outcome.ts";
import { Ballot } from "../cup/ballot.tsx";
import { Champion, CupTable } from "../cup/cup-table.tsx";
import "./cup-board.css";

const BestMoment = onDemand(() => import("./best-moment.tsx").then((loaded) => loaded.BestMoment));

/** How many rows can be read from a sofa. A row with an award has two lines. */
const ROWS = { plain: 8, withAwards: 6 };
const PAGE_MS = 5000;

interface Props {
  cup: CupInfo;
  result: MatchResult;
  /** What goes under the table. */
  children: ComponentChildren;
}

/** What a TV shows after a cup's match. It takes the whole screen. */
export function CupBoard({ cup, result, children }: Props): ComponentChildren {
  const pages = Math.max(1, Math.ceil(cup.table.length / (cup.over ? ROWS.withAwards : ROWS.plain)));
  const size = Math.ceil(cup.table.length / pages);
  const page = useTurns(PAGE_MS) % pages;
  return (
    <section class={cup.over ? "cup-board over" : "cup-board"} aria-label={t("Cup")}>
      <h2>
        {t(
          { message: "Match {match} of {matches}: {verdict}", comment: "{verdict} is such as 'Ana wins'" },
          { match: cup.match, matches: cup.matches, verdict: verdictOf("arena", result.standings) },
        )}
      </h2>
      {cup.over && <Champion cup={cup} />}
      <div class="moment">{result.final && <BestMoment key={result.matchId} result={result} />}</div>
      {cup.vote && <Ballot cup={cup} vote={cup.vote} />}
      <div class="card ranking">
        <CupTable rows={cup.table.slice(page * size, (page + 1) * size)} />
        {pages > 1 && <small>{t("Page {page} of {pages}", { page: page + 1, pages })}</small>}
      </div>
      {children}
    </section>
  );
}

/** Nobody scrolls a TV, so a long table turns its own pages. */
function useTurns(everyMs: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return turns;
}
