import { type ContestStanding, sourcesIn } from "../../results.ts";
import { couldBe, placesBehind, verdictOn } from "../../verdict.ts";
import { replayFile } from "../week.ts";
import { chartOf } from "./chart.ts";
import { type Html, html } from "./html.ts";
import { amount, botLink, card, page, replayAddress, type ShownWeek, type Site, table, weekPath } from "./layout.ts";
import { GRADEBOOK } from "./site-folder.ts";

/** The table of a week, the chart up to it, where the points came from, and its matches. */
export function weekPage(site: Site, week: ShownWeek, root: string): string {
  const { title, day, game } = week.record;
  const { standings, matches } = week.result;
  const weeks = site.weeks.slice(0, site.weeks.indexOf(week) + 1);
  const count = `${amount(matches.length)} ${game} ${matches.length === 1 ? "match" : "matches"}`;
  const names = standings.map(({ name }) => name);
  return page(site, week, root, title, [
    html`<h1><bdi>${title}</bdi></h1>
<p class="about">${standings.length} bots · ${count} · <time>${day}</time> ·
<a href="${root}${weekPath(week, GRADEBOOK)}" download>CSV</a></p>\n`,
    !week.isFinished && html`<p class="warning">This contest is not finished, so its table may still change.</p>\n`,
    card("The table", [
      html`<p>${verdictOn(week.result).join(" ")}</p>`,
      standingsTable(week, root),
      html`<p class="note">A rating of 1000 is the week's mean, and 400 more is ten times the odds of finishing ahead.
“Could be” gives the places that a bot could have, going only by the real gaps.</p>`,
    ]),
    card("Week by week", [
      chartOf(root, weeks, names),
      html`<p class="note">${
        weeks.length > 1
          ? "A rating compares a bot with the others of its week, so it can fall while the bot improves."
          : "Each later week adds a point to every line."
      }</p>`,
    ]),
    card("Points by source", sourcesTable(week, root)),
    card("Matches", matchList(site, week, root)),
  ]);
}

function standingsTable(week: ShownWeek, root: string): Html {
  const { standings } = week.result;
  const lowest = Math.min(...standings.map(({ rating, uncertainty }) => rating - uncertainty));
  const highest = Math.max(...standings.map(({ rating, uncertainty }) => rating + uncertainty));
  const x = (rating: number): string => `${((100 * (rating - lowest)) / (highest - lowest)).toFixed(1)}%`;
  const interval = ({ rating, uncertainty }: ContestStanding): Html =>
    html`<svg class="span" aria-hidden="true"><line x1="${x(rating - uncertainty)}" x2="${x(rating + uncertainty)}" y1="50%" y2="50%"/><circle cx="${x(rating)}" cy="50%" r="5"/></svg>`;
  return table(
    "The table",
    html`<th>#</th><th class="text">Bot</th><th>Rating</th><td class="wide"></td><th>Could be</th><th class="wide">Surely ahead of</th><th class="wide">Wins</th><th class="wide">Points</th><th>Faults</th>`,
    standings.map(
      (
        own,
      ) => html`<td class="place">${own.place}</td><th class="name" scope="row">${botLink(root, week, own.name)}</th>
<td><b>${own.rating}</b> <small>±&nbsp;${own.uncertainty}</small></td><td class="wide">${interval(own)}</td><td>${couldBe(own)}</td>
<td class="wide list">${placesBehind(own, standings)}</td><td class="wide">${own.wins} <small>of ${own.matches}</small></td>
<td class="wide">${amount(own.points)}</td><td class="${own.faults > 0 && "bad"}">${own.faults}</td>`,
    ),
  );
}

function sourcesTable(week: ShownWeek, root: string): Html {
  const { standings } = week.result;
  const sources = sourcesIn(standings);
  return table(
    "Points by source",
    html`<th class="text">Bot</th>${sources.map((source) => html`<th class="source">${source}</th>`)}<th>All</th>`,
    standings.map(
      (own) =>
        html`<th class="name" scope="row">${botLink(root, week, own.name)}</th>${sources.map(
          (source) => html`<td>${amount(own.sources[source] ?? 0)}</td>`,
        )}<td><b>${amount(own.points)}</b></td>`,
    ),
  );
}

function matchList(site: Site, week: ShownWeek, root: string): Html {
  const items = week.result.matches.map(({ match, sides }) => {
    const winners = sides.filter(({ won }) => won).map(({ name }) => name);
    const address = replayAddress(site, root, weekPath(week, replayFile(match)));
    return html`<li><a href="${address}">Match ${match}</a> <small>${
      winners.length > 0 ? html`won by <bdi>${winners.join(", ")}</bdi>` : "no winner"
    }</small></li>\n`;
  });
  return html`<ul class="matches">${items}</ul>`;
}
