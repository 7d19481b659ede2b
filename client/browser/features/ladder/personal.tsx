import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { winnersOf } from "../../../../shared/modes/standings.ts";
import type { OwnEntry } from "../../../../shared/protocol/api.ts";
import { MATCHES_PER_PAGE, type PlayedMatch } from "../../../../shared/protocol/api.ts";
import { getPersonalPage } from "../../../connection/api.ts";
import { forgetPlayer } from "../../../connection/ladder.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Page } from "../../components/page.tsx";
import { ErrorPage, Problem, Waiting } from "../../components/status.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { clockTime, messageOf, timeAgo } from "../../lib/words.ts";
import { titleOf } from "../../modes/arena/looks.ts";
import { marginOf } from "../../modes/outcome.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";
import { loadKey, newKey } from "../../state/identity.ts";
import { loadProfile } from "../../state/profile.ts";
import { SERVER } from "../../state/site.ts";
import { useStore } from "../../state/store.ts";
import { CarryDialog } from "./carry.tsx";
import { howToBeRated } from "./leaderboard.tsx";
import { useHasLadder } from "./links.tsx";
import { Listing } from "./listing.tsx";
import { Gain, whyNotRated } from "./rating-change.tsx";
import { replacePlayer } from "./replace-player.ts";
import { ReturnCode } from "./returning.tsx";

export function Personal(): ComponentChildren {
  const { answer, problem, askAgain } = useStore().personalPage.value;
  const hasLadder = useHasLadder();
  const [dialog, setDialog] = useState<"carry" | "forget" | null>(null);
  const [isForgotten, setForgotten] = useState(false);
  const close = (): void => setDialog(null);
  if (isForgotten)
    return <ErrorPage title={t("Forgotten")} text={t("Your rating and your list of matches are gone.")} />;
  if (problem) return <ErrorPage title={t("Could not load your page")} text={problem} />;
  if (!answer) return <Waiting text={t("Fetching your matches…")} />;
  return (
    <Page title={t("My page")} narrow>
      {hasLadder && <Rating entry={answer.entry} onChanged={askAgain} />}
      <MyMatches latest={answer.matches} />
      <section class="panel" aria-label={t("This browser")}>
        <h2>{t("This browser")}</h2>
        <p class="faint">
          {t(
            "There are no accounts. The server knows you by a secret key that this browser keeps, in its storage and in a cookie.",
          )}
        </p>
        <div class="actions">
          <button type="button" class="button" onClick={() => setDialog("carry")}>
            {t("Play on another device")}
          </button>
          <button type="button" class="button" onClick={() => setDialog("forget")}>
            {t("Forget me")}
          </button>
        </div>
      </section>
      <ReturnCode />
      {dialog === "carry" && <CarryDialog onClose={close} />}
      {dialog === "forget" && <ForgetDialog onClose={close} onForgotten={() => setForgotten(true)} />}
    </Page>
  );
}

function Rating({ entry, onChanged }: { entry: OwnEntry | null; onChanged(): void }): ComponentChildren {
  const figures = entry && {
    [t("Rating")]: entry.rating,
    [t("Rank")]: entry.listed ? entry.rank : "–",
    [t("Wins")]: entry.wins,
    [t("Played")]: entry.matches,
  };
  return (
    <section class="card my-rating" aria-label={t("My rating")}>
      <h2>
        <bdi>{entry?.name ?? loadProfile().name}</bdi>
      </h2>
      {figures ? (
        <dl>
          {Object.entries(figures).map(([title, figure]) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p>
          {t("You are not rated yet.")} {howToBeRated()}
        </p>
      )}
      {figures && (
        <p class="faint">
          {t("These count only rated matches. A win is a first place among the people: bots do not count.")}
        </p>
      )}
      {entry && <Listing entry={entry} onChanged={onChanged} />}
      <a href={hashOf({ page: "ladder" })}>{t("Leaderboard")}</a>
    </section>
  );
}

function ForgetDialog({ onClose, onForgotten }: { onClose(): void; onForgotten(): void }): ComponentChildren {
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const forget = async (): Promise<void> => {
    setBusy(true);
    await forgetPlayer(SERVER, loadKey());
    await replacePlayer({ key: newKey() });
    onForgotten();
  };
  const fail = (error: unknown): void => {
    setBusy(false);
    setProblem(messageOf(error));
  };
  return (
    <Dialog title={t("Forget me?")} onClose={onClose}>
      <p>
        {t(
          "Your rating, your list of matches and your name in the tables of Today's dungeon are removed for good, on all your devices, and this browser gives up your seats and invitations and starts afresh. Your name stays in the results and replays of past matches until they expire.",
        )}
      </p>
      <Problem text={problem} />
      <div class="actions">
        <button type="button" class="button" disabled={isBusy} onClick={() => forget().catch(fail)}>
          {t("Forget me for good")}
        </button>
      </div>
    </Dialog>
  );
}

function MyMatches({ latest }: { latest: PlayedMatch[] }): ComponentChildren {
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
    <section class="panel" aria-label={t("My matches")}>
      <h2>{t("My matches")}</h2>
      {matches.length === 0 && <p class="faint">{t("Matches that you play appear here, each with its replay.")}</p>}
      <ul class="rows">
        {matches.map((match) => (
          <li key={match.id}>
            <span class="grows">
              <b>{headlineOf(match)}</b>
              <small>
                {PRESENTATIONS[match.mode].title}
                {match.objective && `, ${titleOf(match.objective)}`} · {clockTime(match.ticks, match.tickRate)} ·{" "}
                {timeAgo(Date.now() - match.finishedAt)}
              </small>
              {whyNotRated(match) && <small>{whyNotRated(match)}</small>}
            </span>
            {match.rating && <Gain {...match.rating} />}
            <a class="button small" href={hashOf({ page: "replay", matchId: match.id, pass: match.replayPass })}>
              {t({ message: "Replay", comment: "A button that opens a match's recording" })}
            </a>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      {pages.at(-1)?.length === MATCHES_PER_PAGE && (
        <button type="button" class="link" onClick={() => showOlder().catch((error) => setProblem(messageOf(error)))}>
          {t("Older matches")}
        </button>
      )}
    </section>
  );
}

function headlineOf({ mode, standings, you }: PlayedMatch): string {
  const hero = standings.find(({ id }) => id === you);
  if (!hero) return t("You left before the end");
  const winners = winnersOf(mode, standings);
  if (PRESENTATIONS[mode].cooperative)
    return winners.includes(hero) ? t({ message: "You got out", comment: "Of the dungeon" }) : t("You did not get out");
  const margin = marginOf(standings, hero);
  if (winners.includes(hero)) return `${hero.team ? t("Your team won") : t("You won")}${margin}`;
  if (hero.rank === 1) return t({ message: "A draw", comment: "A tie" });
  return hero.team
    ? t("Your team lost") + margin
    : t("Place {place} of {count}", { place: hero.rank, count: standings.length });
}
