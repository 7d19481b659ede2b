import { hostMay } from "../../../../shared/protocol/host.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { votersAmong } from "../../../../shared/protocol/votes.ts";
import { listOf, t } from "../../lib/i18n.ts";
import { isolated } from "../../lib/words.ts";

export const MAX_NAMED = 4;

type VotingSession = Pick<SessionInfo, "seats" | "host" | "matchmade">;

export function hostNameOf({ seats, host }: VotingSession): string {
  return isolated(seats.find(({ id }) => id === host)?.name ?? t("the host"));
}

/** Who has voted after a match, and what starts the next. `you` is null for a spectator. */
export function rematchNews(session: VotingSession, you: number | null, isHost: boolean): string {
  const voters = votersAmong(session.seats);
  const names = voters.filter(({ ready }) => ready).map(({ id, name }) => (id === you ? t("you") : isolated(name)));
  const named =
    names.length > MAX_NAMED
      ? [
          ...names.slice(0, MAX_NAMED - 1),
          t({ message: "others", comment: "Ends a list of names: Ann, Bo and others" }),
        ]
      : names;
  const host = hostNameOf(session);
  // A host who may not change the game has only a vote, like anybody else.
  const hostDecides = hostMay(session, "configure");
  if (names.length === 0) {
    if (!hostDecides) return t("A rematch starts when most agree.");
    return isHost
      ? t("A rematch starts when you say, or when most agree.")
      : t("A rematch starts when most agree, or when {host} says.", { host });
  }
  const tally = { names: listOf(named), votes: names.length, voters: voters.length };
  if (!hostDecides) return t("For a rematch: {names} ({votes} of {voters}). It starts when most agree.", tally);
  return isHost
    ? t("For a rematch: {names} ({votes} of {voters}). It starts when you say, or when most agree.", tally)
    : t("For a rematch: {names} ({votes} of {voters}). It starts when most agree, or when {host} says.", {
        ...tally,
        host,
      });
}
