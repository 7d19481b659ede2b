import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Name } from "../../components/name.tsx";
import { Problem } from "../../components/status.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { problemText } from "../../lib/built-in.ts";
import { catalog, known, language, numberText, t } from "../../lib/i18n.ts";
import { clockTime, messageOf } from "../../lib/words.ts";
import { isStaticSite } from "../../state/site.ts";
import { Chart } from "./chart.tsx";
import type { Cue, Highlight } from "./highlights.ts";
import type { Report } from "./report.ts";
import type { Answer, Question } from "./worker.ts";

interface Props {
  getFile(): Promise<Uint8Array>;
  you: number | null;
  /** Makes the link or the button that leads to a moment of the replay. `label` is for those who cannot see its row. */
  opener(cue: Cue, text: string, label: string): ComponentChildren;
}

/** The chart, the highlights and the heroes' numbers. */
export function ReportView({ getFile, you, opener }: Props): ComponentChildren {
  const answer = useReport(getFile);
  if (!answer) return <p role="status">{t("Reading the replay…")}</p>;
  if ("problem" in answer) return <Problem text={problemText(answer.problem)} />;
  const { report } = answer;
  const { tickRate, standings } = report.match;
  const watch = ({ text, cue }: Highlight): ComponentChildren =>
    opener(
      cue,
      t({ message: "Watch", context: "a moment", comment: "Play this moment of the replay" }),
      t("Watch: {moment}", { moment: text }),
    );
  const tryAgain = ({ text, cue }: Highlight): ComponentChildren =>
    opener(
      { ...cue, offer: "turn" },
      t({ message: "Try it", comment: "A button: play on from this moment yourself" }),
      t("Try it: {moment}", { moment: text }),
    );
  const turningPoints = (heading: string, listed: readonly Highlight[]): ComponentChildren =>
    listed.length > 0 && (
      <section class="turning-points" aria-label={heading}>
        <h3>{heading}</h3>
        <Moments listed={listed} tickRate={tickRate} opener={isStaticSite() ? watch : tryAgain} />
      </section>
    );
  const yours = report.turningPoints.filter(({ cue }) => cue.hero === you);
  const isBot = ({ cue }: Highlight): number => Number(standings.some(({ id, bot }) => bot && id === cue.hero));
  return (
    <div class="report">
      {!report.match.complete && (
        <p class="problem">{t("Parts of this match were not recorded, and are not counted.")}</p>
      )}
      {turningPoints(t("Your turning point"), yours)}
      <Chart report={report} you={you} />
      <section aria-label={t("Best moments")}>
        <h3>{t("Best moments")}</h3>
        {report.highlights.length === 0 && <p class="faint">{t("Nothing stood out in this match.")}</p>}
        <Moments listed={report.highlights} tickRate={tickRate} opener={watch} />
      </section>
      <Tallies report={report} you={you} />
      {yours.length === 0 &&
        turningPoints(
          t("Turning points"),
          report.turningPoints.toSorted((a, b) => isBot(a) - isBot(b)),
        )}
    </div>
  );
}

interface MomentsProps {
  listed: readonly Highlight[];
  tickRate: number;
  opener(highlight: Highlight): ComponentChildren;
}

function Moments({ listed, tickRate, opener }: MomentsProps): ComponentChildren {
  return (
    <ul class="rows">
      {listed.map((highlight) => (
        <li key={`${highlight.cue.hero} ${highlight.text}`}>
          <span class="faint">{clockTime(highlight.tick, tickRate)}</span>
          <span class="grows">{highlight.text}</span>
          {opener(highlight)}
        </li>
      ))}
    </ul>
  );
}

function Tallies({ report, you }: { report: Report; you: number | null }): ComponentChildren {
  const { tallies, hasSkills, columns, match } = report;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be in reach of the keyboard.
    <div class="tallies-frame" tabIndex={0}>
      <table class="tallies" aria-label={t("What each hero did")}>
        <thead>
          <tr>
            <th>{t("Hero")}</th>
            <th>{t("Damage")}</th>
            {hasSkills && <th>{t("Skill hits")}</th>}
            {columns.map(({ heading }) => (
              <th key={heading}>{heading}</th>
            ))}
            {tallies.some(({ relics }) => relics.length > 0) && <th class="relics-taken">{t("Relics")}</th>}
          </tr>
        </thead>
        <tbody>
          {tallies.map(({ id, name, team, damage, skillHits, counts, relics }) => (
            <tr key={id} aria-current={id === you}>
              <th scope="row">
                {team && <TeamMark team={team} />} <Name name={name} />
              </th>
              <td>{numberText(damage)}</td>
              {hasSkills && <td>{skillHits}</td>}
              {counts.map((count, index) => (
                <td key={columns[index]?.heading}>
                  {columns[index]?.isTime ? clockTime(count, match.tickRate) : numberText(count)}
                </td>
              ))}
              {relics.length > 0 && <td class="relics-taken">{relics.map((title) => known(title)).join(", ")}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The report of a replay file, or why there is none. It is null while a worker is making it. */
function useReport(getFile: () => Promise<Uint8Array>): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const finish = (given: Answer): void => {
      worker.terminate();
      setAnswer(given);
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => finish(data);
    worker.onerror = () => finish({ problem: t("The replay could not be read. Reload the page to try again.") });
    getFile().then(
      (file) => worker.postMessage({ file, language: language(), catalog: catalog() } satisfies Question),
      (error) => finish({ problem: messageOf(error) }),
    );
    return () => worker.terminate();
  }, [language()]);
  return answer;
}
