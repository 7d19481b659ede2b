import { MODES } from "../../../shared/modes/index.ts";
import type { SessionRequest } from "../../../shared/protocol/api.ts";
import type { ModeName } from "../../../shared/rules/world.ts";
import { PRESENTATIONS } from "../presentation.ts";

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
  /** The text of a house-rules file. */
  ruleset: string | null;
}

export function defaultChoices(mode: ModeName, isPublic = true): MatchChoices {
  const { seats, bots, durationTicks, tickRate } = MODES[mode].defaults;
  const minutes = (durationTicks ?? 0) / tickRate / 60;
  return { mode, seats, bots, minutes, public: isPublic, rooms: null, file: null, ruleset: null };
}

export function requestOf(choices: MatchChoices): SessionRequest {
  const { mode, seats, bots, minutes, rooms, file, ruleset } = choices;
  const { defaults, takes } = MODES[mode];
  const fileKind = PRESENTATIONS[mode].file;
  const request: SessionRequest = { mode, public: choices.public };
  if (ruleset !== null) request.ruleset = ruleset;
  if (fileKind && file !== null) request[fileKind.field] = file;
  else if (takes.includes("rooms") && rooms !== null) request.rooms = rooms;
  if (fileKind?.scripted && file !== null) return request;
  if (defaults.durationTicks !== null) request.durationTicks = Math.round(minutes * 60 * defaults.tickRate);
  return { ...request, seats, bots: Math.min(bots, seats) };
}
