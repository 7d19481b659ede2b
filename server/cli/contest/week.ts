import { viewOf } from "../../../shared/match/view.ts";
import { type Contest, openingOf } from "../../contest/contest.ts";
import { type Identity, identityOf } from "../../contest/course/identity.ts";
import { seedToGoOn, seedToRerun } from "../../contest/course/kept-seed.ts";
import { OpenWeek } from "../../contest/course/open-week.ts";
import { flagOf } from "../../limits.ts";
import { packageVersion } from "../../package.ts";
import { logsFolderOf } from "./logs-folder.ts";
import type { Flags, Plan } from "./plan.ts";
import { drawSeed, type Seed } from "./seed.ts";

/** The settings whose flags have other names. */
const WORDS: Readonly<Record<string, string>> = {
  durationTicks: "--ticks",
  ruleset: "--rules",
  isClassHeld: "--allow-set-class",
  sandbox: "--no-sandbox",
  moment: "--from",
};

/** For a contest that was given no seed: that of its week, or a new one for a new week. */
export async function seedOfWeek({ contest }: Plan, flags: Flags, out: string): Promise<Seed> {
  const search = { out, logs: logsFolderOf(out, flags.logs), title: flags.week, identity: identify(contest, flags) };
  if (flags.rerun !== undefined) {
    const { seed, ...week } = await seedToRerun(search);
    return { value: seed, source: "kept", week };
  }
  const kept = await seedToGoOn(search);
  return kept === null ? drawSeed() : { value: kept, source: "kept" };
}

/** Finds the week of `--out` that this contest belongs to, or begins one. */
export function openWeek(contest: Contest, seed: Seed, flags: Flags, out: string): Promise<OpenWeek> {
  const { fixtures, ...undrawn } = contest;
  return OpenWeek.open({
    out,
    logs: logsFolderOf(out, flags.logs),
    publishesLogs: flags.publishLogs ?? false,
    title: flags.week,
    game: contest.game.objective ?? contest.game.mode,
    identity: identify(undrawn, flags),
    seed: seed.value,
    isSeedDrawn: seed.source === "drawn",
    firstViewOf: (match) => {
      const fixture = fixtures[match - 1];
      return fixture ? viewOf(openingOf(contest, fixture)) : null;
    },
  });
}

function identify(contest: Plan["contest"], flags: Flags): Identity {
  // Whatever else a contest may come to hold is a setting too.
  const { field, game, limits, jobs, replays, ...rest } = contest;
  // The game's teams and seats also follow from other things, and a teacher should hear only of flags that were given.
  const { teams, seats, sandbox, memoryMb } = flags;
  const settings = Object.entries({ ...game, teams, seats, ...limits, ...rest, sandbox, memoryMb });
  return identityOf(field, {
    ...Object.fromEntries(settings.map(([name, value]) => [WORDS[name] ?? flagOf(name), value])),
    "Tilefray's version": packageVersion(),
  });
}
