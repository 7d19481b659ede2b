import type { Replay } from "../../../../shared/formats/replay.ts";
import type { MatchSummary } from "../../../../shared/protocol/api.ts";
import { objectiveLooksOf } from "../../modes/arena/looks.ts";
import { type Highlight, HighlightFinder } from "./highlights.ts";
import { type Line, type Tally, Totals } from "./totals.ts";

/** What there is to tell of a finished match. It is plain data, so that a worker can hand it over. */
export interface Report {
  match: MatchSummary;
  /** The ticks at which the lines have their scores. */
  ticks: number[];
  /** One for each team, or else for each hero, the best first. */
  lines: Line[];
  /** In the order of the standings. */
  tallies: Tally[];
  highlights: Highlight[];
  hasSkills: boolean;
  /** The heading of the objective's column, if it has one. */
  objectiveHeading: string | null;
}

/** More points than this could not be told apart on a chart. */
const MAX_SAMPLES = 150;

/** Only the replay is read, so the report is the same for one who came late, or was never there. */
export function reportOf(replay: Pick<Replay, "match" | "ticks" | "moments">): Report {
  const { match } = replay;
  const ticks = spread(replay.ticks, MAX_SAMPLES);
  const totals = new Totals(ticks);
  const finder = new HighlightFinder(match);
  let hasSkills = false;
  let objectiveHeading: string | null = null;
  for (const moment of replay.moments()) {
    totals.add(moment);
    finder.watch(moment);
    hasSkills ||= moment.view.match.rules.skills !== null;
    const { reportColumn } = objectiveLooksOf(moment.view.match);
    if (reportColumn?.isShown(moment.view)) objectiveHeading = reportColumn.heading;
  }
  const lines = totals.linesOf(match.standings);
  const tallies = totals.talliesOf(match.standings);
  return { match, ticks, lines, tallies, highlights: finder.highlights(), hasSkills, objectiveHeading };
}

/** At most `count` of the ticks, evenly spaced, with the first and the last. */
function spread(ticks: readonly number[], count: number): number[] {
  if (ticks.length <= count) return [...ticks];
  return Array.from(
    { length: count },
    (_, index) => ticks[Math.round((index * (ticks.length - 1)) / (count - 1))] ?? 0,
  );
}
