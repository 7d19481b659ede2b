import { MODES } from "../../shared/modes/index.ts";
import type { SessionSummary } from "../../shared/protocol/api.ts";
import type { SessionInfo } from "../../shared/protocol/messages.ts";
import type { Presence } from "./presence.ts";
import type { Series } from "./series.ts";
import { capacityOf, isBot, playersOf, rulesIn, type SessionOptions, type SessionState } from "./state.ts";

/** What a session's own viewers are told. Fields are copied one by one, so that no secret can slip in. */
export function infoOf(state: SessionState, presence: Presence, { shownPhase, shownResult }: Series): SessionInfo {
  return {
    type: "session",
    id: state.id,
    ...gameOf(state),
    phase: shownPhase,
    public: state.options.public,
    capacity: capacityOf(state),
    seats: state.seats.map((seat) => ({
      id: seat.id,
      name: seat.name,
      class: seat.class,
      team: seat.team,
      nextTeam: seat.nextTeam,
      bot: isBot(seat),
      connected: isBot(seat) || presence.viewerOf(seat) !== undefined,
      muted: seat.muted,
      wins: seat.wins,
      points: seat.points,
    })),
    host: state.hostSeat,
    spectators: presence.spectatorCount,
    paused: state.paused,
    locked: state.locked,
    matchNumber: state.matchNumber,
    result: shownResult,
  };
}

/** What is played. */
function gameOf(state: SessionState) {
  const { setup, botLevel, tickRate } = state.options;
  const rulesName = setup.ruleset ? rulesIn(state).name : null;
  return { mode: setup.mode, rulesName, map: mapNameOf(setup), teams: setup.teams, botLevel, tickRate };
}

function mapNameOf({ mode, map = "open" }: SessionOptions["setup"]): string | null {
  if (!MODES[mode].takes.includes("map")) return null;
  return typeof map === "string" ? map : "custom";
}

/** What the HTTP API tells anybody who has the join code. */
export function summaryOf(state: SessionState, presence: Presence, { shownPhase }: Series): SessionSummary {
  return {
    id: state.id,
    ...gameOf(state),
    phase: shownPhase,
    players: playersOf(state).length,
    spectators: presence.spectatorCount,
    seats: capacityOf(state),
    locked: state.locked,
  };
}
