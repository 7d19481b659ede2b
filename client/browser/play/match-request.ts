import type { BotLevel } from "../../../shared/content/bot-levels.ts";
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
  /** A map's name or its text, or null while the host's own is not ready. */
  map: string | null;
  teams: number;
  botLevel: BotLevel;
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
  return {
    mode,
    seats,
    bots,
    minutes,
    public: isPublic,
    map: "random",
    teams: 0,
    botLevel: "normal",
    rooms: null,
    file: null,
    ruleset: null,
  };
}

/** Whether a file brings the heroes and the length of the match. */
export function isScripted({ mode, file }: MatchChoices): boolean {
  return file !== null && PRESENTATIONS[mode].file?.scripted === true;
}

export function requestOf(choices: MatchChoices): SessionRequest {
  const { mode, seats, bots, minutes, map, teams, botLevel, rooms, file, ruleset } = choices;
  const { defaults, takes } = MODES[mode];
  const { file: fileKind, botLevels } = PRESENTATIONS[mode];
  const request: SessionRequest = { mode, public: choices.public };
  if (takes.includes("map") && map !== null) request.map = map;
  if (takes.includes("teams")) request.teams = teams;
  if (botLevels) request.botLevel = botLevel;
  if (ruleset !== null) request.ruleset = ruleset;
  if (fileKind && file !== null) request[fileKind.field] = file;
  else if (takes.includes("rooms") && rooms !== null) request.rooms = rooms;
  if (isScripted(choices)) return request;
  if (defaults.durationTicks !== null) request.durationTicks = Math.round(minutes * 60 * defaults.tickRate);
  return { ...request, seats, bots: Math.min(bots, seats) };
}
