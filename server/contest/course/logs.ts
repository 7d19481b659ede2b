// What a week's bots have printed, which is kept outside the folder that is published:
//
//   week-3/bots/Ana Pop/   to hand to that student: logs, faults, and replays with that bot's notes alone
//   week-3/matches/        for the teacher: whole reports with the seed, and replays with everybody's notes

import { cp, mkdir, readdir, realpath, rm } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import { UserError } from "../../../shared/errors.ts";
import { withBots } from "../../../shared/formats/replay.ts";
import { printable } from "../../../shared/formats/text.ts";
import type { RecordedMatch } from "../contest.ts";
import type { MatchReport } from "../results.ts";
import { unlessMissing, writeWhole } from "./files.ts";
import { hashOf, type Identity } from "./identity.ts";
import { type KeptMatch, readChecked, replayFile, reportFile, type Week, writeChecked } from "./week.ts";

export const FAULTS_FILE = "faults.txt";
const MATCHES = "matches";

/** At four bytes each, these and a number fit in a file's name. */
const MAX_FOLDER_CHARACTERS = 60;

/** Only its owner can enter it, in case it has come to lie where a web server looks. */
export async function makeLogsFolder(logs: string, out: string): Promise<void> {
  const made = await mkdir(logs, { recursive: true, mode: 0o700 });
  const path = relative(await realpath(out), await realpath(logs));
  if (path.split(sep)[0] === ".." || isAbsolute(path)) return;
  if (made) await rm(made, { recursive: true });
  throw new UserError(`the logs would be published, since ${logs} is inside ${out}. Give --logs a folder outside it`);
}

/** Each bot's folder, by its name. It is the name itself wherever every system allows that. */
export function foldersOf(names: readonly string[]): Map<string, string> {
  const taken = new Set<string>();
  const fold = (name: string): string => name.toUpperCase().toLowerCase();
  const entries = names.map((name) => {
    const start = [...name.replace(/[\p{Cc}/\\:*?"<>|]/gu, "_")].slice(0, MAX_FOLDER_CHARACTERS).join("");
    const safe = start.replace(/^[. ]|[. ]$/g, "_").replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1_");
    let folder = safe;
    for (let copy = 2; taken.has(fold(folder)); copy++) folder = `${safe} (${copy})`;
    taken.add(fold(folder));
    return [name, folder] as const;
  });
  return new Map(entries);
}

/** The whole report of a match, with the hash of what was published of it. */
interface WholeReport {
  published: string;
  /** The contest's. */
  seed: number;
  report: MatchReport;
}

const prefixOf = (week: number): string => `week-${week}-`;

/** Null if it is gone, or is of another contest. */
async function wholeReportIn(matchesFolder: string, kept: KeptMatch): Promise<WholeReport | null> {
  const whole = await readChecked<WholeReport>(join(matchesFolder, reportFile(kept.report.match)));
  return whole?.published === hashOf(kept) ? whole : null;
}

/** The seeds of those weeks whose logs are still there, by the weeks' numbers. */
export async function seedsIn(logs: string, weeks: readonly Week[]): Promise<Map<number, number>> {
  // A teacher may have zipped a week's folder, beside it.
  const entries = (await unlessMissing(readdir(logs, { withFileTypes: true }))) ?? [];
  const folders = entries.filter((entry) => entry.isDirectory());
  const seeds = new Map<number, number>();
  for (const { number, matches } of weeks) {
    for (const { name } of folders.filter((folder) => folder.name.startsWith(prefixOf(number)))) {
      for (const kept of matches) {
        if (seeds.has(number)) break;
        const whole = await wholeReportIn(join(logs, name, MATCHES), kept);
        if (whole) seeds.set(number, whole.seed);
      }
    }
  }
  return seeds;
}

export class WeekLogs {
  readonly botsFolder: string;
  private readonly matchesFolder: string;
  private readonly folders: Map<string, string>;
  private readonly seed: number;

  constructor(logs: string, week: number, identity: Identity, seed: number) {
    // A week's number is used again once its folder has been deleted, and two courses may be given one --logs.
    const folder = join(logs, prefixOf(week) + hashOf([identity, seed]).slice(0, 6));
    this.botsFolder = join(folder, "bots");
    this.matchesFolder = join(folder, MATCHES);
    this.folders = foldersOf(identity.bots.map(({ name }) => name));
    this.seed = seed;
  }

  async keep(kept: KeptMatch, report: MatchReport, { replay, sides, logs }: RecordedMatch): Promise<void> {
    const { match } = report;
    for (const { name, heroes } of sides) {
      const own = logs.filter(({ hero }) => heroes.includes(hero));
      if (own.length === 0) continue;
      for (const { hero, bytes } of own) {
        await this.hand(name, own.length > 1 ? `match-${match}-hero-${hero}.log` : `match-${match}.log`, bytes);
      }
      const ownReplay = withBots(replay, (hero) => heroes.includes(hero));
      await this.hand(name, replayFile(match), ownReplay);
    }
    await writeWhole(join(this.matchesFolder, replayFile(match)), replay, { fsync: false });
    await writeChecked(join(this.matchesFolder, reportFile(match)), {
      published: hashOf(kept),
      seed: this.seed,
      report,
    } satisfies WholeReport);
  }

  /** If the logs have been removed, the published report does, whose faults only lack their details. */
  async reportOf(kept: KeptMatch): Promise<MatchReport> {
    return ((await wholeReportIn(this.matchesFolder, kept)) ?? kept).report;
  }

  async writeFaults(title: string, matches: readonly MatchReport[]): Promise<void> {
    for (const name of this.folders.keys()) {
      const faults = matches.flatMap(({ match, sides }) =>
        (sides.find((side) => side.name === name)?.faults ?? []).flatMap(({ turn, cause, stderr }) => [
          `In match ${match}, turn ${turn}, it ${cause}.`,
          ...stderr.map((line) => `  | ${line.replaceAll("\t", "    ")}`),
        ]),
      );
      const lines = [`${name}, ${title}`, "", ...(faults.length > 0 ? faults : ["It had no faults."])];
      await this.hand(name, FAULTS_FILE, `${lines.map(printable).join("\n")}\n`);
    }
  }

  async copyBotsTo(folder: string): Promise<void> {
    await unlessMissing(cp(this.botsFolder, folder, { recursive: true }));
  }

  private hand(name: string, file: string, content: string | Uint8Array): Promise<void> {
    return writeWhole(join(this.botsFolder, this.folders.get(name) ?? "", file), content, { fsync: false });
  }
}
