import type { BotLevel } from "../../../../shared/content/bot-levels.ts";
import type { ObjectiveEntry, SessionRequest, SessionSummary } from "../../../../shared/protocol/api.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { t } from "../../lib/i18n.ts";
import { type Gathering, MAIN_GAME, MAIN_MODE, presentationOf } from "../../modes/presentation.ts";
import type { Profile } from "../../state/profile.ts";

/** A newcomer has an `onlyObjective`, since a first match must be the game that the front page has explained. */
type Player = Pick<Profile, "seasoned"> & { onlyObjective?: string };

export function botLevelFor({ seasoned }: Player): BotLevel {
  return seasoned ? "normal" : "easy";
}

/** What Play makes when no match is open. */
export function matchForPlay(player: Player, { name, map }: ObjectiveEntry): SessionRequest {
  return { ...quickMatch(player), ...(map && { map }), objective: name, rotate: true, countdown: true };
}

/** A small map with rock, and enough bots for a fight at once. */
export function quickMatch(player: Player): SessionRequest {
  return {
    mode: MAIN_MODE,
    map: "random",
    seats: 8,
    bots: 6,
    botLevel: botLevelFor(player),
    autoStart: true,
    matchmade: true,
  };
}

/** A lobby for friends. It is private, so that Play sends no strangers into it. A beginner gets easy enemies. */
export function gathering(game: Gathering, player: Player): SessionRequest {
  const foes = presentationOf(game).botLevels ? { botLevel: botLevelFor(player) } : {};
  return { ...game, ...foes, public: false };
}

/**
 * The match in which the player has a seat, or else the running one with the most people and a free seat.
 * A lobby or a pause would mean waiting for the host.
 */
export function sessionToPlay(
  sessions: readonly SessionSummary[],
  player: Player,
  hasSeatIn: (code: string) => boolean = () => false,
): SessionSummary | undefined {
  const usual = sessions
    .filter((session) => isUsualGame(session) && !session.paused)
    .filter(({ phase, countingDown }) => phase !== "lobby" || countingDown);
  const open = usual
    .filter(({ objective }) => objective === (player.onlyObjective ?? objective))
    .filter(({ botLevel }) => botLevel === "easy" || botLevel === botLevelFor(player))
    .filter(({ locked, hasPassword, players, seats }) => !locked && !hasPassword && players < seats)
    .filter(({ phase, present }) => phase !== "finished" && present > 0)
    .sort((a, b) => b.present - a.present);
  return usual.find(({ id, players }) => players > 0 && hasSeatIn(id)) ?? open[0];
}

/** Whether it is the game that the front page describes. Any other is joined from the list, which says what it is. */
function isUsualGame({ mode, modifiers, rotate, rulesName, map, mapTitle, teams, tickRate }: SessionSummary): boolean {
  const hasBuiltInMap = map !== "open" && map !== "custom" && !mapTitle;
  return (
    mode === MAIN_MODE &&
    hasBuiltInMap &&
    rulesName === null &&
    modifiers.length === 0 &&
    // Going round the objectives, a match has teams when their turn comes.
    (teams === 0 || rotate) &&
    tickRate === MAIN_GAME.defaults.tickRate
  );
}

/** Why a newcomer would get no seat, or null if they would get one. Bots give their seats up, and the queue goes first. */
export function whyNoSeat({ capacity, locked, closed, seats, queue }: SessionInfo): string | null {
  if (capacity === 0) return t("This scenario plays by itself.");
  if (locked) return t("This match is locked.");
  if (closed) return t("This match is closed until its end.");
  return seats.filter(({ bot }) => !bot).length + queue.length >= capacity ? t("This match is full.") : null;
}
