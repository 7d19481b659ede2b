import { MODES } from "../../../../shared/modes/index.ts";
import type { SessionChanges } from "../../../../shared/protocol/api.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";
import { type Game, loadGames } from "../../state/earlier-games.ts";
import {
  defaultChoices,
  isScripted,
  type Keepable,
  MAX_MINUTES,
  type MatchChoices,
  requestOf,
} from "../create/match-request.ts";
import { loadSentFile } from "../create/sent-files.ts";
import { textOf } from "../editor/starts.ts";

const FIELDS_OF: Readonly<Record<Keepable, readonly (keyof SessionChanges)[]>> = {
  map: ["map"],
  file: ["scenario", "dungeon", "rooms"],
  ruleset: ["ruleset"],
  password: ["password"],
};

/** The form as it stands for a session's present game. */
export function choicesIn(session: SessionInfo): MatchChoices {
  const { file } = PRESENTATIONS[session.mode];
  const has: Record<Keepable, boolean> = {
    map: session.map === "custom",
    // A scripted file leaves no seats.
    file: file !== null && (!file.scripted || session.capacity === 0),
    ruleset: session.rulesName !== null,
    password: session.invitation !== null,
  };
  return {
    ...choicesFor(session),
    public: session.public,
    coverAbsent: session.coverAbsent,
    kept: (Object.keys(has) as Keepable[]).filter((part) => has[part]),
  };
}

/** The form as it stood for each of the other modes that the session has played. */
export function earlierChoicesIn({ id, mode }: SessionInfo): MatchChoices[] {
  const games = Object.values(loadGames(id)).filter((game) => game.mode !== mode);
  return games.map((game) => ({ ...choicesFor(game), ...loadSentFile(id, game.mode) }));
}

/** A game that an earlier release noted has no `objective`, `modifiers` or `chosenTeams`. */
function choicesFor(game: Game): MatchChoices {
  const { mode, capacity, bots, durationTicks, tickRate, map, tiles, teams, botLevel, difficulty } = game;
  const defaults = defaultChoices(mode);
  const minutes = Math.round((durationTicks ?? 0) / tickRate / 60);
  return {
    ...defaults,
    seats: capacity || defaults.seats,
    bots,
    minutes: Math.min(Math.max(minutes, 1), MAX_MINUTES),
    map: (map === "custom" ? tiles && textOf(tiles) : map) ?? defaults.map,
    objective: game.objective ?? null,
    modifiers: game.modifiers ?? [],
    teams: game.chosenTeams ?? teams,
    botLevel,
    difficulty: difficulty ?? defaults.difficulty,
  };
}

/** What to send so that a session plays what the form shows. */
export function changesOf(choices: MatchChoices, session: SessionInfo): SessionChanges {
  const emptied = { ruleset: null, scenario: null, dungeon: null, rooms: null, password: null, coverAbsent: null };
  // The server keeps a speed that the session was given, also in another mode.
  const hasOwnSpeed = session.tickRate !== MODES[session.mode].defaults.tickRate;
  const changes: SessionChanges = { ...emptied, ...requestOf(choices, hasOwnSpeed ? session.tickRate : undefined) };
  for (const field of choices.kept.flatMap((part) => FIELDS_OF[part])) delete changes[field];
  // Otherwise the enemy bots' level would carry over to a dungeon's companions, whose form does not show it.
  if (choices.mode !== session.mode) changes.botLevel ??= null;
  // The form sends its objective and map even if they were left alone, and that would end the rotation.
  if (session.rotate && changes.objective === session.objective && changes.map === session.map) changes.rotate = true;
  // The form rounds to minutes, so a length that was left alone is not sent.
  if (choices.mode === session.mode && choices.minutes === choicesIn(session).minutes) delete changes.durationTicks;
  if (isScripted(choices) && !choices.kept.includes("file")) changes.durationTicks = null;
  return changes;
}
