import { randomInt } from "node:crypto";
import type { MatchSummary } from "../../../shared/protocol/api.ts";
import { DAILY_GAME, type DailyRun } from "../../../shared/protocol/daily.ts";
import { secretSeed } from "../../../shared/rules/random.ts";
import { playersOf, type SessionOptions, type SessionState } from "../state.ts";

// A session that plays the day's dungeon. Such a session has that day in `options.daily`, and any other has null.

export const DAY_MS = 24 * 3_600_000;
/** A run that began before midnight may still enter its day's table. */
const OVERTIME_MS = 3_600_000;
/** People may come and go through a run, but a row of the table must stay small. */
const MAX_NAMES = 8;

/** A run as it is stored. A player who gave no key has a null hash. */
export type DailyEntry = Omit<DailyRun, "names"> & { day: string; players: { keyHash: string | null; name: string }[] };

export function dayOf(date: number): string {
  return new Date(date).toISOString().slice(0, 10);
}

export function endOf(day: string): number {
  return Date.parse(day) + DAY_MS;
}

export function newSeed(): number {
  return secretSeed(randomInt);
}

/**
 * The options after a `configure`. A change to the game itself ends the day's dungeon, and its seed goes with it:
 * under house rules, that would be a way to explore the dungeon in safety.
 */
export function keepDaily(before: SessionOptions, after: SessionOptions, hasOwnSeed: boolean): SessionOptions {
  if (before.daily === null || hasOwnSeed) return after;
  const { setup, tickRate, botLevel } = after;
  const isSameGame =
    Object.entries(DAILY_GAME).every(([field, value]) => setup[field as keyof typeof DAILY_GAME] === value) &&
    [setup.ruleset, setup.dungeon, setup.durationTicks].every((choice) => choice === undefined) &&
    setup.seed === before.setup.seed &&
    tickRate === before.tickRate &&
    botLevel === before.botLevel;
  return isSameGame ? { ...after, daily: before.daily } : { ...after, setup: { ...setup, seed: newSeed() } };
}

/** What a match that has just ended adds to its day's table. A private one adds nothing, and nor does one of bots. */
export function dailyEntryOf(
  state: SessionState,
  match: Omit<MatchSummary, "complete">,
  roomsFound: number,
): DailyEntry | undefined {
  const { options, guard, participants, party } = state;
  const { id: matchId, standings, ticks, tickRate, finishedAt } = match;
  if (options.daily === null || !options.public || guard || party.people === 0) return undefined;
  if (finishedAt > endOf(options.daily) + OVERTIME_MS) return undefined;
  const players = [...participants, ...playersOf(state).filter(({ keyHash }) => keyHash === null)]
    .slice(0, MAX_NAMES)
    .map(({ keyHash, name }) => ({ keyHash, name }));
  const won = standings.some(({ escaped }) => escaped);
  return { day: options.daily, matchId, players, ...party, won, roomsFound, ticks, tickRate, finishedAt };
}
