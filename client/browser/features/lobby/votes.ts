import { hostMay } from "../../../../shared/protocol/host.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { votersAmong } from "../../../../shared/protocol/votes.ts";
import { isolated } from "../../lib/words.ts";

const LIST = new Intl.ListFormat("en-GB");
const MAX_NAMED = 4;

type VotingSession = Pick<SessionInfo, "seats" | "host" | "matchmade">;

export function hostNameOf({ seats, host }: VotingSession): string {
  return isolated(seats.find(({ id }) => id === host)?.name ?? "the host");
}

/** Who has voted after a match, and what starts the next. `you` is null for a spectator. */
export function rematchNews(session: VotingSession, you: number | null, isHost: boolean): string {
  const voters = votersAmong(session.seats);
  const names = voters.filter(({ ready }) => ready).map(({ id, name }) => (id === you ? "you" : isolated(name)));
  const named = names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED - 1), "others"] : names;
  const rule = rematchRule(session, isHost);
  if (names.length === 0) return `A rematch starts ${rule}.`;
  return `For a rematch: ${LIST.format(named)} (${names.length} of ${voters.length}). It starts ${rule}.`;
}

/** A host who may not change the game has only a vote, like anybody else. */
function rematchRule(session: VotingSession, isHost: boolean): string {
  if (!hostMay(session, "configure")) return "when most agree";
  return isHost ? "when you say, or when most agree" : `when most agree, or when ${hostNameOf(session)} says`;
}

/** Tells the host in the lobby who is not ready yet. Null while nobody else is there. */
export function readiness({ seats, host }: VotingSession): string | null {
  const guests = seats.filter(({ id, bot, connected }) => !bot && connected && id !== host);
  const late = guests.filter(({ ready }) => !ready).map(({ name }) => isolated(name));
  if (guests.length === 0) return null;
  if (late.length === 0) return "Everybody is ready.";
  return `Not ready yet: ${late.length > MAX_NAMED ? `${late.length} of ${guests.length}` : LIST.format(late)}.`;
}
