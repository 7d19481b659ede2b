import { join } from "node:path";
import { createWorld } from "../../shared/match/create.ts";
import { MODES } from "../../shared/modes/index.ts";
import type { Setup } from "../../shared/modes/mode.ts";
import { winnersOf } from "../../shared/modes/standings.ts";
import type { Entrant } from "../../shared/rules/units.ts";
import type { View } from "../../shared/rules/view.ts";
import type { World } from "../../shared/rules/world.ts";
import type { Fixture } from "./draw.ts";
import type { Contestant } from "./field.ts";
import type { Job, Outcome } from "./match.ts";
import { sidesIn, worldAt } from "./moment.ts";
import type { TimeLimits } from "./player.ts";
import type { ReplayFolder } from "./replay-folder.ts";
import { type MatchReport, type SideReport, sumOfSources } from "./results.ts";
import { MatchWorker } from "./workers.ts";

export interface Contest {
  field: Contestant[];
  fixtures: Fixture[];
  /** What every match has in common. */
  game: Omit<Setup, "seed" | "heroes">;
  /** Every match goes on from this view, if there is one. The game's length then counts from its tick. */
  moment?: View;
  limits: TimeLimits;
  /** Whether `setClass` does nothing, so that each bot plays the classes that it was dealt. */
  isClassHeld: boolean;
  /** How many matches are played at once. */
  jobs: number;
  /** The folder for replays and logs. */
  replays: ReplayFolder | null;
}

/** A match's replay, with every bot's notes, and each program's standard error. */
export interface RecordedMatch extends NonNullable<Outcome["recording"]> {
  /** In the order of the report's sides. */
  sides: { name: string; heroes: number[] }[];
}

/** Stores a match in place of `Contest.replays`, and resolves to its replay's path. */
export type Keep = (report: MatchReport, recorded: RecordedMatch) => Promise<string>;

export interface Stretch {
  /** Those of the contest's fixtures that are to be played now. */
  fixtures: readonly Fixture[];
  keep?: Keep;
  onMatch(report: MatchReport): void;
  signal: AbortSignal;
}

interface Side {
  contestant: Contestant;
  heroes: Entrant[];
}

/** Plays every fixture, or as many as it can before the signal. However it ends, no bot is running by then. */
export async function runContest(contest: Contest, { fixtures, keep, onMatch, signal }: Stretch): Promise<void> {
  const waiting = signal.aborted ? [] : fixtures.toReversed();
  const workers = Array.from({ length: Math.min(contest.jobs, waiting.length) }, () => new MatchWorker());
  const stopAll = (): Promise<unknown> => Promise.all(workers.map((worker) => worker.stop()));
  const work = async (worker: MatchWorker): Promise<void> => {
    for (let fixture = waiting.pop(); fixture; fixture = waiting.pop()) {
      onMatch(await play(contest, fixture, worker, keep));
    }
  };
  const working = workers.map(work);
  signal.addEventListener("abort", stopAll);
  try {
    await Promise.all(working);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    signal.removeEventListener("abort", stopAll);
    await stopAll();
    // A match that has ended may still be on its way to the disk.
    await Promise.allSettled(working);
  }
}

async function play(contest: Contest, fixture: Fixture, worker: MatchWorker, keep?: Keep): Promise<MatchReport> {
  const { game, limits, isClassHeld, replays, fixtures } = contest;
  const sides = sidesOf(contest, fixture);
  const heroes = heroesIn(sides);
  const job: Job = {
    id: `match-${String(fixture.number).padStart(String(fixtures.length).length, "0")}`,
    world: openingOf(contest, fixture),
    programs: sides.flatMap(({ contestant: { launch, level }, heroes }) =>
      level ? [] : heroes.map(({ id }) => ({ hero: id, command: launch })),
    ),
    limits,
    isClassHeld,
    isRecorded: replays !== null || keep !== undefined,
  };
  const outcome = await worker.play(job);
  const report: MatchReport = {
    match: fixture.number,
    ticks: outcome.ticks,
    replay: replays === null ? null : await save(replays, job.id, heroes, outcome),
    sides: sides.map((side) => reportOn(side, game, outcome)),
  };
  if (!keep || !outcome.recording) return report;
  const owners = sides.map((side) => ({ name: side.contestant.name, heroes: side.heroes.map(({ id }) => id) }));
  return { ...report, replay: await keep(report, { ...outcome.recording, sides: owners }) };
}

/** The world in which a match begins. */
export function openingOf(contest: Contest, fixture: Fixture): World {
  const { game, moment } = contest;
  const { seed } = fixture;
  const heroes = heroesIn(sidesOf(contest, fixture));
  return moment ? worldAt(moment, seed, heroes, game.durationTicks) : createWorld({ ...game, seed, heroes });
}

function heroesIn(sides: readonly Side[]): Entrant[] {
  return sides.flatMap((side) => side.heroes).sort((a, b) => a.id - b.id);
}

function sidesOf({ field, game, moment }: Contest, { sides }: Fixture): Side[] {
  const seated = moment && sidesIn(moment);
  return sides.map(({ contestant: index, classes }, seat) => {
    const contestant = field[index] as Contestant;
    const { level } = contestant;
    // Under any other name, the page would show a built-in bot as standing in for a player who is away.
    const name = level ? `Bot ${contestant.shortName}` : contestant.shortName;
    const members =
      seated?.[seat] ?? classes.map((dealt, member) => ({ id: member * sides.length + seat + 1, class: dealt }));
    const heroes = members.map(({ id, class: heroClass }, member) => ({
      id,
      name: members.length > 1 ? `${name} ${member + 1}` : name,
      class: heroClass,
      bot: level !== null,
      botLevel: level ?? undefined,
      team: game.teams ? seat + 1 : undefined,
    }));
    return { contestant, heroes };
  });
}

function reportOn(
  { contestant, heroes }: Side,
  { mode }: Contest["game"],
  { standings, sources, faults }: Outcome,
): SideReport {
  const isOwn = (hero: number): boolean => heroes.some(({ id }) => id === hero);
  const own = standings.filter(({ id }) => isOwn(id));
  return {
    name: contestant.name,
    classes: heroes.map((hero) => hero.class),
    rank: Math.min(...own.map(({ rank }) => rank)),
    won: winnersOf(mode, standings).some(({ id }) => isOwn(id)),
    ...(own[0]?.wins !== undefined && { wins: own[0].wins }),
    points: own.reduce((sum, hero) => sum + MODES[mode].score(hero), 0),
    sources: sumOfSources(sources.filter(({ hero }) => isOwn(hero)).map(({ points }) => points)),
    faults: faults.filter(({ hero }) => isOwn(hero)),
  };
}

/** Saves the replay with each program's standard error beside it, and returns the replay's path. */
async function save(
  folder: ReplayFolder,
  id: string,
  heroes: readonly Entrant[],
  { recording }: Outcome,
): Promise<string | null> {
  if (!recording) return null;
  const replay = `${id}.tilefray`;
  const files = new Map<string, Uint8Array>([[replay, recording.replay]]);
  for (const { hero, bytes } of recording.logs) {
    files.set(`${id}-${heroes.find((each) => each.id === hero)?.name.replace(" ", ".")}.log`, bytes);
  }
  return join(await folder.save(files), replay);
}
