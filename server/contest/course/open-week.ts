import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { causeOf, codeOf, UserError } from "../../../shared/errors.ts";
import { withBots } from "../../../shared/formats/replay.ts";
import { quoted } from "../../../shared/formats/text.ts";
import type { RecordedMatch } from "../contest.ts";
import type { Fixture } from "../draw.ts";
import type { ContestResult, MatchReport } from "../results.ts";
import { type Choice, chooseWeek } from "./choose-week.ts";
import { unlessMissing, writeWhole } from "./files.ts";
import { hashOf, type Identity } from "./identity.ts";
import { lockFolder } from "./lock.ts";
import { makeLogsFolder, WeekLogs } from "./logs.ts";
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

export interface WeekPlan {
  /** The folder that may be published, and the one that may not. */
  out: string;
  logs: string;
  publishesLogs: boolean;
  title?: string;
  game: string;
  identity: Identity;
  fixtures: readonly Fixture[];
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
  private readonly folder: string;
  private readonly record: WeekRecord;

  private constructor(plan: WeekPlan, choice: Choice, unlock: () => void) {
    const { out, logs, game, identity } = plan;
    this.plan = plan;
    this.choice = choice;
    this.close = unlock;
    this.folder = weekFolder(out, choice.number);
    // A week's number is used again once its folder has been deleted, and two courses may be given one --logs.
    const names = identity.bots.map(({ name }) => name);
    this.logs = new WeekLogs(join(logs, `week-${choice.number}-${hashOf(identity).slice(0, 6)}`), names);
    this.record = choice.record ?? { format: 1, title: choice.title, day: today(), game, identity, end: null };
  }

  static open(plan: WeekPlan): Promise<OpenWeek> {
    return explained(plan, async () => {
      await mkdir(plan.out, { recursive: true });
      await claimFolder(plan.out);
      await makeLogsFolder(plan.logs, plan.out);
      const unlock = lockFolder(plan.out);
      try {
        const week = new OpenWeek(plan, chooseWeek(await readWeeks(plan.out), plan.identity, plan.title), unlock);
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
    return explained(this.plan, () => writeRecord(this.folder, { ...this.record, end: null }));
  }

  /** Resolves to the replay's path. The report is written last, so a match that has one has all its files. */
  keep(report: MatchReport, recorded: RecordedMatch): Promise<string> {
    const replay = withBots(recorded.replay, () => false);
    const path = join(this.folder, replayFile(report.match));
    const kept: KeptMatch = {
      hashes: { ...this.hashesOf(report.match), replay: hashOf(replay) },
      heroes: recorded.sides.map(({ heroes }) => heroes[0] ?? 0),
      report: { ...report, sides: report.sides.map((side) => ({ ...side, faults: side.faults.map(publicFault) })) },
    };
    return explained(this.plan, async () => {
      await this.logs.keep(kept, report, recorded);
      await writeWhole(path, replay);
      await writeChecked(join(this.folder, reportFile(report.match)), kept);
      return path;
    });
  }

  /** Writes the site, and each bot's faults. Resolves to what the teacher should be told. */
  publish({ matches, sure }: ContestResult, isFinished: boolean): Promise<string[]> {
    return explained(this.plan, async () => {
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
    const isDrawn = ({ hashes: { replay, ...hashes }, report }: KeptMatch): boolean =>
      hashOf(hashes) === hashOf(this.hashesOf(report.match));
    if (!matches.every(isDrawn)) {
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

  private hashesOf(match: number): Omit<KeptMatch["hashes"], "replay"> {
    return { contest: hashOf(this.plan.identity), fixture: hashOf(this.plan.fixtures[match - 1]) };
  }
}

/** By the teacher's own calendar. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

async function explained<T>({ out }: WeekPlan, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (codeOf(error) === "") throw error;
    throw new UserError(`cannot keep the contest in ${(error as { path?: string }).path ?? out}: ${causeOf(error)}`);
  }
}
