import { atLevel } from "../content/heroes.ts";
import type { Stance } from "../rules/aim.ts";
import { aimAt, isInRange, stanceOf } from "../rules/aim.ts";
import type { Tile } from "../rules/grid.ts";
import { distance, isWalkable, placeKey } from "../rules/grid.ts";
import { hasClearShot } from "../rules/lines.ts";
import type { Order } from "../rules/orders.ts";
import type { UnitView } from "../rules/view.ts";
import { findById } from "../rules/world.ts";
import type { Level } from "./levels.ts";
import { bestAround } from "./nearby.ts";
import type { Outlook } from "./outlook.ts";
import { isDue, whim } from "./outlook.ts";

// How a bot casts its skill, and steps out of other heroes' marks.

/** A cross takes this many steps to leave from its middle. */
const DODGE_STEPS = 2;
/** In the units of a `Liking`. To avoid a hit it is worth leaving the objective for a moment. */
const HIT_COST = 18;
/** Where a cast that goes wide lands, in rows and columns. */
const MISSES = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;

/** What a bot makes of standing on a tile. */
export type Liking = (tile: Tile) => number;

export function cast(outlook: Outlook, level: Level, liking: Liking): Order[] {
  const { me, view, foes } = outlook;
  if (foes.length === 0 || !isDue(view, me.skillAt) || !isDue(view, me.shieldedUntil)) return [];
  const stance = stanceOf(view, view.match.rules, me);
  if (!stance || whim(me, view.tick) >= level.eagerness) return [];
  const inRange = foes.filter((foe) => isInRange(stance, foe));
  const target = level.choosy ? bestTarget(outlook, stance, inRange, liking) : inRange[0];
  if (!target) return [];
  const [down, across] = whim(me, -view.tick) < level.aim ? [0, 0] : (MISSES[view.tick % MISSES.length] ?? [0, 0]);
  return [{ type: "skill", row: Math.max(0, target.row + down), col: Math.max(0, target.col + across) }];
}

function bestTarget(outlook: Outlook, stance: Stance, foes: readonly UnitView[], liking: Liking): Tile | undefined {
  const { me } = outlook;
  const movesMe = stance.name === "charge" || stance.name === "swap";
  const worths = foes.map((target) => {
    const { tiles } = aimAt(stance, target);
    const caught = tiles.flatMap((tile) => outlook.foes.filter((foe) => distance(foe, tile) === 0));
    const hits = caught.slice(0, stance.name === "hook" ? 1 : undefined).map((foe) => hitWorth(outlook, stance, foe));
    return hits.reduce((sum, worth) => sum + worth, movesMe ? (liking(target) - liking(me)) / 20 : 0);
  });
  const best = Math.max(...worths);
  return best > 0 ? foes[worths.indexOf(best)] : undefined;
}

/** An enemy who cannot step away is the surest, and one who may die of it is worth the most. */
function hitWorth({ me, view, crowds }: Outlook, { skill }: Stance, foe: UnitView): number {
  const inBattle = (crowds.get(placeKey(foe.room, foe.row, foe.col))?.length ?? 0) > 1;
  const chance = foe.heldUntil > view.tick + skill.windupTicks ? 1 : inBattle ? 0.7 : 0.5;
  return chance * (foe.hp <= 1.5 * atLevel(skill.damage, me.level) ? 3 : 1);
}

/** Where a bot goes in place of `stop`, if it has noticed that an enemy's skill will land there. */
export function dodge(outlook: Outlook, level: Level, stop: Tile, liking: Liking): Tile {
  const { me, tiles } = outlook;
  if (!isThreatened(outlook, level, stop)) return stop;
  return bestAround(me, DODGE_STEPS, (tile) => {
    if (!isWalkable(tiles, tile) || !hasClearShot(tiles, me, tile)) return Number.NEGATIVE_INFINITY;
    return liking(tile) - 2 * distance(me, tile) - (isThreatened(outlook, level, tile) ? HIT_COST : 0);
  });
}

function isThreatened({ me, view, marks }: Outlook, level: Level, { row, col }: Tile): boolean {
  return (marks.get(placeKey(me.room, row, col)) ?? []).some(({ cast: { id, skill, landsAt } }) => {
    const shownAt = landsAt - (view.match.rules.skills?.[skill].windupTicks ?? 0);
    return view.tick >= shownAt + level.noticeTicks && findById(view.units, id)?.team !== me.team;
  });
}
