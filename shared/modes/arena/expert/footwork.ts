// Where an expert steps. It weighs every walk of three steps, waits included: how near each brings it to its goal, what
// will land on it on the way, and how the fights there would go. That is 25 tiles at most, whatever the match.

import { threatsAt } from "../../../bots/dodging.ts";
import type { Outlook } from "../../../bots/outlook.ts";
import { HP_PER_WORTH, type Liking } from "../../../bots/skills.ts";
import { atLevel } from "../../../content/heroes.ts";
import { isForFriends } from "../../../rules/aim.ts";
import { DIRECTIONS, distance, isWalkable, neighbour, type Tile } from "../../../rules/grid.ts";
import { hazardAt } from "../../../rules/ground.ts";
import { stepTicksOf } from "../../../rules/pace.ts";
import { findLeg } from "../../../rules/path.ts";
import { skillNamed } from "../../../rules/ruleset.ts";
import { type Cast, findById } from "../../../rules/world.ts";
import type { Fights } from "./fights.ts";

const LOOK_STEPS = 3;
/** A later step counts for less, but the last stands for all that comes after it. */
const WEIGHTS = [0.2, 0.49, 1.2];
/** The same for fights. Enemies move too, so it is less sure of those that lie ahead. */
const FIGHT_WEIGHTS = [0.2, 0.33, 0.3];
/** In the units of a `Liking`. */
const COST = { step: 0.02, slowed: 3.4, hit: 3.9, damage: 1.6, burn: 0.48 };
/** A step off the way costs more than a step along it gains. */
const OFF_ROUTE = 2;
/** A skill that has moved or held it may have put it off its beat, so it leaves a mark in good time if it can. */
const OFF_BEAT = { ticks: 2, chance: 0.28 };
/** A hit costs a carrier so many times as much. */
const CARRYING = 5.2;

/** `haste` is what a step toward the goal is worth. */
export function nextTile(outlook: Outlook, goal: Tile, liking: Liking, fights: Fights, haste: number): Tile {
  const { me, view, tiles, foes, settings } = outlook;
  const route: Tile[] = [me];
  for (const dir of (findLeg(tiles, me, goal) ?? []).slice(0, LOOK_STEPS))
    route.push(neighbour(route.at(-1) as Tile, dir));
  const toGo = (tile: Tile): number =>
    route.reduce(
      (least, on, index) => Math.min(least, OFF_ROUTE * distance(tile, on) - index),
      Number.POSITIVE_INFINITY,
    );
  // One who is at its goal is kept there only by its liking for the tiles.
  const pull = route.length > 1 ? haste : 0;
  const worth = (tile: Tile): number => liking(tile) - pull * toGo(tile) - costOfGround(outlook, tile);
  const isSafe = (tile: Tile): boolean => threatsAt(outlook, tile).length === 0 && costOfGround(outlook, tile) === 0;
  const isCalm = foes.length === 0 && route.every(isSafe);
  const isQuick = stepTicksOf(view, view.match.rules, me, view.tick) < settings.stepTicks;
  return isCalm ? (route[isQuick ? 2 : 1] ?? route.at(-1) ?? me) : bestStep(outlook, worth, fights);
}

/** A tile that it could reach, and the best that it can make of being there after each step. */
interface Spot extends Tile {
  worth: number;
  threats: readonly Cast[];
  best: number[];
}

function bestStep(outlook: Outlook, worthOf: Liking, fights: Fights): Tile {
  const { me, view, tiles, settings } = outlook;
  const pace = Math.max(settings.stepTicks, stepTicksOf(view, view.match.rules, me, view.tick));
  // At a slower pace it is off its beat, and each step may come this much later.
  const doubt = pace - settings.stepTicks;
  const side = 2 * LOOK_STEPS + 1;
  const spots = new Array<Spot | undefined>(side * side);
  const spotAt = ({ row, col }: Tile): Spot => {
    const index = (row - me.row + LOOK_STEPS) * side + col - me.col + LOOK_STEPS;
    spots[index] ??= { row, col, worth: worthOf({ row, col }), threats: threatsAt(outlook, { row, col }), best: [] };
    return spots[index];
  };
  const choose = (from: Tile, step: number): [Spot, number] => {
    let chosen = spotAt(from);
    let most = worthFrom(chosen, step);
    for (const dir of DIRECTIONS) {
      const next = neighbour(from, dir);
      const worth = isWalkable(tiles, next) ? worthFrom(spotAt(next), step) - COST.step : most;
      if (worth > most) [chosen, most] = [spotAt(next), worth];
    }
    return [chosen, most];
  };
  const worthFrom = (spot: Spot, step: number): number => {
    const known = spot.best[step];
    if (known !== undefined) return known;
    const arrives = view.tick + 1 + step * pace;
    let worth = spot.worth * (WEIGHTS[step] ?? 0) + fights(spot, arrives) * (FIGHT_WEIGHTS[step] ?? 0);
    for (const cast of spot.threats) {
      const lateBy = cast.landsAt - (arrives + pace + doubt);
      if (cast.landsAt >= arrives && lateBy < OFF_BEAT.ticks)
        worth -= costOfHit(outlook, cast) * (lateBy < 0 ? 1 : OFF_BEAT.chance);
    }
    spot.best[step] = worth + (step + 1 < LOOK_STEPS ? choose(spot, step + 1)[1] : 0);
    return spot.best[step];
  };
  return choose(me, 0)[0];
}

/** For a round on it. */
function costOfGround({ me, view }: Outlook, { row, col }: Tile): number {
  const hazard = hazardAt(view, { room: me.room, row, col }, me.team);
  return hazard ? (COST.burn * hazard.burns) / HP_PER_WORTH + (hazard.slows ? COST.slowed : 0) : 0;
}

function costOfHit({ me, view }: Outlook, cast: Cast): number {
  const skill = skillNamed(view.match.rules, cast.skill);
  if (!skill || isForFriends(skill)) return 0;
  const damage = atLevel(skill.damage, findById(view.units, cast.id)?.level ?? 0);
  return (COST.hit + (COST.damage * damage) / HP_PER_WORTH) * (me.burden > 0 ? CARRYING : 1);
}
