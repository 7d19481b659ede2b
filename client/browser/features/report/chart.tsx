import type { ComponentChildren } from "preact";
import { GOLD, INK } from "../../art/palette.ts";
import { teamStyle } from "../../art/teams.ts";
import { Name } from "../../components/name.tsx";
import { t } from "../../lib/i18n.ts";
import { clockTime } from "../../lib/words.ts";
import { WinPips, winWordsOf } from "../../modes/arena/wins.tsx";
import { presentationOf } from "../../modes/presentation.ts";
import type { Point } from "../../stage/brush.ts";
import { axisMarksTo, isYours, linesToDraw, pointsOf, winPointsOf } from "./plot.ts";
import type { Report } from "./report.ts";
import type { Line } from "./totals.ts";

/** A line has its own dashes and its own shape, so that colour is never the only sign. */
interface Pen {
  colour: string;
  shape: string;
  dashes?: string;
}

const DASHES = [undefined, "9 6", "1 6", "12 6 1 6", "4 6"];
/** For your own line, when it comes after those that have the teams' four styles. */
const FIFTH_STYLE = { colour: GOLD, shape: "M0-11l11 19h-22z" };
const MARKS_PER_LINE = 4;
const STAR = "M0-19l6 12 13 2-10 9 3 13-12-6-12 6 3-13-10-9 13-2z";

function penOf({ team }: Line, place: number): Pen {
  const number = team ?? place + 1;
  return { ...(teamStyle(number) ?? FIFTH_STYLE), dashes: DASHES[number - 1] };
}

export function Chart({ report, you }: { report: Report; you: number | null }): ComponentChildren {
  const { match, ticks, wins } = report;
  const lines = linesToDraw(report.lines, you).map((line, place) => ({ ...line, pen: penOf(line, place) }));
  const grades = axisMarksTo(Math.max(0, ...lines.flatMap(({ scores }) => scores.map(Number))));
  const words = winWordsOf(match);
  const top = grades.at(-1) ?? 1;
  const title = t(
    { message: "{score} over time", comment: "A chart's title. {score} is Points or XP" },
    { score: presentationOf(match).score.heading },
  );
  const halfway = lines.map(
    ({ name, scores }) =>
      `${name} ${scores[ticks.length >> 1] ?? t({ message: "had not joined", comment: "After a player's name" })}`,
  );
  return (
    <figure class="chart" aria-label={title}>
      <h3>{title}</h3>
      {wins.needed > 0 && <small>{words.stars}</small>}
      <svg
        class="plot"
        role="img"
        direction="ltr"
        aria-label={t("At half time: {scores}", { scores: halfway.join(", ") })}
      >
        {grades.map((grade) => {
          const y = `${100 - (100 * grade) / top}%`;
          return (
            <g key={grade}>
              <line x2="100%" y1={y} y2={y} />
              <text x="-8" y={y} dy="0.35em" text-anchor="end">
                {grade}
              </text>
            </g>
          );
        })}
        {[0, 0.5, 1].map((share) => (
          <text key={share} x={`${100 * share}%`} y="100%" dy="1.6em" text-anchor="middle">
            {clockTime(share * (ticks.at(-1) ?? 0), match.tickRate)}
          </text>
        ))}
        {lines
          .map((line, place) => (
            <Trace key={line.name} pen={line.pen} points={pointsOf(line, ticks, top)} offset={place / lines.length} />
          ))
          .reverse()}
        {lines.map((line) =>
          winPointsOf(line, ticks, top).map((point, index) => (
            <Mark key={`${line.name} ${index}`} pen={{ ...line.pen, shape: STAR }} {...point} />
          )),
        )}
      </svg>
      <ul aria-label={t("Final scores")}>
        {lines.map((line) => (
          <li key={line.name}>
            <svg class="sample" aria-hidden="true">
              <line x2="100%" y1="50%" y2="50%" stroke={line.pen.colour} stroke-dasharray={line.pen.dashes} />
              <Mark pen={line.pen} x={100} y={50} />
            </svg>
            <span>
              <Name name={line.name} />
            </span>{" "}
            {isYours(line, you) && <small>{t("(you)")}</small>}{" "}
            {wins.needed > 0 && <WinPips wins={line.wonAt.length} needed={wins.needed} words={words} />}
            <b>{line.scores.at(-1)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** Each line's marks are shifted by its `offset`, so that lines which run together do not hide each other's. */
function Trace({ pen, points, offset }: { pen: Pen; points: Point[]; offset: number }): ComponentChildren {
  const marked = Array.from({ length: MARKS_PER_LINE }, (_, index) => (index + 1 - offset) / MARKS_PER_LINE);
  return (
    <g>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline
          points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
          stroke={pen.colour}
          stroke-dasharray={pen.dashes}
        />
      </svg>
      {[...new Set([...marked, 1])].map((share) => {
        const point = points[Math.round(share * (points.length - 1))];
        return point && <Mark key={share} pen={pen} {...point} />;
      })}
    </g>
  );
}

function Mark({ pen, x, y }: Point & { pen: Pen }): ComponentChildren {
  return (
    <svg x={`${x}%`} y={`${y}%`} aria-hidden="true">
      <path d={pen.shape} transform="scale(0.62)" fill={pen.colour} stroke={INK} stroke-width="2.5" />
    </svg>
  );
}
