import type { Replay } from "../../../../shared/formats/replay.ts";
import type { MatchSummary } from "../../../../shared/protocol/api.ts";
import { classOf, type Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { MatchView } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { t } from "../../lib/i18n.ts";
import { objectiveLooksOf } from "../../modes/arena/looks.ts";
import type { ObjectiveLooks, ReportColumn } from "../../modes/looks.ts";
import { type Highlight, HighlightFinder } from "./highlights.ts";
import { type Line, type Tally, Totals } from "./totals.ts";
import { TurningPointFinder } from "./turning-points.ts";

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
  /** One for each hero of the standings. A dungeon has none. */
  turningPoints: Highlight[];
  hasSkills: boolean;
  /** What each tally's `counts` are. */
  columns: Omit<ReportColumn, "gains">[];
  /** How many wins take the match. That is 0 where only points count. */
  wins: { needed: number };
}

/** More points than this could not be told apart on a chart. */
const MAX_SAMPLES = 150;

/** Only the replay is read, so the report is the same for one who came late, or was never there. */
export async function reportOf(replay: Pick<Replay, "match" | "ticks" | "moments">): Promise<Report> {
  const { match } = replay;
  const ticks = spread(replay.ticks, MAX_SAMPLES);
  const [first] = replay.moments();
  const played = first?.view.match;
  const looks = played ? await looksOf(played) : {};
  const columns = [...(played ? skillColumnsOf(played.rules) : []), ...(looks.reportColumns ?? [])];
  const totals = new Totals(ticks, columns);
  const finder = new HighlightFinder(match, looks);
  const turns = new TurningPointFinder(match.tickRate);
  for (const moment of replay.moments()) {
    totals.add(moment);
    turns.watch(moment);
    finder.watch(moment);
  }
  return {
    match,
    ticks,
    lines: totals.linesOf(match.standings),
    tallies: totals.talliesOf(match.standings),
    highlights: finder.highlights(),
    turningPoints: match.standings.flatMap(({ id }) => turns.turningPointOf(id) ?? []),
    hasSkills: Boolean(played?.rules.skills),
    columns: columns.map(({ heading, isTime }) => ({ heading, isTime })),
    wins: { needed: played?.winsNeeded ?? 0 },
  };
}

/** The one highlight that is most worth seeing, if the match had any. */
export async function bestMomentOf(replay: Pick<Replay, "match" | "moments">): Promise<Highlight | undefined> {
  const [first] = replay.moments();
  const finder = new HighlightFinder(replay.match, first ? await looksOf(first.view.match) : {});
  for (const moment of replay.moments()) finder.watch(moment);
  return finder.bestFirst()[0];
}

async function looksOf(match: MatchView): Promise<ObjectiveLooks> {
  const looks = objectiveLooksOf(match);
  return looks.isInPlay?.(match.rules.settings) === false ? {} : { ...(await looks.fetchRest?.()), ...looks };
}

/** A second skill shapes the ground and seldom hits, so its casts are counted. */
function skillColumnsOf(rules: Ruleset): ReportColumn[] {
  if (!rules.skills || !Object.values(rules.classes).some(({ secondSkill }) => secondSkill)) return [];
  const gains: ReportColumn["gains"] = ({ view, events }) =>
    events.flatMap((event) => {
      if (event.type !== "skillLand") return [];
      const heroClass = findById(view.units, event.unit)?.class;
      return heroClass && classOf(rules, heroClass).secondSkill === event.skill ? [[event.unit, 1]] : [];
    });
  return [
    { heading: t({ message: "Second skills", comment: "A column: how often a hero cast its second skill" }), gains },
  ];
}

/** At most `count` of the ticks, evenly spaced, with the first and the last. */
function spread(ticks: readonly number[], count: number): number[] {
  if (ticks.length <= count) return [...ticks];
  return Array.from(
    { length: count },
    (_, index) => ticks[Math.round((index * (ticks.length - 1)) / (count - 1))] ?? 0,
  );
}
