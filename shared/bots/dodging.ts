// How a bot steps out of other heroes' marks, and off burning ground.

import { isForFriends } from "../rules/aim.ts";
import { distance, isWalkable, placeKey, type Tile } from "../rules/grid.ts";
import { hazardAt } from "../rules/ground.ts";
import { hasClearShot } from "../rules/lines.ts";
import { skillNamed } from "../rules/ruleset.ts";
import { type Cast, findById } from "../rules/world.ts";
import type { Level } from "./levels.ts";
import { bestAround } from "./nearby.ts";
import type { Outlook } from "./outlook.ts";
import type { Liking } from "./skills.ts";

/** A cross takes this many steps to leave from its middle. */
const DODGE_STEPS = 2;
/** In the units of a `Liking`. To avoid a hit it is worth leaving the objective for a moment. */
const HIT_COST = 18;

/** Where a bot goes in place of `stop`, if it has noticed that an enemy's skill will land there. */
export function dodge(outlook: Outlook, level: Level, stop: Tile, liking: Liking): Tile {
  const { me, tiles } = outlook;
  if (!isThreatened(outlook, level, stop)) return stop;
  return bestAround(me, DODGE_STEPS, (tile) => {
    if (!isWalkable(tiles, tile) || !hasClearShot(tiles, me, tile)) return Number.NEGATIVE_INFINITY;
    return liking(tile) - 2 * distance(me, tile) - (isThreatened(outlook, level, tile) ? HIT_COST : 0);
  });
}

/** The enemies' casts that will hit a tile. */
export function threatsAt({ me, view, marks }: Outlook, { row, col }: Tile): Cast[] {
  const there = marks.get(placeKey(me.room, row, col)) ?? [];
  return there.map(({ cast }) => cast).filter(({ id }) => findById(view.units, id)?.team !== me.team);
}

function isThreatened(outlook: Outlook, level: Level, tile: Tile): boolean {
  const { me, view } = outlook;
  const isNoticed = ({ skill: name, landsAt }: Cast): boolean => {
    const skill = skillNamed(view.match.rules, name);
    if (!skill || isForFriends(skill)) return false;
    return view.tick >= landsAt - skill.windupTicks + level.noticeTicks;
  };
  const burns = hazardAt(view, { room: me.room, row: tile.row, col: tile.col }, me.team)?.burns;
  return (Boolean(burns) && Number.isFinite(level.noticeTicks)) || threatsAt(outlook, tile).some(isNoticed);
}
