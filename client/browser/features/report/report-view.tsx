import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Name } from "../../components/name.tsx";
import { Problem } from "../../components/status.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { problemText } from "../../lib/built-in.ts";
import { catalog, known, language, numberText, t } from "../../lib/i18n.ts";
import { clockTime, messageOf } from "../../lib/words.ts";
import { Chart } from "./chart.tsx";
import type { Highlight } from "./highlights.ts";
import type { Report } from "./report.ts";
import type { Answer, Question } from "./worker.ts";

interface Props {
  getFile(): Promise<Uint8Array>;
  you: number | null;
  /** Makes the link or the button that plays a highlight. */
  opener(highlight: Highlight): ComponentChildren;
}

/** The chart, the highlights and the heroes' numbers. */
export function ReportView({ getFile, you, opener }: Props): ComponentChildren {
  const answer = useReport(getFile);
  if (!answer) return <p role="status">{t("Reading the replay…")}</p>;
  if ("problem" in answer) return <Problem text={problemText(answer.problem)} />;
  const { report } = answer;
  return (
    <div class="report">
      {!report.match.complete && (
        <p class="problem">{t("Parts of this match were not recorded, and are not counted.")}</p>
      )}
      <Chart report={report} you={you} />
      <section aria-label={t("Best moments")}>
        <h3>{t("Best moments")}</h3>
        {report.highlights.length === 0 && <p class="faint">{t("Nothing stood out in this match.")}</p>}
        <ul class="rows">
          {report.highlights.map((highlight) => (
            <li key={highlight.text}>
              <span class="faint">{clockTime(highlight.tick, report.match.tickRate)}</span>
              <span class="grows">{highlight.text}</span>
              {opener(highlight)}
            </li>
          ))}
        </ul>
      </section>
      <Tallies report={report} you={you} />
    </div>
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
