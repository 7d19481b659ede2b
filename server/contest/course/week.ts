// One contest of a course, as `--out` keeps it: `weeks/3/week.json`, and a report and a replay for each match. All of it
// may be published. The site is made from these files alone.

import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Fault } from "../player.ts";
import type { MatchReport } from "../results.ts";
import { readJson, unlessMissing, writeJson } from "./files.ts";
import { hashOf } from "./identity.ts";

export const WEEKS = "weeks";
/** In a week's folder, only after `--publish-logs`. */
export const PUBLISHED_LOGS = "logs";

const RECORD_FILE = "week.json";
const RECORD = z.object({
  format: z.literal(1),
  title: z.string(),
  /** The day on which it began, as 2026-10-31. */
  day: z.string(),
  /** The objective, or the mode if it has none. */
  game: z.string(),
  identity: z.object({
    bots: z.array(z.object({ name: z.string(), fingerprint: z.string() })),
    settings: z.record(z.string(), z.string()),
  }),
  /** Null until it has been played to its end. */
  end: z.object({ matches: z.number(), sure: z.boolean().optional() }).nullable(),
});

export type WeekRecord = z.infer<typeof RECORD>;

export interface KeptMatch {
  /** The hashes of its contest's identity, of its first view and of its replay. */
  hashes: { contest: string; opening: string; replay: string };
  /** The first hero of each side. */
  heroes: number[];
  report: MatchReport;
}

export interface Week {
  number: number;
  /** Null if it cannot be read. */
  record: WeekRecord | null;
  /** In their order, without any whose report is damaged. */
  matches: KeptMatch[];
}

export const weekFolder = (out: string, week: number): string => join(out, WEEKS, String(week));
export const replayFile = (match: number): string => `match-${match}.tilefray`;
export const reportFile = (match: number): string => `match-${match}.json`;

export function isFinished({ record, matches }: Week): boolean {
  return matches.length === record?.end?.matches;
}

/** The earliest first. */
export async function readWeeks(out: string): Promise<Week[]> {
  const entries = (await unlessMissing(readdir(join(out, WEEKS), { withFileTypes: true }))) ?? [];
  const numbers = entries.filter((entry) => entry.isDirectory() && /^[1-9]\d{0,5}$/.test(entry.name));
  const weeks: Week[] = [];
  for (const number of numbers.map(({ name }) => Number(name)).sort((a, b) => a - b)) {
    const folder = weekFolder(out, number);
    const record = RECORD.safeParse(await readJson(join(folder, RECORD_FILE))).data ?? null;
    weeks.push({ number, record, matches: await readMatches(folder) });
  }
  return weeks;
}

async function readMatches(folder: string): Promise<KeptMatch[]> {
  const matches: KeptMatch[] = [];
  for (const name of (await readdir(folder)).filter((each) => /^match-\d+\.json$/.test(each))) {
    const match = await readChecked<KeptMatch>(join(folder, name));
    if (match && name === reportFile(match.report.match)) matches.push(match);
  }
  return matches.sort((a, b) => a.report.match - b.report.match);
}

export function writeRecord(folder: string, record: WeekRecord): Promise<void> {
  return writeJson(join(folder, RECORD_FILE), record);
}

export function writeChecked(path: string, value: unknown): Promise<void> {
  return writeJson(path, { checksum: hashOf(value), value });
}

/** Null unless the file is as `writeChecked` left it. */
export async function readChecked<T>(path: string): Promise<T | null> {
  const stored = (await readJson(path)) as { checksum?: string; value?: T } | null;
  return stored?.value && stored.checksum === hashOf(stored.value) ? stored.value : null;
}

/** A cause may quote a bot, a compiler or a path. So none of its own words are published, only one of these. */
const PUBLIC_CAUSES: readonly [start: RegExp, cause: string][] = [
  [/^could not be built/, "could not be built"],
  [/^(could not be|was not found|needs)/, "could not be started"],
  [/^used more/, "used too much memory"],
  [/^(took more|did not|does not read)/, "ran out of time"],
  [/^printed/, "printed something that is no answer"],
  [/^(gave|put|asked)/, "gave a bad order"],
];

export function publicFault({ hero, turn, cause }: Fault): Fault {
  const [, known = "ended before the match did"] = PUBLIC_CAUSES.find(([start]) => start.test(cause)) ?? [];
  return { hero, turn, cause: known, stderr: [] };
}
