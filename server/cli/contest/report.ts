import { join } from "node:path";
import { printable, quoted } from "../../../shared/formats/text.ts";
import type { Contest } from "../../contest/contest.ts";
import { counted } from "../../contest/counts.ts";
import type { OpenWeek } from "../../contest/course/open-week.ts";
import { type ContestResult, type ContestStanding, type MatchReport, sourcesIn } from "../../contest/results.ts";
import { couldBe, placesBehind, verdictOn } from "../../contest/verdict.ts";
import type { Flags } from "./plan.ts";
import type { Seed } from "./seed.ts";

// A contest in words. Commands, and all that is quoted from a bot, go through `printable` with the rest of their line.

interface Column {
  title: string;
  isText?: true;
  cell(standing: ContestStanding, standings: readonly ContestStanding[]): string | number;
}

const NAME: Column = { title: "Name", isText: true, cell: ({ name }) => name };
const COLUMNS: readonly Column[] = [
  { title: "#", cell: ({ place }) => place },
  NAME,
  { title: "Rating", cell: ({ rating, uncertainty }) => `${rating} ± ${String(uncertainty).padStart(3)}` },
  { title: "Could be", isText: true, cell: couldBe },
  { title: "Surely ahead of", isText: true, cell: placesBehind },
  { title: "Wins", cell: ({ wins }) => wins },
  { title: "Matches", cell: ({ matches }) => matches },
  { title: "Points", cell: ({ points }) => points },
  { title: "Faults", cell: ({ faults }) => faults },
  { title: "Command", isText: true, cell: ({ bot }) => bot },
];

export function describeContest(
  { field, fixtures, game, jobs }: Contest,
  { value: seed, week }: Seed,
  { untilSure, rerun, from, at }: Flags,
): string {
  if (rerun !== undefined) {
    return textOf([
      `Playing match ${rerun} again, of ${week ? quoted(week.title) : "the contest"} with seed ${seed}.`,
      ...(week?.changes ? [`Since then, ${week.changes}. For another week's match, give --week NAME.`] : []),
    ]);
  }
  const [bots, matches] = [field.length, fixtures.length];
  const atOnce = Math.min(jobs, matches);
  return textOf([
    `${bots} bots, ${untilSure ? "up to " : ""}${matches} ${game.objective ?? game.mode} ${matches === 1 ? "match" : "matches"}, seed ${seed}, ${atOnce} at a time.`,
    ...(from === undefined ? [] : [`Each goes on from tick ${at} of ${from}.`]),
    ...(matches % bots === 0 ? [] : [`Seats and classes even out only if --matches is a multiple of ${bots}.`]),
  ]);
}

export function describeMatch({ match, sides }: MatchReport, done: number, total: number): string {
  const count = `[${String(done).padStart(String(total).length)}/${total}]`;
  const scores = sides
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ name, wins, points }) =>
      wins === undefined ? `${name} ${points}` : `${name} ${wins} (${counted(points, "points")})`,
    );
  const faults = sides.flatMap(({ name, faults }) =>
    faults.slice(0, 1).map(({ turn, cause }) => `${" ".repeat(count.length)} turn ${turn}: ${name} ${cause}`),
  );
  return textOf([`${count} match ${match}: ${scores.join(", ")}`, ...faults]);
}

export function describeWeek({ choice: { title, reason, matches }, kept, plan, sameSeedAs }: OpenWeek): string {
  const damaged = matches.length - kept.length;
  return textOf([
    ...(reason ? [reason] : []),
    matches.length === 0
      ? `This begins ${title}.`
      : `${title} has ${kept.length} of its matches already. For a new week, give --week NAME.`,
    ...(sameSeedAs && matches.length === 0
      ? [`Students can know the maps of seed ${plan.seed}, since ${sameSeedAs} had it too.`]
      : []),
    ...(damaged > 0 ? [`Its matches with damaged files are played again: ${damaged}.`] : []),
  ]);
}

export function describeDrawnSeed({ value }: Seed, week: OpenWeek | null): string {
  return textOf([
    week
      ? `The secret seed of ${week.choice.title} is ${value}. It is kept in ${week.plan.logs}, and is not on the site.`
      : `The seed was drawn at random. To repeat this contest, add --seed ${value}`,
  ]);
}

export function describeSite({ plan: { out, publishesLogs }, logs }: OpenWeek): string {
  return textOf([
    `The site to publish: ${join(out, "index.html")}`,
    `For the gradebook: ${join(out, "results.csv")}`,
    `Each student's own logs, ${publishesLogs ? "which are also on the site" : "not to be published"}: ${logs.botsFolder}`,
  ]);
}

export function describeResult(result: ContestResult): string {
  const { standings, matches } = result;
  const sources = sourcesIn(standings).map((title): Column => ({ title, cell: (own) => own.sources[title] ?? 0 }));
  const points = sources.length > 0 ? ["", ...table([{ ...NAME, title: "Points from" }, ...sources], standings)] : [];
  const faults = standings.flatMap((standing) => firstFault(standing, matches));
  const replay = matches[0]?.replay;
  const last = replay ? `To watch a match: tilefray replay ${/\s/.test(replay) ? `"${replay}"` : replay}` : null;
  return textOf([
    "",
    ...table(COLUMNS, standings),
    "",
    ...verdictOn(result),
    ...points,
    ...faults,
    ...(last ? ["", last] : []),
  ]);
}

/** In a terminal's columns, near enough for people's names. */
function widthOf(text: string): number {
  const wide = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;
  return [...text.replace(/\p{Mn}/gu, "").replace(wide, "  ")].length;
}

function table(shown: readonly Column[], standings: readonly ContestStanding[]): string[] {
  const columns = shown.map(({ title, cell, isText }) => {
    const cells = [title, ...standings.map((standing) => String(cell(standing, standings)))];
    const width = Math.max(...cells.map(widthOf));
    return cells.map((text) => {
      const gap = " ".repeat(width - widthOf(text));
      return isText ? text + gap : gap + text;
    });
  });
  return Array.from({ length: standings.length + 1 }, (_, row) =>
    columns
      .map((cells) => cells[row])
      .join("  ")
      .trimEnd(),
  );
}

function firstFault({ name, faults: count }: ContestStanding, matches: readonly MatchReport[]): string[] {
  for (const { match, sides } of matches) {
    const [fault] = sides.find((side) => side.name === name)?.faults ?? [];
    if (!fault) continue;
    const others = count > 1 ? ` That is the first of its ${count} faults.` : "";
    const stderr = fault.stderr.map((line) => `  | ${line.replaceAll("\t", "    ")}`);
    return ["", `In match ${match}, turn ${fault.turn}, ${name} ${fault.cause}.${others}`, ...stderr];
  }
  return [];
}

export function textOf(lines: readonly string[]): string {
  return `${lines.map(printable).join("\n")}\n`;
}
