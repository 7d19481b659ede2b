import { isBetterWeapon } from "../content/weapons.ts";
import { isOnShrine } from "../modes/arena/shrines.ts";
import { distance, isWalkable, type Place, type Tile } from "../rules/grid.ts";
import type { Shrine } from "../rules/world.ts";
import { bestAround, nearest } from "./nearby.ts";
import { isHome, type Outlook, oddsOn, whim } from "./outlook.ts";

/** Where a bot wants to be for one reason, or nothing if that reason does not apply. */
type Plan = (outlook: Outlook) => Tile | undefined;

/** An enemy this near can be on the bot's tile before it next thinks. */
const DANGER_STEPS = 2;
const RETREAT_STEPS = 3;
const CAMP_STEPS = 6;
/** A classic hero has one life. Bots that charged at once would end the match before a newcomer had found their hero. */
const TRUCE_TICKS = 16;
/** A bot that is out of the fray stays out until it has healed this much more than made it leave. */
const REST_MARGIN = 0.3;

const HERO_PLANS: readonly Plan[] = [standAndFight, retreat, hunt, loot, rest, lurk, holdShrine, seek];
/** For those with no shrine to hold and no healing to wait for. */
const DUELLIST_PLANS: readonly Plan[] = [standAndFight, keepTruce, hunt, camp, seek];

/** The first plan that applies decides. */
export function goalOf(outlook: Outlook): Tile {
  const { me, view } = outlook;
  for (const plan of me.class && view.match.mode === "arena" ? HERO_PLANS : DUELLIST_PLANS) {
    const goal = plan(outlook);
    if (goal) return goal;
  }
  return me;
}

function standAndFight(outlook: Outlook): Tile | undefined {
  const { me, foes, daring } = outlook;
  const [foe] = foes;
  if (!foe || distance(me, foe) > 0) return undefined;
  return daring || oddsOn(outlook, me, foe) !== "lose" ? me : undefined;
}

/** Makes for home ground if that turns the fight, and otherwise runs. */
function retreat(outlook: Outlook): Tile | undefined {
  const { me, foes, style, daring, tiles } = outlook;
  if (daring) return undefined;
  const hurt = me.hp < style.restBelow * me.maxHp;
  const threats = foes.filter(
    (foe) => distance(me, foe) <= DANGER_STEPS && (hurt || oddsOn(outlook, me, foe) === "lose"),
  );
  if (threats.length === 0) return undefined;
  const home = hurt ? undefined : takeHomeGround(outlook);
  const safety = (tile: Tile): number => Math.min(...threats.map((threat) => distance(tile, threat)));
  return home ?? bestAround(me, RETREAT_STEPS, (tile) => (isWalkable(tiles, tile) ? safety(tile) : -1));
}

/** Waits on home ground for an enemy whom the bot would beat there. */
function takeHomeGround(outlook: Outlook): Tile | undefined {
  const { me, foes, daring } = outlook;
  const [foe] = foes;
  if (!foe || daring) return undefined;
  const home = homeNear(outlook, me, RETREAT_STEPS);
  return home && oddsOn(outlook, home, foe) === "win" ? home : undefined;
}

function hunt(outlook: Outlook): Tile | undefined {
  const { me, foes, style, daring } = outlook;
  const prey = foes.find((foe) => {
    if (distance(me, foe) > style.huntSteps) return false;
    const odds = oddsOn(outlook, foe, foe);
    return odds === "win" || (daring && (odds === "trade" || style.reckless));
  });
  return prey && closeIn(outlook, prey);
}

function loot({ me, items, style }: Outlook): Tile | undefined {
  const within = { steps: style.lootSteps, count: 1 };
  return nearest(items, me, within, (item) => item.kind === "weapon" && isBetterWeapon(item.name, me.weapon))[0];
}

function rest(outlook: Outlook): Tile | undefined {
  const { me, style, daring, view } = outlook;
  if (daring || view.shrines.some((shrine) => isOnShrine(shrine, me))) return undefined;
  if (me.hp >= (style.restBelow + REST_MARGIN) * me.maxHp) return undefined;
  return homeNear(outlook, me, RETREAT_STEPS) ?? me;
}

/** Waits on home ground beside a shrine that is held by someone too strong to shift. */
function lurk(outlook: Outlook): Tile | undefined {
  const { me, foes, style, daring } = outlook;
  const shrine = nextShrine(outlook);
  if (!shrine || daring || style.lurkSteps === 0 || isOnShrine(shrine, me)) return undefined;
  const guarded = foes.some((foe) => isOnShrine(shrine, foe) && oddsOn(outlook, foe, foe) === "lose");
  return guarded ? homeNear(outlook, shrine, style.lurkSteps) : undefined;
}

/** Of the shrine's tiles, a free one is worth the most, then one of home ground. */
function holdShrine(outlook: Outlook): Tile | undefined {
  const { me, foes } = outlook;
  const shrine = nextShrine(outlook);
  if (!shrine) return undefined;
  return bestAround(shrine, 2, (tile) => {
    if (!isOnShrine(shrine, tile)) return Number.NEGATIVE_INFINITY;
    const free = foes.every((foe) => distance(foe, tile) > 0);
    return (free ? 10 : 0) + (isHome(outlook, tile) ? 5 : 0) - distance(me, tile);
  });
}

function keepTruce(outlook: Outlook): Tile | undefined {
  const { me, view } = outlook;
  return view.tick < TRUCE_TICKS ? (homeNear(outlook, me, CAMP_STEPS) ?? me) : undefined;
}

/** Waits on home ground until the mood takes it to go looking for a fight. */
function camp(outlook: Outlook): Tile | undefined {
  return outlook.daring ? undefined : homeNear(outlook, outlook.me, CAMP_STEPS);
}

/** With no enemy in sight, everyone makes for the same one, which brings them all together. */
function seek(outlook: Outlook): Tile | undefined {
  const { me, foes, fighters } = outlook;
  const quarry = foes[0] ?? fighters.find((other) => other.team !== me.team);
  return quarry && closeIn(outlook, quarry);
}

/** Where enemies can pass through each other, two who both charged would swap tiles for ever. So at times a bot waits. */
function closeIn({ me, view, settings }: Outlook, foe: Tile): Tile {
  return !settings.contact && distance(me, foe) === 1 && whim(me, view.tick) < 0.5 ? me : foe;
}

/** The nearest shrine that will still be there when the bot arrives. */
function nextShrine({ me, view, settings }: Outlook): Shrine | undefined {
  const ticksTo = (shrine: Shrine): number => distance(me, shrine) * settings.stepTicks;
  const startsToPay = (shrine: Shrine): number => Math.max(shrine.opensAt, view.tick + ticksTo(shrine));
  const inTime = view.shrines.filter((shrine) => startsToPay(shrine) < shrine.closesAt);
  return inTime.sort((a, b) => startsToPay(a) - startsToPay(b))[0];
}

function homeNear(outlook: Outlook, from: Place, steps: number): Tile | undefined {
  const tile = bestAround(from, steps, (place) => Number(isHome(outlook, place)));
  return isHome(outlook, tile) ? tile : undefined;
}
