import { printable } from "../../../shared/formats/text.ts";
import type { Contest } from "../../contest/contest.ts";
import type { ContestResult, ContestStanding, MatchReport } from "../../contest/results.ts";
import { bestFirst } from "../../contest/results.ts";

// A contest in words. Commands, and all that is quoted from a bot, go through `printable` with the rest of their line.

const COLUMNS: readonly { title: string; isText?: true; cell(standing: ContestStanding): string | number }[] = [
  { title: "Name", isText: true, cell: ({ name }) => name },
  { title: "Rating", cell: ({ rating, uncertainty }) => `${rating} ± ${String(uncertainty).padStart(3)}` },
  { title: "Wins", cell: ({ wins }) => wins },
  { title: "Matches", cell: ({ matches }) => matches },
  { title: "Points", cell: ({ points }) => points },
  { title: "Faults", cell: ({ faults }) => faults },
  { title: "Command", isText: true, cell: ({ bot }) => bot },
];

export function describeContest({ field, fixtures, game, jobs }: Contest, seed: number): string {
  const [bots, matches] = [field.length, fixtures.length];
  const atOnce = Math.min(jobs, matches);
  return textOf([
    `${bots} bots, ${matches} ${game.objective ?? game.mode} ${matches === 1 ? "match" : "matches"}, seed ${seed}, ${atOnce} at a time.`,
    ...(matches % bots === 0 ? [] : [`Seats and classes even out only if --matches is a multiple of ${bots}.`]),
  ]);
}

export function describeMatch({ match, sides }: MatchReport, done: number, total: number): string {
  const count = `[${String(done).padStart(String(total).length)}/${total}]`;
  const scores = sides
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ name, wins, points }) => (wins === undefined ? `${name} ${points}` : `${name} ${wins} (${points} points)`));
  const faults = sides.flatMap(({ name, faults }) =>
    faults.slice(0, 1).map(({ turn, cause }) => `${" ".repeat(count.length)} turn ${turn}: ${name} ${cause}`),
  );
  return textOf([`${count} match ${match}: ${scores.join(", ")}`, ...faults]);
}

export function describeResult({ standings, matches }: ContestResult): string {
  const faults = standings.flatMap((standing) => firstFault(standing, matches));
  const replay = matches[0]?.replay;
  const last = replay ? `To watch a match: tilefray replay ${/\s/.test(replay) ? `"${replay}"` : replay}` : null;
  return textOf(["", ...table(standings), ...faults, ...(last ? ["", last] : [])]);
}

function table(standings: readonly ContestStanding[]): string[] {
  const placeOf = (own: ContestStanding): number => 1 + standings.findIndex((other) => bestFirst(own, other) === 0);
  const columns = [{ title: "#", cell: placeOf, isText: false }, ...COLUMNS].map(({ title, cell, isText }) => {
    const cells = [title, ...standings.map((standing) => String(cell(standing)))];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => (isText ? text.padEnd(width) : text.padStart(width)));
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

function textOf(lines: readonly string[]): string {
  return `${lines.map(printable).join("\n")}\n`;
}
