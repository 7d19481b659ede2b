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
    mode: state.options.setup.mode,
    rulesName: state.options.setup.ruleset ? rulesIn(state).name : null,
    map: mapNameOf(state.options.setup),
    teams: state.options.setup.teams,
    botLevel: state.options.botLevel,
    phase: shownPhase,
    public: state.options.public,
    tickRate: state.options.tickRate,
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

function mapNameOf({ mode, map = "open" }: SessionOptions["setup"]): string | null {
  if (!MODES[mode].takes.includes("map")) return null;
  return typeof map === "string" ? map : "custom";
}

/** What the HTTP API tells anybody who has the join code. */
export function summaryOf(state: SessionState, presence: Presence, { shownPhase }: Series): SessionSummary {
  return {
    id: state.id,
    mode: state.options.setup.mode,
    phase: shownPhase,
    players: playersOf(state).length,
    spectators: presence.spectatorCount,
    seats: capacityOf(state),
    locked: state.locked,
  };
}
