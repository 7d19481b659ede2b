import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import type { Tiles } from "../../../shared/rules/grid.ts";
import { mapRowsOf } from "../../../shared/rules/thicket-map.ts";
import type { View } from "../../../shared/rules/view.ts";
import type { ModeName } from "../../../shared/rules/world.ts";
import { loadRecent, saveRecent } from "./recent.ts";

// A session forgets a mode's settings when it changes to another. The browser remembers them for Change the game, and
// does so for every visitor, since any of them may be the host by then.

const SETTINGS = [
  "mode",
  "capacity",
  "bots",
  "durationTicks",
  "tickRate",
  "map",
  "objective",
  "modifiers",
  "teams",
  "chosenTeams",
  "botLevel",
  "difficulty",
] as const;

/** `tiles` are those of a map that the host brought. */
export type Game = Pick<SessionInfo, (typeof SETTINGS)[number]> & { tiles?: Tiles };

export function loadGames(code: string): Partial<Record<ModeName, Game>> {
  return loadRecent("games", code) ?? {};
}

export function noteGame(session: SessionInfo, view: View): void {
  const settings = Object.fromEntries(SETTINGS.map((name) => [name, session[name]]));
  const tiles = session.map === "custom" ? mapRowsOf(view) : undefined;
  saveRecent("games", session.id, { ...loadGames(session.id), [session.mode]: { ...settings, tiles } });
}
