import { LEVELS } from "../../../../bots/levels.ts";
import { bestAround } from "../../../../bots/nearby.ts";
import { fightersNear, type Outlook } from "../../../../bots/outlook.ts";
import type { Liking } from "../../../../bots/skills.ts";
import { distance, type Tile } from "../../../../rules/grid.ts";
import { LEG_STEPS } from "../../../../rules/path.ts";
import type { UnitView } from "../../../../rules/view.ts";
import type { Temper } from "../../expert/fights.ts";
import { rivalOf } from "../../expert/rival.ts";
import { fightWorth, homeLiking, WORTH } from "../../tile-worth.ts";
import type { Shrine } from "./fields.ts";
import { isOnShrine } from "./shrine.ts";

const SHRINE_WORTH = 12;
/** A bot chooses among the nearest so many. */
const CHOICES = 4;
/** It counts so many others who are at a shrine, or nearer to it. */
const RIVALS = 4;
/** A hero this near to a shrine's middle is taken to be staying there. */
const HOLDING_STEPS = 2;
/** How much of a place on a shrine another hero takes. An expert seeks out the one to beat, to keep it from earning. */
const COSTS = { friend: 2, minded: 6, rival: -0.3, coming: 0.44 };

const TEMPER = { haste: 4.2, boldness: 0.68, caution: 0.79, patience: 2.9 };
/** What a strike is worth if it renews a claim that ends within so many ticks: an expert's own, or an enemy's. */
const CLAIM = { ticks: 36, own: 5.2, theirs: 2 };
/** To an expert: a shrine's tile, and each step from its middle, from where any dodge stays on it. */
const FOOTING = { shrine: 21, offMiddle: 0.32 };
/** What a step toward a shrine costs, in ticks of pay, and how soon one must open to be among the choices. */
const TIMING = { usual: { step: 1, soonTicks: 20 }, expert: { step: 2.7, soonTicks: 14 } };

export function temperAtShrines({ me, view }: Outlook): Temper {
  const needsClaim = ({ claimUntil }: UnitView): boolean => claimUntil < view.tick + CLAIM.ticks;
  return { ...TEMPER, strike: needsClaim(me) ? CLAIM.own : 0, struckBy: (foe) => (needsClaim(foe) ? CLAIM.theirs : 0) };
}

export function likeShrine(outlook: Outlook): Liking {
  // Most thoughts never ask, so the choice waits for the first question.
  let shrine: Shrine | undefined;
  return (tile) => {
    shrine ??= bestShrine(outlook);
    if (!shrine || !isOnShrine(shrine, tile)) return 0;
    return outlook.me.botLevel === "expert"
      ? FOOTING.shrine - FOOTING.offMiddle * distance(shrine, tile)
      : SHRINE_WORTH;
  };
}

/** Of the shrine's tiles it prefers one with an enemy within a strike, since a hit keeps up its claim. */
export function holdShrine(outlook: Outlook): Tile | undefined {
  const { me } = outlook;
  const shrine = bestShrine(outlook);
  if (!shrine || distance(me, shrine) > LEG_STEPS / 4) return shrine;
  // An expert's own footwork finds its place there.
  if (me.botLevel === "expert") return isOnShrine(shrine, me) ? me : shrine;
  const home = homeLiking(outlook);
  return bestAround(shrine, 2, (tile) =>
    isOnShrine(shrine, tile)
      ? home(tile) + fightWorth(outlook, tile) - WORTH.step * distance(me, tile)
      : Number.NEGATIVE_INFINITY,
  );
}

/** The one that will pay it most, of the open ones until those are about to close, and then of the announced ones. */
function bestShrine(outlook: Outlook): Shrine | undefined {
  const { me, view, settings } = outlook;
  const arrival = (shrine: Shrine): number => view.tick + Math.max(0, distance(me, shrine) - 1) * settings.stepTicks;
  const timing = me.botLevel === "expert" ? TIMING.expert : TIMING.usual;
  const lasting = view.shrines.filter(
    (shrine) => arrival(shrine) + LEVELS[me.botLevel].leavesEarlyTicks < shrine.closesAt,
  );
  const [first] = lasting;
  if (!first) return view.shrines.toSorted((a, b) => distance(me, a) - distance(me, b))[0];
  const choices = lasting.filter(({ opensAt }) => opensAt === first.opensAt || opensAt <= view.tick + timing.soonTicks);
  let best: Shrine | undefined;
  let bestPay = Number.NEGATIVE_INFINITY;
  for (const shrine of choices.sort((a, b) => distance(me, a) - distance(me, b)).slice(0, CHOICES)) {
    const pay =
      (shrine.closesAt - Math.max(shrine.opensAt, arrival(shrine))) * shareOf(outlook, shrine, choices) -
      timing.step * distance(me, shrine);
    if (pay > bestPay) [best, bestPay] = [shrine, pay];
  }
  return best;
}

/** The part of a shrine's pay that a bot can expect. To share with a friend gains its team nothing. */
function shareOf(outlook: Outlook, shrine: Shrine, choices: readonly Shrine[]): number {
  const { me } = outlook;
  const mine = Math.max(HOLDING_STEPS, distance(me, shrine));
  // Of two who are as near, the one with the higher id gives way. Otherwise both would leave, and both come back.
  const isAhead = (other: UnitView): boolean =>
    Math.max(HOLDING_STEPS, distance(other, shrine)) < mine || other.id < me.id;
  const rivals = fightersNear(
    outlook,
    shrine,
    { steps: mine, count: RIVALS },
    (other) => other.id !== me.id && isAhead(other),
  );
  const rival = rivalOf(outlook);
  const friendCost = LEVELS[me.botLevel].playsWithTeam ? COSTS.minded : COSTS.friend;
  const costOf = ({ team }: UnitView): number => (team === me.team ? friendCost : team === rival ? COSTS.rival : 1);
  const isComing = (other: UnitView): boolean =>
    other.team !== me.team &&
    other.team !== rival &&
    distance(other, shrine) > mine &&
    choices.every((one) => distance(other, one) >= distance(other, shrine));
  const coming =
    me.botLevel === "expert" ? fightersNear(outlook, shrine, { steps: LEG_STEPS, count: RIVALS }, isComing) : [];
  return 1 / rivals.reduce((sum, other) => sum + costOf(other), 1 + COSTS.coming * coming.length);
}
