import { countedWins } from "../../counts.ts";
import { type ContestStanding, type SideReport, sourcesIn } from "../../results.ts";
import { couldBe } from "../../verdict.ts";
import { FAULTS_FILE, foldersOf } from "../logs.ts";
import { PUBLISHED_LOGS, replayFile } from "../week.ts";
import { chartOf } from "./chart.ts";
import { type Content, type Html, html } from "./html.ts";
import {
  amount,
  botLink,
  botPath,
  COLOURS,
  card,
  page,
  replayAddress,
  type ShownWeek,
  type Site,
  standingIn,
  table,
  weekPath,
} from "./layout.ts";

const ROOT = "../../";

/** One match, as one bot played it. */
interface Played {
  match: number;
  side: SideReport;
  sides: SideReport[];
  /** Where its replay plays, following this bot from a tick. */
  addressAt(tick: number): string;
}

export function botPage(site: Site, week: ShownWeek, own: ContestStanding): string {
  const { name } = own;
  const weeks = site.weeks.slice(0, site.weeks.indexOf(week) + 1);
  const folder = foldersOf(week.record.identity.bots.map((bot) => bot.name)).get(name) ?? "";
  const played = week.matches.flatMap(({ heroes, report: { match, sides } }): Played[] => {
    const seat = sides.findIndex((side) => side.name === name);
    const side = sides[seat];
    if (!side) return [];
    const withNotes = `${folder}/${replayFile(match)}`;
    const path = weekPath(week, week.logs.has(withNotes) ? `${PUBLISHED_LOGS}/${withNotes}` : replayFile(match));
    return [{ match, side, sides, addressAt: (tick) => replayAddress(site, ROOT, path, { tick, hero: heroes[seat] }) }];
  });
  return page(site, week, ROOT, `${name} · ${week.record.title}`, [
    html`<h1><bdi>${name}</bdi></h1>\n`,
    !week.isFinished && html`<p class="warning">This contest is not finished, so these numbers may still change.</p>\n`,
    figures(own),
    card("Matches", matchTable(played, week.record.game)),
    card("Faults", [faultList(played), logLinks(week, folder)]),
    card("Points by source", sourceBars(week, own)),
    card("Real gaps", gapList(week, own)),
    card("Week by week", [chartOf(ROOT, weeks, [name]), weekTable(weeks, name)]),
  ]);
}

function figures(own: ContestStanding): Html {
  const figure = (title: string, value: Content, more: string): Html =>
    html`<div><dt>${title}</dt><dd>${value} <small>${more}</small></dd></div>`;
  return html`<dl class="figures">${[
    figure("Place", `#${own.place}`, `could be ${couldBe(own)}`),
    figure("Rating", own.rating, `± ${own.uncertainty}`),
    figure("Wins", own.wins, `of ${own.matches}`),
    figure("Points", amount(own.points), `${amount(Math.round(own.points / Math.max(1, own.matches)))} a match`),
  ]}</dl>\n`;
}

function matchTable(played: readonly Played[], game: string): Html {
  const rows = played.map(({ match, side, sides, addressAt }) => {
    const others = sides.filter((other) => other !== side).toSorted((a, b) => a.rank - b.rank);
    const sources = Object.entries(side.sources).map(([source, points]) => `${source}\u00a0${points}`);
    return html`<th class="text" scope="row"><a href="${addressAt(0)}">Match&nbsp;${match}</a></th>
<td class="${side.won && "good"}">${side.rank} <small>of ${sides.length}</small></td><td class="text source">${side.classes.join(", ")}</td>
<td>${side.points}${side.wins !== undefined && html`<br><small>${countedWins(side.wins, game)}</small>`}</td><td class="wide text"><small>${sources.join(", ")}</small></td>
<td class="wide name"><small>${others.map(({ name }, index) => html`${index > 0 && ", "}<bdi>${name}</bdi>`)}</small></td>
<td class="${side.faults.length > 0 && "bad"}">${side.faults.length}</td>`;
  });
  return table(
    "Matches",
    html`<th class="text">Replay</th><th>Place</th><th class="text">Class</th><th>Points</th><th class="wide text">From</th><th class="wide text">Against</th><th>Faults</th>`,
    rows,
  );
}

function faultList(played: readonly Played[]): Html {
  const items = played.flatMap(({ match, side: { faults }, addressAt }) =>
    faults.map(
      ({ turn, cause }) => html`<li><a href="${addressAt(turn)}">Match ${match}, turn ${turn}</a>: it ${cause}.</li>\n`,
    ),
  );
  return items.length > 0 ? html`<ul>${items}</ul>` : html`<p>It had none.</p>`;
}

function logLinks(week: ShownWeek, folder: string): Html {
  const paths = [...week.logs].filter(
    (path) => path === `${folder}/${FAULTS_FILE}` || (path.startsWith(`${folder}/`) && path.endsWith(".log")),
  );
  if (paths.length === 0)
    return html`<p class="note">What a bot prints is not published. Your teacher has your own logs.</p>`;
  const links = paths.sort(new Intl.Collator("en", { numeric: true }).compare).map((path) => {
    const address = weekPath(week, `${PUBLISHED_LOGS}/${path.split("/").map(encodeURIComponent).join("/")}`);
    return html`<li><a href="${ROOT}${address}">${path.slice(folder.length + 1)}</a></li>`;
  });
  return html`<ul class="matches">${links}</ul>`;
}

function sourceBars({ result: { standings } }: ShownWeek, own: ContestStanding): Html {
  const sources = sourcesIn(standings);
  if (sources.length === 0) return html`<p>Nobody scored.</p>`;
  // One scale for all bots, so that their pages can be compared.
  const most = Math.max(1, ...standings.flatMap(({ sources }) => Object.values(sources)));
  const matches = standings.reduce((sum, { matches }) => sum + matches, 0);
  const rows = sources.map((source, index) => {
    const points = own.sources[source] ?? 0;
    const ofAll = standings.reduce((sum, { sources }) => sum + (sources[source] ?? 0), 0);
    const width = ((100 * Math.max(0, points)) / most).toFixed(1);
    return html`<th class="text source" scope="row">${source}</th>
<td class="bar"><svg class="colour-${index % COLOURS}" aria-hidden="true"><rect width="${width}%" height="100%" rx="4"/></svg></td>
<td><b>${amount(points)}</b></td><td>${amount(Math.round((ofAll / matches) * own.matches))}</td>`;
  });
  return table(
    "Points by source",
    html`<th class="text">Source</th><td></td><th>Points</th><th>Average bot</th>`,
    rows,
  );
}

function gapList(week: ShownWeek, own: ContestStanding): Html {
  const others = week.result.standings.filter((other) => other !== own);
  const behind = others.filter(({ aheadOf }) => aheadOf.includes(own.name));
  const ahead = others.filter(({ name }) => own.aheadOf.includes(name));
  const alike = others.filter((other) => !behind.includes(other) && !ahead.includes(other));
  const group = (title: string, bots: readonly ContestStanding[]): Html => {
    const links = bots.map(({ name }, index) => html`${index > 0 && ", "}${botLink(ROOT, week, name)}`);
    return html`<dt>${title}</dt><dd>${bots.length > 0 ? links : "Nobody"}</dd>`;
  };
  return html`<dl class="gaps">${group("Surely behind", behind)}${group("Cannot be told apart from", alike)}${group("Surely ahead of", ahead)}</dl>`;
}

function weekTable(weeks: readonly ShownWeek[], name: string): Html {
  const rows = weeks.flatMap((week) => {
    const own = standingIn(week, name, weeks.at(-1) as ShownWeek);
    if (!own) return [];
    return html`<th class="name" scope="row"><a href="${ROOT}${botPath(week, own.name)}"><bdi>${week.record.title}</bdi></a></th>
<td>${own.place} <small>of ${week.result.standings.length}</small></td><td>${own.rating} <small>±&nbsp;${own.uncertainty}</small></td><td>${couldBe(own)}</td>`;
  });
  return table("Weeks", html`<th class="text">Week</th><th>Place</th><th>Rating</th><th>Could be</th>`, rows);
}
