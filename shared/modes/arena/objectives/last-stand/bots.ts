import { LEVELS } from "../../../../bots/levels.ts";
import { bestAround } from "../../../../bots/nearby.ts";
import type { Outlook } from "../../../../bots/outlook.ts";
import { hunt } from "../../../../bots/plans.ts";
import type { Liking } from "../../../../bots/skills.ts";
import { distance, isWalkable, type Tile } from "../../../../rules/grid.ts";
import type { Temper } from "../../expert/fights.ts";
import { fightWorth, homeLiking, WORTH } from "../../tile-worth.ts";
import { isLava, willBeLava } from "./lava.ts";

const LAVA_COST = 30;
const WARNING_COST = 10;
/** How far a bot looks for a better tile to stand on. */
const FOOTING_STEPS = 2;

/** Whoever spends its HP on one enemy loses the round to a third. So an expert is bold only when one side is left. */
const TEMPER = { haste: 1.9, boldness: 0.17, caution: 2.1, patience: 3.3 };
const LAST_BOLDNESS = 1;
/** What it costs an expert to be in lava, where lava comes next, and each step from the middle. */
const EXPERT_COST = { lava: 37, warning: 11, early: 2.5, offMiddle: 0.14, soonTicks: 14 };

export function temperInLava({ me, fighters }: Outlook): Temper {
  const first = fighters.find(({ team }) => team !== me.team);
  const isLast = fighters.every(({ team }) => team === me.team || team === first?.team);
  return isLast ? { ...TEMPER, boldness: LAST_BOLDNESS } : TEMPER;
}

export function fearLava({ me, view }: Outlook): Liking {
  const [round] = view.rounds;
  if (!round) return () => 0;
  if (me.botLevel === "expert") {
    const warning = round.closesAt < view.tick + EXPERT_COST.soonTicks ? EXPERT_COST.warning : EXPERT_COST.early;
    return (tile) =>
      -EXPERT_COST.offMiddle * distance(round, tile) -
      (isLava(round, tile) ? EXPERT_COST.lava : willBeLava(round, tile) ? warning : 0);
  }
  return (tile) => (isLava(round, tile) ? -LAVA_COST : willBeLava(round, tile) ? -WARNING_COST : 0);
}

export function isInDanger({ me, view }: Outlook): boolean {
  const [round] = view.rounds;
  if (!round) return false;
  const isSoon = view.tick + 10 + LEVELS[me.botLevel].leavesEarlyTicks >= round.closesAt;
  return isLava(round, me) || (isSoon && willBeLava(round, me));
}

/** It keeps ahead of the lava, takes the fights that it can win, and otherwise drifts to the middle. */
export function outlast(outlook: Outlook): Tile | undefined {
  const { me, view, tiles, foes } = outlook;
  const [round] = view.rounds;
  if (!round) return undefined;
  if (isInDanger(outlook)) return round;
  // An expert's own footwork finds its fights.
  if (me.botLevel === "expert") return foes.length === 0 ? round : me;
  const prey = hunt(outlook);
  if (prey && !willBeLava(round, prey)) return prey;
  if (foes.length === 0) return round;
  const [lava, home] = [fearLava(outlook), homeLiking(outlook)];
  return bestAround(me, FOOTING_STEPS, (tile) =>
    isWalkable(tiles, tile)
      ? lava(tile) + home(tile) + fightWorth(outlook, tile) - WORTH.step * distance(me, tile)
      : Number.NEGATIVE_INFINITY,
  );
}
