import type { SessionSummary } from "../../../../shared/protocol/api.ts";

/** What a TV should show next: the most appealing, then the one with more people, then the one it already shows. */
export function sessionToShow(sessions: readonly SessionSummary[], current?: string): SessionSummary | undefined {
  return sessions
    .filter((session) => appealOf(session) > 0)
    .sort((a, b) => {
      const stays = Number(b.id === current) - Number(a.id === current);
      return appealOf(b) - appealOf(a) || b.present - a.present || stays;
    })[0];
}

/**
 * Matches with people come before matches of bots. A session whose players are all away is never shown, because a
 * watching TV would keep the server from closing it.
 */
function appealOf({ phase, paused, present, players, hasPassword }: SessionSummary): number {
  const isRunning = phase === "playing" && !paused;
  if (hasPassword) return 0;
  if (present === 0) return isRunning && players === 0 ? 1 : 0;
  if (isRunning) return 4;
  return phase === "lobby" ? 3 : 2;
}
