// The real gaps in words, which are the same in the terminal, on the site and in the CSV.

import type { ContestResult, ContestStanding } from "./results.ts";

function range(first: number, last: number): string {
  return first === last ? `#${first}` : `#${first}–${last}`;
}

/** Such as "#1–4". The sign also keeps a spreadsheet from reading a date. */
export function couldBe({ bestPlace, worstPlace }: ContestStanding): string {
  return range(bestPlace, worstPlace);
}

/** The places of those that a bot is surely better than, such as "#5, #7–30". */
export function placesBehind({ aheadOf }: ContestStanding, standings: readonly ContestStanding[]): string {
  const names = new Set(aheadOf);
  const runs: [first: number, last: number][] = [];
  let run: [number, number] | null = null;
  for (const { name, place } of standings) {
    if (!names.has(name)) run = null;
    else if (run) run[1] = place;
    else {
      run = [place, place];
      runs.push(run);
    }
  }
  return runs.map((each) => range(...each)).join(", ") || "nobody";
}

export function verdictOn({ standings, sure }: ContestResult): string[] {
  const pairs = (standings.length * (standings.length - 1)) / 2;
  const real = standings.reduce((sum, { aheadOf }) => sum + aheadOf.length, 0);
  if (real === pairs) return ["Every gap is real, with 95% confidence."];
  const gaps =
    real === 0
      ? "No gap is real: these matches cannot tell the bots apart, and their order may be luck."
      : `Of the ${pairs} gaps between two bots, ${real} ${real === 1 ? "is" : "are"} real, with 95% confidence. The others may be luck.`;
  if (sure === undefined) return [gaps];
  return [
    gaps,
    sure
      ? "The ranks are as sure as was asked for: neighbours with no real gap are close."
      : "It came to its last match before the ranks were as sure as was asked for.",
  ];
}
