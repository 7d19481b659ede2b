// Where an expert casts, and when. It works out how far each enemy must walk to get off the marks, and whether there is
// time for that. So it keeps its skill for one who is held, slowed, cornered or already dodging something else.

import { isHome, type Outlook } from "../../../bots/outlook.ts";
import { covers, type Judgement, usualTargets } from "../../../bots/skills.ts";
import { isLine, type Stance } from "../../../rules/aim.ts";
import { DIRECTIONS, distance, isWalkable, neighbour, placeKey, type Tile, visitRing } from "../../../rules/grid.ts";
import { stepTicksOf } from "../../../rules/pace.ts";
import type { UnitView } from "../../../rules/view.ts";
import { findById } from "../../../rules/world.ts";
import type { Fights } from "./fights.ts";

/** The time that it expects an enemy to take before its first step. */
const REACTION_TICKS = 4;
/** The chance of a hit on one who has time to get away, by the steps that this takes. */
const CHANCES = [0, 0.16, 0.3, 0.69];
/** The same for one who cannot get away, and for one who is beside the marks and may walk into them. */
const SURE = 0.95;
const BESIDE = 0.024;
/** It aims around only the nearest so many enemies. */
const AIMED_FOES = 2;
const MOST_STEPS = 6;
/** A skill that moves it may start a battle or end one, and may take it to its goal or away. */
const MOVED = { fights: 1.6, liking: 1.5 };
/** An enemy in a battle with it is likelier to stay. */
const BUSY = 1.3;

/** `next` is where it is about to step. */
export function expertJudgement(
  outlook: Outlook,
  usual: Judgement,
  fights: Fights,
  patience: number,
  next: Tile,
): Judgement {
  const { me, view, foes } = outlook;
  return {
    ...usual,
    patience,
    liking: (tile) => MOVED.liking * usual.liking(tile) + MOVED.fights * fights(tile, view.tick + 1),
    chance: (stance, tiles, foe) => chanceOfHit(outlook, stance, tiles, foe),
    targets(stance) {
      // A skill that is larger from home ground is worth the wait for one step.
      if (stance.shape !== stance.skill.shape.atHome && isHome(outlook, next)) return [];
      const near = foes.filter((foe) => distance(me, foe) <= stance.reach + 1).slice(0, AIMED_FOES);
      const around = near.flatMap((foe) => DIRECTIONS.map((dir) => neighbour(foe, dir)));
      const more = isLine(stance.shape) && near.every((foe) => distance(me, foe) > 0) ? [] : around;
      if (usual.tilesWorth) more.push(...spreadAround(me, stance));
      return [...usualTargets(outlook, stance, usual), ...more.filter(({ row, col }) => row >= 0 && col >= 0)];
    },
  };
}

/** Where the tiles themselves are worth something, it tries every way for a line, and every other tile for an area. */
function spreadAround(me: Tile, { shape, reach }: Stance): Tile[] {
  const tiles: Tile[] = [];
  const farthest = Math.min(reach, MOST_STEPS);
  for (let ring = farthest; ring > (isLine(shape) ? farthest - 1 : 1); ring -= 2)
    visitRing(me, ring, (row, col) => tiles.push({ row, col }) < 0);
  return tiles;
}

function chanceOfHit(outlook: Outlook, { skill }: Stance, tiles: readonly Tile[], foe: UnitView): number {
  const { view } = outlook;
  if (!covers(tiles, foe)) return tiles.some((tile) => distance(tile, foe) === 1) ? BESIDE : 0;
  const steps = stepsToSafety(outlook, tiles, foe);
  const firstStepAt = Math.max(view.tick + 1 + REACTION_TICKS, foe.heldUntil);
  const outAt = firstStepAt + (steps - 1) * stepTicksOf(view, view.match.rules, foe, firstStepAt);
  if (outAt > view.tick + 1 + skill.windupTicks) return SURE;
  return (CHANCES[steps] ?? SURE) * (distance(outlook.me, foe) === 0 ? BUSY : 1);
}

/** Other marks are no safety. It looks no further than any hero could get. */
function stepsToSafety({ tiles: map, marks, view }: Outlook, tiles: readonly Tile[], foe: UnitView): number {
  const isMarked = ({ row, col }: Tile): boolean =>
    marks.get(placeKey(foe.room, row, col))?.some(({ cast }) => findById(view.units, cast.id)?.team !== foe.team) ??
    false;
  let reached: Tile[] = [foe];
  for (let steps = 1; steps < CHANCES.length; steps++) {
    reached = reached
      .flatMap((tile) => DIRECTIONS.map((dir) => neighbour(tile, dir)))
      .filter((tile) => isWalkable(map, tile));
    if (reached.some((tile) => !covers(tiles, tile) && !isMarked(tile))) return steps;
  }
  return CHANCES.length;
}
