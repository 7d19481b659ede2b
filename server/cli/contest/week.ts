import { viewOf } from "../../../shared/match/view.ts";
import { type Contest, openingOf } from "../../contest/contest.ts";
import { identityOf } from "../../contest/course/identity.ts";
import { OpenWeek } from "../../contest/course/open-week.ts";
import { flagOf } from "../../limits.ts";
import { packageVersion } from "../../package.ts";
import { logsFolderOf } from "./logs-folder.ts";
import type { Flags } from "./plan.ts";

/** The settings whose flags have other names. */
const WORDS: Readonly<Record<string, string>> = {
  durationTicks: "--ticks",
  ruleset: "--rules",
  isClassHeld: "--allow-set-class",
  sandbox: "--no-sandbox",
  moment: "--from",
};

/** Finds the week of `--out` that this contest belongs to, or begins one. */
export function openWeek(contest: Contest, flags: Flags, out: string): Promise<OpenWeek> {
  // Whatever else a contest may come to hold is a setting too.
  const { field, fixtures, game, limits, jobs, replays, ...rest } = contest;
  // The game's teams and seats also follow from other things, and a teacher should hear only of flags that were given.
  const { seed, teams, seats, sandbox, memoryMb } = flags;
  const settings = Object.entries({ ...game, teams, seats, ...limits, ...rest, sandbox, memoryMb });
  return OpenWeek.open({
    out,
    logs: logsFolderOf(out, flags.logs),
    publishesLogs: flags.publishLogs ?? false,
    title: flags.week,
    game: game.objective ?? game.mode,
    identity: identityOf(field, {
      ...Object.fromEntries(settings.map(([name, value]) => [WORDS[name] ?? flagOf(name), value])),
      "Tilefray's version": packageVersion(),
    }),
    seed,
    firstViewOf: (match) => {
      const fixture = fixtures[match - 1];
      return fixture ? viewOf(openingOf(contest, fixture)) : null;
    },
  });
}
