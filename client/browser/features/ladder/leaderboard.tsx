import type { ComponentChildren } from "preact";
import type { RankedEntry } from "../../../../shared/protocol/api.ts";
import { getLeaderboard } from "../../../connection/ladder.ts";
import { Page } from "../../components/page.tsx";
import { ErrorPage, Waiting } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { useAnswer } from "../../state/query.ts";
import { SERVER } from "../../state/site.ts";
import { useStore } from "../../state/store.ts";
import { Listing } from "./listing.tsx";

export const howToBeRated = (): string =>
  t(
    "Play an arena match against another person for a minute or more, at the standard speed and without house rules or added characters. Only one match at a time counts.",
  );

export function Leaderboard(): ComponentChildren {
  const board = useAnswer(() => getLeaderboard(SERVER));
  const personal = useStore().personalPage.value;
  const best = board.answer;
  const problem = board.problem ?? personal.problem;
  const askAgain = (): void => {
    board.askAgain();
    personal.askAgain();
  };
  if (problem) return <ErrorPage title={t("No leaderboard")} text={problem} />;
  if (!best || !personal.answer) return <Waiting text={t("Fetching the leaderboard…")} />;
  const yours = personal.answer.entry;
  const entries = best.map((entry) => ({
    ...entry,
    rank: 1 + best.findIndex(({ rating }) => rating === entry.rating),
  }));
  if (yours?.listed && !entries.some(({ player }) => player === yours.player)) entries.push(yours);
  return (
    <Page title={t("Leaderboard")} narrow>
      <nav class="actions" aria-label={t("More")}>
        <a class="button primary" href={hashOf({ page: "front" })}>
          {t("Play")}
        </a>
        <a class="button" href={hashOf({ page: "me" })}>
          {t("My page")}
        </a>
      </nav>
      <div class="card">
        {!yours && (
          <p>
            {entries.length === 0 ? t("Nobody is listed yet.") : t("You are not rated yet.")} {howToBeRated()}
          </p>
        )}
        {yours && !yours.listed && <Listing entry={yours} onChanged={askAgain} />}
        {entries.length > 0 && <Entries entries={entries} you={yours?.player} />}
        {entries.length > 0 && (
          <p class="faint">{t("Only the order among people counts, whatever the bots scored.")}</p>
        )}
      </div>
    </Page>
  );
}

function Entries({ entries, you }: { entries: readonly RankedEntry[]; you?: string }): ComponentChildren {
  return (
    <table class="leaderboard" aria-label={t("Leaderboard")}>
      <thead>
        <tr>
          {[
            "#",
            t("Player"),
            t("Rating"),
            t("Wins"),
            t({ message: "Played", comment: "Over a number of matches" }),
          ].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ player, rank, name, rating, wins, matches }) => (
          <tr key={player} aria-current={player === you || undefined}>
            <td>
              <span class={`medal place-${rank}`}>{rank}</span>
            </td>
            <th scope="row">
              <bdi>{name}</bdi>
              {player === you && <small> ({t("you")})</small>}
            </th>
            <td class="score">{rating}</td>
            <td>{wins}</td>
            <td>{matches}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
