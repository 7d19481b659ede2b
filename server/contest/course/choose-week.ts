import { UserError } from "../../../shared/errors.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { changesBetween, hashOf, type Identity } from "./identity.ts";
import { isFinished, type Week } from "./week.ts";

export interface Choice extends Week {
  title: string;
  /** Why it is a new week, if nobody asked for one. */
  reason?: string;
}

/**
 * The same contest goes on in its week. Another begins the next week, but only once the last is finished: before that,
 * a change is more likely a slip.
 */
export function chooseWeek(weeks: readonly Week[], identity: Identity, asked: string | undefined): Choice {
  const begun = weeks.filter(({ matches }) => matches.length > 0);
  const title = asked === undefined ? undefined : titleOf(asked);
  const named = begun.find(({ record }) => record?.title.toLowerCase() === title?.toLowerCase() && record);
  const week = named ?? begun.at(-1);
  const next = { number: nextNumber(weeks, identity), record: null, matches: [], title: title ?? nextTitle(begun) };
  if (!week) return next;
  if (!week.record) {
    const isSame = week.matches.every(({ hashes }) => hashes.contest === hashOf(identity));
    return isSame ? { ...week, title: title ?? nextTitle(begun.slice(0, -1)) } : next;
  }
  if (title !== undefined && !named) return next;
  const changes = changesBetween(week.record.identity, identity);
  if (changes === null) return { ...week, title: week.record.title };
  const kept = quoted(week.record.title);
  if (!named && isFinished(week)) return { ...next, reason: `${kept} stays as it is. Since then, ${changes}.` };
  throw new UserError(
    `${kept} ${isFinished(week) ? "was played" : "was begun"} as another contest: ${changes}. Undo that to go on with it, ` +
      `or keep it as it is and begin another with --week ${quoted(nextTitle(begun))}`,
  );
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
