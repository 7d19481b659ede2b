import type { SessionRequest, SessionSummary } from "../../../shared/protocol/api.ts";
import { MAIN_MODE } from "../presentation.ts";

/** What Play makes when no match is open: a small map, with enough bots for a fight at once. */
export const QUICK_MATCH: SessionRequest = { mode: MAIN_MODE, seats: 8, bots: 6, public: true, autoStart: true };

/** The running arena with the most people and a free seat. A lobby would mean waiting for its host. */
export function sessionToPlay(sessions: readonly SessionSummary[]): SessionSummary | undefined {
  return sessions
    .filter(({ mode, phase, locked }) => mode === QUICK_MATCH.mode && phase === "playing" && !locked)
    .filter(({ players, seats }) => players > 0 && players < seats)
    .sort((a, b) => b.players - a.players)[0];
}

/** What a TV should show next. It prefers a running match, then more people, then the one it already shows. */
export function sessionToShow(sessions: readonly SessionSummary[], current?: string): SessionSummary | undefined {
  const appeal = { playing: 2, lobby: 1, finished: 0 };
  return sessions.toSorted((a, b) => {
    const stays = Number(b.id === current) - Number(a.id === current);
    return appeal[b.phase] - appeal[a.phase] || b.players - a.players || stays;
  })[0];
}
