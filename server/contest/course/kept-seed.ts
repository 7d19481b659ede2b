// Finds a week's seed in its logs, for a contest that was given none. It only reads, so it takes no lock.

import { UserError } from "../../../shared/errors.ts";
import { quoted } from "../../../shared/formats/text.ts";
import { hasBegun, hasIdentity, weekAskedFor, weekToGoOn } from "./choose-week.ts";
import { explained } from "./files.ts";
import { changesBetween, type Identity } from "./identity.ts";
import { seedsIn } from "./logs.ts";
import { readWeeks, type Week } from "./week.ts";

interface Search {
  out: string;
  logs: string;
  /** The week that was asked for. */
  title?: string;
  identity: Identity;
}

/** Null if the contest goes on with no week. */
export function seedToGoOn({ out, logs, title, identity }: Search): Promise<number | null> {
  return explained(out, async () => {
    const week = weekToGoOn(await readWeeks(out), title);
    if (!week || !hasIdentity(week, identity)) return null;
    return seedOf(week, logs, ", or begin another week with --week NAME");
  });
}

/** Of the week that was asked for, or else the last that was this very contest, or else the last: a bot may have been mended. */
export function seedToRerun({
  out,
  logs,
  title,
  identity,
}: Search): Promise<{ seed: number; title: string; changes: string | null }> {
  return explained(out, async () => {
    const weeks = (await readWeeks(out)).filter(hasBegun);
    const week =
      title === undefined
        ? (weeks.findLast((each) => hasIdentity(each, identity)) ?? weeks.at(-1))
        : weekAskedFor(weeks, title);
    if (!week)
      throw new UserError(
        `${out} has no week ${title === undefined ? "" : `${quoted(title)} `}to play a match of again`,
      );
    const changes = week.record && changesBetween(week.record.identity, identity);
    return { seed: await seedOf(week, logs), title: nameOf(week), changes };
  });
}

async function seedOf(week: Week, logs: string, otherCure = ""): Promise<number> {
  const seed = (await seedsIn(logs, [week])).get(week.number);
  if (seed !== undefined) return seed;
  throw new UserError(
    `the seed of ${quoted(nameOf(week))} is not in ${logs}. Give the --logs that it had or the --seed that it printed${otherCure}`,
  );
}

function nameOf({ record, number }: Week): string {
  return record?.title ?? `Week ${number}`;
}
