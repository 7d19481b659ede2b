// Which seed a contest has. A seed gives away its maps and its dice, so students must not be able to guess a course's.

import { randomInt } from "node:crypto";
import { UserError } from "../../../shared/errors.ts";
import { secretSeed } from "../../../shared/rules/random.ts";
import { type EntryFlags, hasFolders } from "./entries.ts";

export interface SeedFlags extends EntryFlags {
  seed?: number;
  rerun?: number;
}

export interface Seed {
  value: number;
  /** It was given or is the default, was drawn just now, or was kept with a week of the course. */
  source: "flags" | "drawn" | "kept";
  /** The week that a rerun took it from, and how this contest differs from that week's. */
  week?: { title: string; changes: string | null };
}

/** Somebody who works on a bot wants the same matches after each change to it. */
export const DEFAULT_SEED = 1;

/** Null for a course that was given none. A mere list of commands is no course, until it has a site. */
export function seedFrom(flags: SeedFlags): Seed | null {
  const { seed, bots, out, rerun } = flags;
  const isCourse = hasFolders(flags) || (bots !== undefined && out !== undefined);
  if (seed !== undefined || !isCourse) return { value: seed ?? DEFAULT_SEED, source: "flags" };
  if (rerun !== undefined && out === undefined) {
    throw new UserError("--rerun needs the contest's seed. Give the --seed that it printed, or the --out that it had");
  }
  return null;
}

/** Each comes from the system by itself, so one week's tells nothing of the next. */
export function drawSeed(): Seed {
  return { value: secretSeed(randomInt), source: "drawn" };
}
