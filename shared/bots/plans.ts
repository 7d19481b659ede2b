import { distance, type Place, type Tile } from "../rules/grid.ts";
import { findById } from "../rules/world.ts";
import { bestAround } from "./nearby.ts";
import { isHome, type Outlook, oddsOn, whim } from "./outlook.ts";
import { searchFor } from "./thickets.ts";

/** Where a bot wants to be for one reason, or nothing if that reason does not apply. */
export type Plan = (outlook: Outlook) => Tile | undefined;

const CAMP_STEPS = 6;
/** A classic hero has one life. Bots that charged at once would end the match before a newcomer had found their hero. */
const TRUCE_TICKS = 16;
/** For those with no objective to play for and no healing to wait for. */
export const DUELLIST_PLANS: readonly Plan[] = [standAndFight, keepTruce, hunt, camp, seek];

/** The first plan that applies decides. */
export function goalOf(outlook: Outlook, plans: readonly Plan[]): Tile {
  for (const plan of plans) {
    const goal = plan(outlook);
    if (goal) return goal;
  }
  return outlook.me;
}

export function standAndFight(outlook: Outlook): Tile | undefined {
  const { me, foes, daring } = outlook;
  const [foe] = foes;
  if (!foe || distance(me, foe) > 0) return undefined;
  return daring || oddsOn(outlook, me, foe) !== "lose" ? me : undefined;
}

export function hunt(outlook: Outlook): Tile | undefined {
  const { me, foes, style, daring } = outlook;
  const prey = foes.find((foe) => {
    if (distance(me, foe) > style.huntSteps) return false;
    const odds = oddsOn(outlook, foe, foe);
    return odds === "win" || (daring && (odds === "trade" || style.reckless));
  });
  return prey && closeIn(outlook, prey);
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
export function seek(outlook: Outlook): Tile | undefined {
  const { me, foes, fighters, ownRows } = outlook;
  const enemy = foes[0] ?? fighters.find((other) => other.team !== me.team);
  if (!enemy) return undefined;
  const quarry = findById(ownRows, enemy.id) ?? enemy;
  return quarry.hidden ? searchFor(outlook, quarry) : closeIn(outlook, quarry);
}

/** Where enemies can pass through each other, two who both charged would swap tiles for ever. So at times a bot waits. */
function closeIn({ me, view, settings }: Outlook, foe: Tile): Tile {
  return !settings.contact && distance(me, foe) === 1 && whim(me, view.tick) < 0.5 ? me : foe;
}

function homeNear(outlook: Outlook, from: Place, steps: number): Tile | undefined {
  const tile = bestAround(from, steps, (place) => Number(isHome(outlook, place)));
  return isHome(outlook, tile) ? tile : undefined;
}
