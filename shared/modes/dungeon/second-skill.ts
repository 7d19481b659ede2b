// Where a hero who is fighting monsters puts its second skill. Bots and the text adventure both ask here.

import { aimAt, isForFriends, isInRange, isLine, type Stance } from "../../rules/aim.ts";
import { DIRECTIONS, distance, neighbour, type Tile, terrainAt } from "../../rules/grid.ts";
import { mainDirection } from "../../rules/lines.ts";
import type { UnitView } from "../../rules/view.ts";

/** Undefined while it is better kept. It is judged by its effects, so that those of house rules are used too. */
export function secondSkillAim(stance: Stance, quarry: UnitView, foes: readonly UnitView[]): Tile | undefined {
  const { skill, from, shape, atHome } = stance;
  const gap = distance(from, quarry);
  if (skill.effects.some(({ ground }) => ground === "rock")) return gap === 0 ? wallAim(stance, foes) : undefined;
  if (isForFriends(skill))
    return gap <= 1 && !(atHome && skill.effects.every(({ ground }) => ground)) ? from : undefined;
  if (!isLine(shape) || gap > 0) return isInRange(stance, quarry) ? quarry : undefined;
  // A line needs a direction, and its first tile is the caster's own.
  return foes.find((foe) => distance(from, foe) > 0 && isInRange(stance, foe)) ?? openSide(stance);
}

/**
 * A wall on the monster that a hero is fighting would only part the two. So it goes up beside them: toward another
 * monster, whose shots it stops, or else for the ground that it leaves.
 */
function wallAim(stance: Stance, foes: readonly UnitView[]): Tile | undefined {
  const { from, atHome } = stance;
  const other = foes.find((foe) => distance(from, foe) > 0);
  const toward = other && neighbour(from, mainDirection(from, other));
  if (toward && aimAt(stance, toward).tiles.length > 0) return toward;
  return atHome ? undefined : openSide(stance);
}

function openSide({ from, tiles }: Stance): Tile | undefined {
  return DIRECTIONS.map((dir) => neighbour(from, dir)).find((tile) => terrainAt(tiles, tile));
}
