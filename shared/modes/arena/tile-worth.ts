// What an arena bot weighs when it chooses a tile. An objective adds its own worth, in the same units.

import { LEVELS } from "../../bots/levels.ts";
import { isHome, type Outlook, oddsOn, whim } from "../../bots/outlook.ts";
import type { Liking } from "../../bots/skills.ts";
import { distance, type Tile } from "../../rules/grid.ts";

/** A bot minds the ground, or fails to, for this long at a time. */
const HEED_TICKS = 50;

/** A step is a cost. An expert works out what the ground does to each battle, so it needs little liking for home. */
export const WORTH = {
  step: 2,
  home: 5,
  homeToExpert: 1.4,
  strike: 3,
  battle: { win: 0, trade: -1, lose: -3 },
  brawl: 3,
} as const;

function mindsGround({ me, view }: Outlook): boolean {
  return whim(me, -Math.floor(view.tick / HEED_TICKS) - 1) >= LEVELS[me.botLevel].heedless;
}

export function homeLiking(outlook: Outlook): Liking {
  const worth = outlook.me.botLevel === "expert" ? WORTH.homeToExpert : WORTH.home;
  const home = mindsGround(outlook) ? worth : 0;
  return (tile) => (isHome(outlook, tile) ? home : 0);
}

/** A tile is good if it has an enemy within a strike, and no battle on it would be lost. */
export function fightWorth(outlook: Outlook, tile: Tile): number {
  const { me, foes, daring } = outlook;
  const strike = foes.some((foe) => distance(foe, tile) <= me.reach) ? WORTH.strike : 0;
  const met = foes.filter((foe) => distance(foe, tile) === 0);
  const brawl = daring && met.length > 0 ? WORTH.brawl : 0;
  if (!mindsGround(outlook)) return strike + brawl;
  return met.reduce((sum, foe) => sum + WORTH.battle[oddsOn(outlook, tile, foe)], strike + brawl);
}
