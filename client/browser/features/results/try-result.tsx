import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Standing } from "../../../../shared/modes/standings.ts";
import type { MatchResult } from "../../../../shared/protocol/messages.ts";
import type { ModeName } from "../../../../shared/rules/world.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Name } from "../../components/name.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { clockTime } from "../../lib/words.ts";
import { winWordsOf } from "../../modes/arena/wins.tsx";
import { verdictOf } from "../../modes/outcome.ts";
import { presentationOf, scoreOf } from "../../modes/presentation.ts";
import { loadNotes } from "../../state/session-notes.ts";
import { useSession } from "../../state/store.ts";
import { Invite } from "../lobby/invite.tsx";
import { ReadyButton, Votes } from "../lobby/next-match.tsx";
import { TrySetup } from "../lobby/try-setup.tsx";
import { ResultCard } from "./result-card.tsx";

interface Props {
  result: MatchResult;
  onTryAgain(): void;
}

/** Standings are in the order of their ranks, and not of their ids. */
const heroIn = (standings: readonly Standing[] | undefined, hero: number | null | undefined): Standing | undefined =>
  standings?.find(({ id }) => id === hero);

/** How a try ended, beside what really happened. */
export function TryResult({ result, onTryAgain }: Props): ComponentChildren {
  const live = useSession();
  const { session, you, isHost } = live;
  const { standings, comparison, final, matchId, replayPass } = result;
  const [isChoosing, setChoosing] = useState(false);
  const { mode, tickRate, from } = session;
  const real = comparison?.real;
  const subject = you ?? from?.hero;
  const [before, then, now] = [comparison?.before, real?.standings, standings].map((all) => heroIn(all, subject));
  const verdict = verdictOf(mode, standings, you);
  const { tick, match } = live.feed.scene.view;
  // A try that was stopped early has had less time, so it is neither better nor worse than the real match.
  const isWonOutright = standings.some(({ wins }) => wins && match.winsNeeded && wins >= match.winsNeeded);
  const isComparable = real && (tick >= real.ticks || isWonOutright);
  const heading = isComparable && you !== null && then && now ? judgementOf(mode, then, now) : verdict;
  const { fromReplay } = loadNotes(session.id);

  const rows: [string, (hero: Standing) => number | undefined][] = [
    [t({ message: "Place", comment: "In the standings" }), (hero) => hero.rank],
    [winWordsOf(session).heading, (hero) => hero.wins],
    [presentationOf(session).score.heading, (hero) => scoreOf(mode, hero).value],
    [t("Kills"), (hero) => hero.kills],
    [t("Deaths"), (hero) => hero.deaths],
  ];
  const headings = [t({ message: "Really", comment: "A column: how the real match ended" }), t("This try")];
  const outcomeOf = (hero: Standing | undefined): string =>
    hero ? t("#{rank}, {score}", { rank: hero.rank, score: scoreOf(mode, hero).text }) : "–";
  // A hero takes the name of whoever plays it, so the real match may have known it by another.
  const realNameOf = ({ id, name }: Standing): ComponentChildren => {
    const was = heroIn(comparison?.before, id)?.name ?? name;
    return (
      was !== name && (
        <small class="real-name">
          (<Name name={was} />)
        </small>
      )
    );
  };
  return (
    <>
      <ResultCard>
        <h2 class="judgement">{heading}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be in reach of the keyboard. */}
        <div class="comparison" tabIndex={0}>
          <table aria-label={t("This try and what really happened")}>
            <thead>
              <tr>
                <td>
                  {now && <Name name={now.name} />} {now && realNameOf(now)}
                </td>
                <th>{t("At {time}", { time: clockTime(from?.tick ?? 0, tickRate) })}</th>
                {headings.map((text) => (
                  <th key={text}>{text}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(
                ([term, numberOf]) =>
                  now &&
                  numberOf(now) !== undefined && (
                    <tr key={term}>
                      <th scope="row">{term}</th>
                      {[before, then, now].map((hero, column) => (
                        <td key={column}>{(hero && numberOf(hero)) ?? "–"}</td>
                      ))}
                    </tr>
                  ),
              )}
              <tr>
                <th scope="row">{t({ message: "The end", comment: "A row: when and how the match ended" })}</th>
                <td />
                <td>{real ? <End ticks={real.ticks} verdict={verdictOf(mode, real.standings)} /> : "–"}</td>
                <td>
                  <End ticks={tick} verdict={verdict} />
                </td>
              </tr>
            </tbody>
            <tbody class="others">
              {standings.map(
                (hero) =>
                  hero.id !== subject && (
                    <tr key={hero.id}>
                      <th scope="row">
                        {hero.team && <TeamMark team={hero.team} />} <Name name={hero.name} whom={{ seat: hero.id }} />{" "}
                        {realNameOf(hero)}
                      </th>
                      {[heroIn(comparison?.before, hero.id), heroIn(real?.standings, hero.id), hero].map(
                        (one, column) => (
                          <td key={column}>{outcomeOf(one)}</td>
                        ),
                      )}
                    </tr>
                  ),
              )}
            </tbody>
          </table>
        </div>
        <div class="actions">
          {isHost ? (
            <button type="button" class="button primary large" onClick={onTryAgain}>
              {t("Try again")}
            </button>
          ) : (
            <ReadyButton label={t("Try again")} />
          )}
          <button type="button" class="button small" onClick={() => setChoosing(true)}>
            {t("Heroes and friends")}
          </button>
          {final && (
            // In a tab of its own, so that the seat is kept.
            <a
              class="button small"
              href={hashOf({ page: "replay", matchId, pass: replayPass })}
              target="_blank"
              rel="noopener"
            >
              {t("Watch this try")}
            </a>
          )}
          {fromReplay && (
            <button type="button" class="button small" onClick={() => live.leave()}>
              {t("Back to the replay")}
            </button>
          )}
        </div>
        {session.seats.filter(({ bot }) => !bot).length > 1 && <Votes />}
        <p class="finality" role="status">
          <span class="unseen">{heading}</span> {t("Try {number}", { number: session.matchNumber })} · {t("Not rated.")}
        </p>
      </ResultCard>
      {isChoosing && (
        <Dialog title={t("Heroes and friends")} onClose={() => setChoosing(false)}>
          <TrySetup />
          <Invite session={session} />
        </Dialog>
      )}
    </>
  );
}

function End({ ticks, verdict }: { ticks: number; verdict: string }): ComponentChildren {
  return (
    <>
      {clockTime(ticks, useSession().session.tickRate)}
      <small>{verdict}</small>
    </>
  );
}

/** The place counts first, then captures or rounds, and then the score. */
function judgementOf(mode: ModeName, then: Standing, now: Standing): string {
  const gain =
    then.rank - now.rank || (now.wins ?? 0) - (then.wins ?? 0) || scoreOf(mode, now).value - scoreOf(mode, then).value;
  if (gain === 0) return t("As good as the real match");
  return gain > 0 ? t("Better than the real match!") : t("Worse than the real match");
}
