import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../../../shared/errors.ts";
import { withBots } from "../../../shared/formats/replay.ts";
import { quoted } from "../../../shared/formats/text.ts";
import type { RecordedMatch } from "../contest.ts";
import type { ContestResult, MatchReport } from "../results.ts";
import { type Candidate, type Choice, chooseWeek, hasIdentity, isDrawnBy } from "./choose-week.ts";
import { explained, unlessMissing, writeWhole } from "./files.ts";
import { hashOf } from "./identity.ts";
import { lockFolder } from "./lock.ts";
import { makeLogsFolder, seedsIn, WeekLogs } from "./logs.ts";
import { writeSite } from "./site/site.ts";
import { claimFolder } from "./site/site-folder.ts";
import {
  type KeptMatch,
  PUBLISHED_LOGS,
  publicFault,
  readWeeks,
  replayFile,
  reportFile,
  type WeekRecord,
  weekFolder,
  writeChecked,
  writeRecord,
} from "./week.ts";

export interface WeekPlan extends Candidate {
  /** The folder that may be published, and the one that may not. */
  out: string;
  logs: string;
  publishesLogs: boolean;
  game: string;
}

/** What `writeWhole` leaves if it is killed. */
const HALF_WRITTEN = /^(match-\d+|week)\.(json|tilefray)\.\d+$/;

/** The week that a contest is being played into. No other contest can use the folder until this is closed. */
export class OpenWeek {
  /** The matches that were played before this run. */
  readonly kept: MatchReport[] = [];
  readonly logs: WeekLogs;
  readonly choice: Choice;
  readonly close: () => void;
  readonly plan: WeekPlan;
  /** The title of another week that had this seed, and so has shown its maps. */
  readonly sameSeedAs: string | undefined;
  private readonly folder: string;
  private readonly record: WeekRecord;

  private constructor(plan: WeekPlan, choice: Choice, sameSeedAs: string | undefined, unlock: () => void) {
    const { out, logs, game, identity, seed } = plan;
    this.sameSeedAs = sameSeedAs;
    this.plan = plan;
    this.choice = choice;
    this.close = unlock;
    this.folder = weekFolder(out, choice.number);
    this.logs = new WeekLogs(logs, choice.number, identity, seed);
    this.record = choice.record ?? { format: 1, title: choice.title, day: today(), game, identity, end: null };
  }

  static open(plan: WeekPlan): Promise<OpenWeek> {
    return explained(plan.out, async () => {
      await mkdir(plan.out, { recursive: true });
      await claimFolder(plan.out);
      await makeLogsFolder(plan.logs, plan.out);
      const unlock = lockFolder(plan.out);
      try {
        const weeks = await readWeeks(plan.out);
        const seeds = await seedsIn(plan.logs, weeks);
        const choice = chooseWeek(weeks, seeds, plan);
        const twin = weeks.find(({ number }) => number !== choice.number && seeds.get(number) === plan.seed);
        const week = new OpenWeek(plan, choice, twin?.record?.title, unlock);
        await week.takeUp();
        return week;
      } catch (error) {
        unlock();
        throw error;
      }
    });
  }

  /** Called before any match is added. */
  begin(): Promise<void> {
    return explained(this.plan.out, () => writeRecord(this.folder, { ...this.record, end: null }));
  }

  /** Resolves to the replay's path. The report is written last, so a match that has one has all its files. */
  keep(report: MatchReport, recorded: RecordedMatch): Promise<string> {
    const replay = withBots(recorded.replay, () => false);
    const path = join(this.folder, replayFile(report.match));
    const { identity, firstViewOf } = this.plan;
    const kept: KeptMatch = {
      hashes: { contest: hashOf(identity), opening: hashOf(firstViewOf(report.match)), replay: hashOf(replay) },
      heroes: recorded.sides.map(({ heroes }) => heroes[0] ?? 0),
      report: { ...report, sides: report.sides.map((side) => ({ ...side, faults: side.faults.map(publicFault) })) },
    };
    return explained(this.plan.out, async () => {
      await this.logs.keep(kept, report, recorded);
      await writeWhole(path, replay);
      await writeChecked(join(this.folder, reportFile(report.match)), kept);
      return path;
    });
  }

  /** Writes the site, and each bot's faults. Resolves to what the teacher should be told. */
  publish({ matches, sure }: ContestResult, isFinished: boolean): Promise<string[]> {
    return explained(this.plan.out, async () => {
      if (isFinished) await writeRecord(this.folder, { ...this.record, end: { matches: matches.length, sure } });
      await this.logs.writeFaults(this.record.title, matches);
      const published = join(this.folder, PUBLISHED_LOGS);
      if (this.plan.publishesLogs) await this.logs.copyBotsTo(published);
      else await rm(published, { recursive: true, force: true });
      return writeSite(this.plan.out);
    });
  }

  private async takeUp(): Promise<void> {
    const { matches, title } = this.choice;
    if (!hasIdentity(this.choice, this.plan.identity) || !isDrawnBy(this.choice, this.plan)) {
      throw new UserError(
        `${quoted(title)} has ${matches.length} matches, and this draw does not begin with them. Give the --matches ` +
          "or --until-sure that it had, or keep it as it is and begin another with --week NAME",
      );
    }
    for (const match of matches) {
      const replay = join(this.folder, replayFile(match.report.match));
      const isWhole = hashOf(await unlessMissing(readFile(replay))) === match.hashes.replay;
      if (isWhole) this.kept.push({ ...(await this.logs.reportOf(match)), replay });
    }
    const names = (await unlessMissing(readdir(this.folder))) ?? [];
    for (const name of names.filter((each) => HALF_WRITTEN.test(each))) await rm(join(this.folder, name));
  }
}

/** By the teacher's own calendar. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
