// What the site's pages share. Every link is relative and names a file, so the site works under any path of any server.

import type { ContestResult, ContestStanding } from "../../results.ts";
import { type KeptMatch, WEEKS, type WeekRecord } from "../week.ts";
import { type Content, type Html, html } from "./html.ts";
import { INDEX, VIEWER } from "./site-folder.ts";

export interface ShownWeek {
  number: number;
  record: WeekRecord;
  matches: KeptMatch[];
  isFinished: boolean;
  result: ContestResult;
  /** The paths in its folder of published logs. */
  logs: Set<string>;
}

export interface Site {
  /** The earliest first. */
  weeks: ShownWeek[];
  hasViewer: boolean;
}

export const STYLESHEET = `${VIEWER}/site.css`;
/** How many colours the stylesheet has for lines and bars. */
export const COLOURS = 6;

export function weekPath({ number }: ShownWeek, file: string): string {
  return `${WEEKS}/${number}/${file}`;
}

/** By number, since a name may be anything. */
export function botPath(week: ShownWeek, name: string): string {
  return weekPath(week, `bot-${1 + week.record.identity.bots.findIndex((bot) => bot.name === name)}.html`);
}

/** Moodle names a folder "Ana Pop_1234567_assignsubmission_file", with another number for each assignment. */
const studentOf = (name: string): string => name.replace(/_\d+_assignsubmission_\w*$/, "");

/** How a bot of the week `from` did in a week. Two students of one name are never taken for each other. */
export function standingIn(week: ShownWeek, name: string, from: ShownWeek): ContestStanding | undefined {
  const namesakesIn = ({ result }: ShownWeek): ContestStanding[] =>
    result.standings.filter((standing) => studentOf(standing.name) === studentOf(name));
  const namesakes = namesakesIn(week);
  const isOnly = namesakes.length === 1 && namesakesIn(from).length === 1;
  return namesakes.find((standing) => (isOnly || standing.name === name) && standing.matches > 0);
}

/** `root` leads from the page to the top of the site. */
export function botLink(root: string, week: ShownWeek, name: string): Html {
  return html`<a href="${root}${botPath(week, name)}"><bdi>${name}</bdi></a>`;
}

/** The address at which a replay plays, following a hero if one is given. */
export function replayAddress(site: Site, root: string, path: string, { tick = 0, hero = 0 } = {}): string {
  const file = path.split("/").map(encodeURIComponent).join("/");
  if (!site.hasViewer) return root + file;
  const query = encodeURIComponent(`../${file}`).replaceAll("%2F", "/");
  return `${root}${VIEWER}/${INDEX}#/replay${hero ? `/-/${tick}/${hero}` : ""}?file=${query}`;
}

export const amount = (count: number): string => count.toLocaleString("en");

export function card(title: string, content: Content): Html {
  return html`<section class="card"><h2>${title}</h2>${content}</section>\n`;
}

/** It scrolls sideways by itself if it must, so that the page never does. */
export function table(label: string, heading: Content, rows: readonly Content[]): Html {
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${label}"><table>
<thead><tr>${heading}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row}</tr>\n`)}</tbody></table></div>`;
}

export function page(site: Site, week: ShownWeek, root: string, title: string, content: Content): string {
  const links = site.weeks.map((each) => {
    const current = each === week && html` aria-current="true"`;
    return html`<a href="${root}${weekPath(each, INDEX)}"${current}><bdi>${each.record.title}</bdi></a>`;
  });
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title} · Tilefray</title>
<link rel="icon" href="${site.hasViewer ? `${root}${VIEWER}/favicon.svg` : "data:,"}">
<link rel="stylesheet" href="${root}${STYLESHEET}">
</head>
<body>
<header><a class="logo" href="${root}${INDEX}">Tilefray</a><nav aria-label="Weeks">${links}</nav></header>
<main>
${content}</main>
</body>
</html>
`.markup;
}
