import { type Contest, runContest } from "../../contest/contest.ts";
import type { OpenWeek } from "../../contest/course/open-week.ts";
import { usualMatches } from "../../contest/draw.ts";
import { isSure, looksUpTo } from "../../contest/looks.ts";
import { type ContestResult, type MatchReport, resultOf } from "../../contest/results.ts";
import { interruption } from "../process.ts";
import { contestOf, type Flags, planOf } from "./plan.ts";
import {
  describeContest,
  describeDrawnSeed,
  describeMatch,
  describeResult,
  describeSite,
  describeWeek,
  textOf,
} from "./report.ts";
import { drawSeed, seedFrom } from "./seed.ts";

/** How far a contest has come. */
interface Progress {
  result: ContestResult;
  /** The number of matches that it was playing up to. */
  goal: number;
}

// Loaded only when it is needed, so that the other commands start quickly.
const course = () => import("./week.ts");

export async function run(given: Flags): Promise<void> {
  const known = seedFrom(given);
  const plan = await planOf(given);
  const seed =
    known ?? (given.out === undefined ? drawSeed() : await (await course()).seedOfWeek(plan, given, given.out));
  const contest = contestOf(plan, seed.value, given.rerun);
  // A rerun takes the whole contest's flags. It is no week of the site, and has no ranks to be sure of.
  const flags = given.rerun === undefined ? given : { ...given, out: undefined, untilSure: undefined };
  const week = flags.out === undefined ? null : await (await course()).openWeek(contest, seed, flags, flags.out);
  try {
    if (!flags.json) process.stderr.write(describeContest(contest, seed, flags));
    const { result, goal } = await play(contest, flags, week);
    const { length } = result.matches;
    const isFinished = length === goal;
    const cure = week ? " The same command goes on from there." : "";
    if (!isFinished) process.stderr.write(`\nStopped after ${length} of ${goal} matches.${cure}\n`);
    if (length === 0) return;
    const notes = (await week?.publish(result, isFinished)) ?? [];
    if (notes.length > 0) process.stderr.write(textOf(notes));
    if (!flags.json) process.stdout.write(describeResult(result) + (week ? describeSite(week) : ""));
    // A program could mistake a part of the data for the whole. A person has just been told.
    else if (isFinished) process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
    // Also with --json, since nobody could repeat the contest without it. It is not in the table, which may be handed out.
    if (seed.source === "drawn") process.stderr.write(describeDrawnSeed(seed, week));
  } finally {
    week?.close();
  }
}

async function play(contest: Contest, flags: Flags, week: OpenWeek | null): Promise<Progress> {
  const { field, fixtures } = contest;
  const { untilSure } = flags;
  const signal = interruption();
  const tell = (text: string): void => void (flags.json || process.stderr.write(text));
  const played = new Map(week?.kept.map((report) => [report.match, report]));
  const usual = untilSure ? usualMatches(field.length, fixtures[0]?.sides.length ?? 1) : fixtures.length;
  // A look that the kept matches have gone beyond was taken in an earlier run.
  const furthest = week?.choice.matches.at(-1)?.report.match ?? 0;
  const looks = looksUpTo(usual, fixtures.length).filter((goal) => goal >= furthest);
  // That a new week has begun is news to a program too.
  if (week && (!flags.json || week.choice.reason)) process.stderr.write(describeWeek(week));
  for (let look = 0; ; look++) {
    const goal = looks[look] ?? fixtures.length;
    const waiting = fixtures.slice(0, goal).filter(({ number }) => !played.has(number));
    const onMatch = (report: MatchReport): void => {
      played.set(report.match, report);
      tell(describeMatch(report, played.size, goal));
    };
    if (waiting.length > 0) await week?.begin();
    await runContest(contest, { fixtures: waiting, keep: week?.keep.bind(week), onMatch, signal });
    const result = resultOf(field, [...played.values()]);
    if (!untilSure || played.size < goal) return { result, goal };
    const sure = isSure(result.standings, untilSure);
    if (sure || goal === fixtures.length) return { result: { ...result, sure }, goal };
    tell(`The ranks are not sure after ${goal} matches, so it plays on to ${looks[look + 1]}.\n`);
  }
}
