import { MODES } from "../../../shared/modes/index.ts";
import type { SessionRequest } from "../../../shared/protocol/api.ts";
import type { ModeName } from "../../../shared/rules/world.ts";

/** What the Create form holds. */
export interface MatchChoices {
  mode: ModeName;
  seats: number;
  bots: number;
  minutes: number;
  public: boolean;
  /** The size of a generated dungeon, or null for the built-in one. */
  rooms: number | null;
  /** The text of a scenario or a dungeon. */
  file: string | null;
}

export function defaultChoices(mode: ModeName, isPublic = true): MatchChoices {
  const { seats, bots, durationTicks, tickRate } = MODES[mode].defaults;
  const minutes = (durationTicks ?? 0) / tickRate / 60;
  return { mode, seats, bots, minutes, public: isPublic, rooms: null, file: null };
}

export function requestOf({ mode, seats, bots, minutes, public: isPublic, rooms, file }: MatchChoices): SessionRequest {
  // A scenario brings its own heroes and its own length.
  if (mode === "classic" && file !== null) return { mode, public: isPublic, scenario: file };
  const request = { mode, public: isPublic, seats, bots: Math.min(bots, seats) };
  if (mode !== "dungeon")
    return { ...request, durationTicks: Math.round(minutes * 60 * MODES[mode].defaults.tickRate) };
  if (file !== null) return { ...request, dungeon: file };
  return rooms === null ? request : { ...request, rooms };
}
