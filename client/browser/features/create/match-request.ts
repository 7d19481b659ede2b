import type { BotLevel } from "../../../../shared/content/bot-levels.ts";
import type { Difficulty } from "../../../../shared/content/difficulties.ts";
import type { ModifierName } from "../../../../shared/content/modifiers.ts";
import type { ObjectiveName } from "../../../../shared/modes/arena/objectives/objective.ts";
import { MODES } from "../../../../shared/modes/index.ts";
import type { Content, ObjectiveEntry, SessionRequest } from "../../../../shared/protocol/api.ts";
import type { ModeName } from "../../../../shared/rules/world.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";

export const MAX_MINUTES = 60;

/** The settings that the server does not send back, so the form can only keep them or replace them. */
export type Keepable = "map" | "file" | "ruleset" | "password";

/** What the Create form holds. */
export interface MatchChoices {
  mode: ModeName;
  seats: number;
  bots: number;
  minutes: number;
  public: boolean;
  /** A map's name or its text, or null while the host's own is not ready. */
  map: string | null;
  /** Null for the server's default. */
  objective: ObjectiveName | null;
  modifiers: readonly ModifierName[];
  /** The host's own choice. It stays 0 through an objective that brings teams of its own. */
  teams: number;
  botLevel: BotLevel;
  coverAbsent: boolean;
  /** The size of a generated dungeon, or null for the built-in one. */
  rooms: number | null;
  difficulty: Difficulty;
  /** The text of a scenario or a dungeon. */
  file: string | null;
  /** The name of the file that `file` or `map` was read from. Empty if there is none, or it is not known. */
  fileName: string;
  /** The text of a house-rules file. */
  ruleset: string | null;
  /** Empty for none. */
  password: string;
  /** What stays as the session has it, whatever the fields above say. */
  kept: readonly Keepable[];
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
    objective: null,
    modifiers: [],
    teams: 0,
    botLevel: "normal",
    coverAbsent: true,
    rooms: null,
    difficulty: "normal",
    file: null,
    fileName: "",
    ruleset: null,
    password: "",
    kept: [],
  };
}

/**
 * The form after a change of mode. Each mode has its own map, size and length: the `earlier` ones if it has been
 * chosen before, or else its defaults. It seats all the `players` if it can. The rest is the same for every mode.
 */
export function inMode(
  mode: ModeName,
  now: MatchChoices,
  earlier: MatchChoices | undefined,
  players: number,
): MatchChoices {
  const fresh = earlier?.mode === mode ? earlier : { ...defaultChoices(mode), botLevel: now.botLevel };
  const outlivesMode = (part: Keepable): boolean => part === "ruleset" || part === "password";
  return {
    ...fresh,
    seats: Math.min(Math.max(fresh.seats, players), MODES[mode].maxSeats),
    public: now.public,
    ruleset: now.ruleset,
    coverAbsent: now.coverAbsent,
    password: now.password,
    kept: [...fresh.kept.filter((part) => !outlivesMode(part)), ...now.kept.filter(outlivesMode)],
  };
}

/** The map that goes with a newly chosen objective: its own, unless the host has picked one. */
export function mapFor(objective: ObjectiveEntry, { map }: MatchChoices, { objectives }: Content): string | null {
  const isPicked = map === null || (map !== "random" && objectives.every((other) => other.map !== map));
  return isPicked ? map : (objective.map ?? "random");
}

/** Whether a file brings the heroes and the length of the match. */
export function isScripted({ mode, file, kept }: MatchChoices): boolean {
  return (file !== null || kept.includes("file")) && PRESENTATIONS[mode].file?.scripted === true;
}

export function requestOf(choices: MatchChoices, tickRate = MODES[choices.mode].defaults.tickRate): SessionRequest {
  const { mode, seats, bots, minutes, map, teams, botLevel, rooms, file, ruleset, password } = choices;
  const { defaults, takes } = MODES[mode];
  const { file: fileKind, botLevels } = PRESENTATIONS[mode];
  const request: SessionRequest = { mode, public: choices.public };
  if (takes.includes("map") && map !== null) request.map = map;
  if (takes.includes("objective") && choices.objective) request.objective = choices.objective;
  if (takes.includes("modifiers")) request.modifiers = choices.modifiers;
  if (takes.includes("teams")) request.teams = teams;
  if (takes.includes("difficulty")) request.difficulty = choices.difficulty;
  if (botLevels) request.botLevel = botLevel;
  if (!choices.coverAbsent) request.coverAbsent = false;
  if (ruleset !== null) request.ruleset = ruleset;
  if (password) request.password = password;
  if (fileKind && file !== null) request[fileKind.field] = file;
  else if (takes.includes("rooms") && rooms !== null) request.rooms = rooms;
  if (isScripted(choices)) return request;
  if (defaults.durationTicks !== null) request.durationTicks = Math.round(minutes * 60 * tickRate);
  return { ...request, seats, bots: Math.min(bots, seats) };
}
