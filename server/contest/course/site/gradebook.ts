import { type ContestResult, sourcesIn } from "../../results.ts";
import { placesBehind } from "../../verdict.ts";

/** Without it, Excel reads the file in the system's old code page, and breaks every accent. */
const BOM = "\uFEFF";

/** What a spreadsheet would take for a formula, an error, a number, a time, a date or a truth value, even in quotes. */
const NOT_TEXT = [
  /^\s*[=+\-@#'＝＋－＠]|^\s/,
  /^[(.,\p{Sc} ]*\p{Nd}[\p{Nd}\p{Sc} .,:/%()e+-]*([ap]m?)?$/iu,
  /^(\d+[ ./-]*)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?<=\d.*|(?=.*\d).*)[\d ,./-]*$/i,
  /^(true|false)\s*$/i,
];

/** A week's table as CSV. The name is first, where its quotes hold even in a spreadsheet that splits at semicolons. */
export function gradebookOf({ standings }: ContestResult): string {
  const sources = sourcesIn(standings);
  const heading = [
    ...["Name", "Place", "Best place", "Worst place", "Surely ahead of", "Rating", "Uncertainty"],
    ...["Matches", "Wins", "Faults", "Points", ...sources.map((source) => `Points from ${source}`)],
  ];
  const rows = standings.map((own) => [
    quoted(NOT_TEXT.some((form) => form.test(own.name)) ? `'${own.name}` : own.name),
    ...[own.place, own.bestPlace, own.worstPlace, quoted(placesBehind(own, standings)), own.rating, own.uncertainty],
    ...[own.matches, own.wins, own.faults, own.points, ...sources.map((source) => own.sources[source] ?? 0)],
  ]);
  return BOM + [heading, ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
