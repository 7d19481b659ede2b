import { LEVELS } from "../../../../bots/levels.ts";
import { bestAround } from "../../../../bots/nearby.ts";
import type { Outlook } from "../../../../bots/outlook.ts";
import type { Liking } from "../../../../bots/skills.ts";
import { distance, type Tile } from "../../../../rules/grid.ts";
import { LEG_STEPS } from "../../../../rules/path.ts";
import { fightWorth, homeLiking, WORTH } from "../../tile-worth.ts";
import type { Shrine } from "./fields.ts";
import { isOnShrine } from "./pay.ts";

const SHRINE_WORTH = 12;

export function likeShrine(outlook: Outlook): Liking {
  const shrine = nextShrine(outlook);
  return (tile) => (shrine && isOnShrine(shrine, tile) ? SHRINE_WORTH : 0);
}

/** Of the shrine's tiles it prefers one with an enemy within a strike, since a hit keeps up its claim. */
export function holdShrine(outlook: Outlook): Tile | undefined {
  const { me } = outlook;
  const shrine = nextShrine(outlook);
  if (!shrine || distance(me, shrine) > LEG_STEPS) return shrine;
  const home = homeLiking(outlook);
  return bestAround(shrine, 2, (tile) =>
    isOnShrine(shrine, tile)
      ? home(tile) + fightWorth(outlook, tile) - WORTH.step * distance(me, tile)
      : Number.NEGATIVE_INFINITY,
  );
}

/** The shrine that will pay soonest, of those that a bot of its level thinks will last long enough. */
function nextShrine({ me, view, settings }: Outlook): Shrine | undefined {
  const ticksTo = (shrine: Shrine): number => distance(me, shrine) * settings.stepTicks;
  const startsToPay = (shrine: Shrine): number => Math.max(shrine.opensAt, view.tick + ticksTo(shrine));
  const lasting = view.shrines.filter(
    (shrine) => startsToPay(shrine) + LEVELS[me.botLevel].leavesEarlyTicks < shrine.closesAt,
  );
  return lasting.sort((a, b) => startsToPay(a) - startsToPay(b))[0] ?? view.shrines.at(-1);
}
