// The ratings of each week, as lines. Places are in percent, so the chart fits any width and its text keeps its size.

import { type Html, html } from "./html.ts";
import { botLink, COLOURS, type ShownWeek, standingIn } from "./layout.ts";

const MAX_WEEK_LABELS = 4;
const MAX_LEVELS = 6;
const LEVEL_STEPS = [25, 50, 100, 200, 500];

interface Point {
  x: string;
  y: string;
  /** The ends of its interval. */
  top: string;
  bottom: string;
  label: string;
}

/** The bots that are `marked` get a colour and a key. One that is marked alone also shows its intervals. */
export function chartOf(root: string, weeks: readonly ShownWeek[], marked: readonly string[]): Html {
  const last = weeks.at(-1) as ShownWeek;
  const names = last.result.standings.map(({ name }) => name);
  const coloured = marked.slice(0, COLOURS);
  const alone = marked.length === 1 ? marked[0] : undefined;
  const levels = levelsFor(
    weeks.flatMap((week) => {
      const own = alone === undefined ? undefined : standingIn(week, alone, last);
      const ends = own ? [own.rating - own.uncertainty, own.rating + own.uncertainty] : [];
      return [...week.result.standings.map(({ rating }) => rating), ...ends];
    }),
  );
  const [lowest = 0, highest = 1] = [levels[0], levels.at(-1)];
  const xOf = (week: number): string => percent(weeks.length > 1 ? week / (weeks.length - 1) : 0.5);
  const yOf = (rating: number): string => percent((highest - rating) / (highest - lowest));
  const pointsOf = (name: string): Point[] =>
    weeks.flatMap((week, index) => {
      const own = standingIn(week, name, last);
      if (!own) return [];
      const { rating, uncertainty } = own;
      const label = `${name}, ${week.record.title}: ${rating} ± ${uncertainty}`;
      return {
        x: xOf(index),
        y: yOf(rating),
        top: yOf(rating + uncertainty),
        bottom: yOf(rating - uncertainty),
        label,
      };
    });
  const every = Math.ceil(weeks.length / MAX_WEEK_LABELS);
  const weekLabels = weeks.map(({ record: { title } }, index) => {
    if ((weeks.length - 1 - index) % every !== 0) return null;
    return html`<text x="${xOf(index)}" y="100%" dy="24" text-anchor="middle">${shortened(title)}</text>`;
  });
  return html`<div class="chart"><svg role="img" aria-label="The ratings of each week">
${levels.map((level) => html`<line class="level" x2="100%" y1="${yOf(level)}" y2="${yOf(level)}"/><text y="${yOf(level)}" dx="-12" dy="4" text-anchor="end">${level}</text>`)}
${weekLabels}
${names.filter((name) => !coloured.includes(name)).map((name) => lineOf(pointsOf(name), "other", false))}
${coloured.map((name, index) => lineOf(pointsOf(name), `colour-${index}`, name === alone)).reverse()}
</svg></div>
<ul class="key">${coloured.map((name, index) => html`<li class="colour-${index}">${botLink(root, last, name)}</li>`)}${
    names.length > coloured.length && html`<li class="other">The others</li>`
  }</ul>`;
}

function lineOf(points: readonly Point[], style: string, showsIntervals: boolean): Html {
  const parts = points.map(({ x, y, top, bottom, label }, index) => {
    const before = points[index - 1];
    return [
      showsIntervals && html`<line class="interval" x1="${x}" x2="${x}" y1="${top}" y2="${bottom}"/>`,
      before && html`<line x1="${before.x}" y1="${before.y}" x2="${x}" y2="${y}"/>`,
      html`<circle cx="${x}" cy="${y}" r="${style === "other" ? 2.5 : 4.5}"><title>${label}</title></circle>`,
    ];
  });
  return html`<g class="${style}">${parts}</g>\n`;
}

/** Round ratings, from below the lowest to above the highest. */
function levelsFor(ratings: readonly number[]): number[] {
  const [least, most] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const step = LEVEL_STEPS.find((size) => (most - least) / size <= MAX_LEVELS) ?? 1000;
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function shortened(title: string): string {
  const characters = [...title];
  return characters.length > 10 ? `${characters.slice(0, 9).join("")}…` : title;
}
