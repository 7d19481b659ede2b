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
}

export function defaultChoices(mode: ModeName, isPublic = true): MatchChoices {
  const { seats, bots, durationTicks, tickRate } = MODES[mode].defaults;
  const minutes = (durationTicks ?? 0) / tickRate / 60;
  return { mode, seats, bots, minutes, public: isPublic, rooms: null, file: null };
}

export function requestOf({ mode, seats, bots, minutes, public: isPublic, rooms, file }: MatchChoices): SessionRequest {
  const { defaults, takes } = MODES[mode];
  const fileKind = PRESENTATIONS[mode].file;
  const request: SessionRequest = { mode, public: isPublic };
  if (fileKind && file !== null) request[fileKind.field] = file;
  else if (takes.includes("rooms") && rooms !== null) request.rooms = rooms;
  if (fileKind?.scripted && file !== null) return request;
  if (defaults.durationTicks !== null) request.durationTicks = Math.round(minutes * 60 * defaults.tickRate);
  return { ...request, seats, bots: Math.min(bots, seats) };
}
