// How a bot hides in thickets, and looks for an enemy who has gone into one.

import { distance, type Place, type Tile } from "../rules/grid.ts";
import { hasClearShot } from "../rules/lines.ts";
import { isThicket } from "../rules/thicket-map.ts";
import type { UnitView } from "../rules/view.ts";
import { bestAround, nearest, visitAround } from "./nearby.ts";
import { type Outlook, whim } from "./outlook.ts";

/** How far a hurt bot goes for cover. */
const COVER_STEPS = 3;
/** How far from where an enemy was last seen a bot looks for it first. */
const SEARCH_STEPS = 4;
/** A bot has this many steps' time to reach one spot of its search, before it picks another. */
const STEPS_PER_SPOT = 8;
/** The enemy may have crept far. So now and then a bot spends the time of this many spots on any thicket of the map. */
const SPOTS_PER_SWEEP = 5;
const FAR_SHARE = 0.25;
/** Below this share of its HP, an enemy who has hidden is worth looking for before it heals. */
const WEAK_SHARE = 0.25;

/** A bot that is badly hurt hides while it heals, if that is its style and a thicket is near. */
export function takeCover(outlook: Outlook): Tile | undefined {
  const { me, view, tiles, foes, style, settings, daring } = outlook;
  // Once it is hidden it stays a little longer, or it would come out as weak as it went in.
  const isHurt = me.hp < style.hidesBelow * me.maxHp * (me.hidden ? 2 : 1);
  if (!isHurt || daring || !settings.healing || !settings.thickets) return undefined;
  const { sightSteps } = settings.thickets;
  // An enemy at its heels would only follow it in. That moves fights into the Woods, which favours the Rogue.
  if (foes.some((foe) => distance(foe, me) <= sightSteps)) return undefined;
  const isCover = (place: Place): boolean =>
    isThicket(view, place) && hasClearShot(tiles, me, place) && foes.every((foe) => distance(foe, place) > sightSteps);
  const best = bestAround(me, COVER_STEPS, (place) => Number(isCover(place)));
  return isCover(best) ? best : undefined;
}

/** A bot in a daring mood follows a weak enemy into a thicket. */
export function flushOut(outlook: Outlook): Tile | undefined {
  const { me, crowds, style, daring } = outlook;
  if (!daring) return undefined;
  const isPrey = ({ hidden, team, hp, maxHp }: UnitView): boolean =>
    hidden && team !== me.team && hp < WEAK_SHARE * maxHp && hp < me.hp;
  const [prey] = nearest(crowds, me, { steps: style.huntSteps, count: 1 }, isPrey);
  return prey && searchFor(outlook, prey);
}

/** Where to look for a hidden enemy. A bot has no memory, so the time decides which spot it tries now. */
export function searchFor({ me, view, settings }: Outlook, lastSeen: Place): Tile {
  const spot = Math.floor(view.tick / (STEPS_PER_SPOT * settings.stepTicks));
  const sweep = Math.floor(spot / SPOTS_PER_SWEEP);
  const oneOf = (places: readonly Place[], moment: number): Tile =>
    places[Math.floor(whim(me, moment) * places.length)] ?? lastSeen;
  if (whim(me, -sweep) < FAR_SHARE) return oneOf(view.thickets, sweep);
  const near: Place[] = [];
  visitAround(lastSeen, SEARCH_STEPS, (row, col) => {
    const place = { room: lastSeen.room, row, col };
    if (isThicket(view, place)) near.push(place);
    return false;
  });
  return oneOf(near, spot);
}
