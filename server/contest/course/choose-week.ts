import { UserError } from "../../../shared/errors.ts";
import { quoted } from "../../../shared/formats/text.ts";
import type { View } from "../../../shared/rules/view.ts";
import { changesBetween, hashOf, type Identity } from "./identity.ts";
import { isFinished, type Week } from "./week.ts";

/** The contest that wants a week. */
export interface Candidate {
  /** The week that was asked for. */
  title?: string;
  identity: Identity;
  seed: number;
  /** A seed is drawn only for a contest that differs from the week in some other way, so it is no change to speak of. */
  isSeedDrawn?: boolean;
  /**
   * The view with which a match begins, or null if the draw has no such match. It stands for the match's seed, and tells
   * no more of that than the replay does.
   */
  firstViewOf(match: number): View | null;
}

/** By the weeks' numbers. A week whose logs are gone has none. */
export type Seeds = ReadonlyMap<number, number>;

export interface Choice extends Week {
  title: string;
  /** Why it is a new week, if nobody asked for one. */
  reason?: string;
}

/**
 * The same contest goes on in its week. Another begins the next week, but only once the last is finished: before that,
 * a change is more likely a slip.
 */
export function chooseWeek(weeks: readonly Week[], seeds: Seeds, candidate: Candidate): Choice {
  const { identity, title: asked } = candidate;
  const begun = weeks.filter(hasBegun);
  const title = asked === undefined ? undefined : titleOf(asked);
  const week = weekToGoOn(weeks, asked);
  const next = { number: nextNumber(weeks, identity), record: null, matches: [], title: title ?? nextTitle(begun) };
  if (!week) return next;
  const seedChanges = seedChangesIn(week, seeds.get(week.number), candidate);
  if (!week.record) {
    const isSame = hasIdentity(week, identity) && seedChanges.length === 0;
    return isSame ? { ...week, title: title ?? nextTitle(begun.slice(0, -1)) } : next;
  }
  const changes = changesBetween(week.record.identity, identity, seedChanges);
  if (changes === null) return { ...week, title: week.record.title };
  const kept = quoted(week.record.title);
  if (asked === undefined && isFinished(week))
    return { ...next, reason: `${kept} stays as it is. Since then, ${changes}.` };
  throw new UserError(
    `${kept} ${isFinished(week) ? "was played" : "was begun"} as another contest: ${changes}. Undo that to go on with it, ` +
      `or keep it as it is and begin another with --week ${quoted(nextTitle(begun))}`,
  );
}

/** The only week that a contest could go on with. One whose record is damaged may have had any title. */
export function weekToGoOn(weeks: readonly Week[], asked: string | undefined): Week | undefined {
  const begun = weeks.filter(hasBegun);
  const last = begun.at(-1);
  if (asked === undefined) return last;
  return weekAskedFor(begun, asked) ?? (last?.record ? undefined : last);
}

export function weekAskedFor(weeks: readonly Week[], asked: string): Week | undefined {
  return weeks.find(({ record }) => record?.title.toLowerCase() === titleOf(asked).toLowerCase());
}

export function hasBegun({ matches }: Week): boolean {
  return matches.length > 0;
}

export function isDrawnBy({ matches }: Week, { firstViewOf }: Candidate): boolean {
  return matches.every(({ hashes, report }) => hashes.opening === hashOf(firstViewOf(report.match)));
}

export function hasIdentity({ matches }: Week, identity: Identity): boolean {
  return matches.every(({ hashes }) => hashes.contest === hashOf(identity));
}

/** Without the week's own seed, another shows only in the draw. */
function seedChangesIn(week: Week, kept: number | undefined, candidate: Candidate): string[] {
  const { identity, seed, isSeedDrawn } = candidate;
  if (isSeedDrawn) return [];
  if (kept !== undefined) return kept === seed ? [] : ["--seed is not the same"];
  return hasIdentity(week, identity) && !isDrawnBy(week, candidate) ? ["the draw is not the same"] : [];
}

function titleOf(asked: string): string {
  const title = asked.trim().normalize();
  return /^\d+$/.test(title) ? `Week ${Number(title)}` : title;
}

function nextTitle(weeks: readonly Week[]): string {
  const numbers = weeks.map(({ record }) => Number(/^Week (\d+)$/i.exec(record?.title ?? "")?.[1] ?? 0));
  return `Week ${1 + Math.max(weeks.length, ...numbers)}`;
}

/** A week that was stopped before its first match ended has nothing to lose. */
function nextNumber(weeks: readonly Week[], identity: Identity): number {
  const last = weeks.at(-1);
  if (!last) return 1;
  const isAnother = last.record?.end && changesBetween(last.record.identity, identity) !== null;
  return last.matches.length > 0 || isAnother ? last.number + 1 : last.number;
}
