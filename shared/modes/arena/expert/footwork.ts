// Where an expert steps. It weighs every walk of up to three steps: how near that brings it to its goal, what will land
// on it along the way, and how a battle would go where it ends. That is 25 tiles at most, whatever the match.

import { threatsAt } from "../../../bots/dodging.ts";
import { isDue, type Outlook } from "../../../bots/outlook.ts";
import { HP_PER_WORTH, type Judgement } from "../../../bots/skills.ts";
import { atLevel } from "../../../content/heroes.ts";
import type { Terrain } from "../../../content/terrain.ts";
import { isForFriends } from "../../../rules/aim.ts";
import { DIRECTIONS, distance, isWalkable, neighbour, type Tile } from "../../../rules/grid.ts";
import { groundAt, hazardAt } from "../../../rules/ground.ts";
import type { Order } from "../../../rules/orders.ts";
import { stepTicksOf } from "../../../rules/pace.ts";
import { findLeg } from "../../../rules/path.ts";
import { skillNamed } from "../../../rules/ruleset.ts";
import type { UnitView, View } from "../../../rules/view.ts";
import { type Cast, findById, isAlive } from "../../../rules/world.ts";
import { blowsOf } from "../duels.ts";

const LOOK_STEPS = 3;
/** What damage to an enemy who is wanted counts for. */
const WANTED = 1.3;
/** In the units of a `Liking`. `offRoute`, `mark` and `carrying` are factors. */
const COST = { toGo: 2, offRoute: 1.6, step: 0.2, mark: 2.5, carrying: 4, slowed: 3 };
/** How many rounds of a battle it counts, if it starts one, and if an enemy beside it may. */
const ROUNDS = { met: 2, beside: 0.7 };
/** In a larger match it thinks only once a step, like a hard bot. */
const MOST_ALERT_UNITS = 40;

/** An expert also thinks as soon as its weapon or a skill is ready, and as soon as an enemy marks tiles near it. */
export function isAlert(view: View, bot: UnitView): boolean {
  if (bot.botLevel !== "expert" || !isAlive(bot) || view.units.length > MOST_ALERT_UNITS) return false;
  const next = view.tick + 1;
  if (bot.strikeAt === next || bot.heldUntil === next) return true;
  return view.casts.some(
    (cast) =>
      cast.id !== bot.id &&
      cast.landsAt - view.tick === skillNamed(view.match.rules, cast.skill)?.windupTicks &&
      cast.tiles.some(([row, col]) => distance({ row, col }, bot) <= 1),
  );
}

/** A tile, and the shortest walk to it. */
interface Spot extends Tile {
  steps: number;
  /** The first tick in which the hero may be there. */
  at: number;
  from: Spot | null;
  /** Of what happens on the way there. */
  cost: number;
}

export function expertWalk(outlook: Outlook, goal: Tile, judgement: Judgement, haste = COST.toGo): Order[] {
  const { me, view, tiles, foes } = outlook;
  if (!isDue(view, me.heldUntil)) return [];
  const route: Tile[] = [me];
  for (const dir of (findLeg(tiles, me, goal) ?? []).slice(0, LOOK_STEPS))
    route.push(neighbour(route.at(-1) as Tile, dir));
  const isCalm = foes.length === 0 && route.every((tile) => isSafe(outlook, tile));
  const { row, col } = isCalm ? (route[2] ?? route[1] ?? me) : bestStep(outlook, route, judgement, haste);
  // Even an order to stay is sent, since it ends the last walk.
  return [{ type: "goto", row, col }];
}

function isSafe(outlook: Outlook, { row, col }: Tile): boolean {
  const { me, view } = outlook;
  return threatsAt(outlook, { row, col }).length === 0 && !hazardAt(view, { room: me.room, row, col }, me.team);
}

function bestStep(outlook: Outlook, route: readonly Tile[], judgement: Judgement, haste: number): Tile {
  const fightWorth = fightsOf(outlook, judgement);
  let best: Spot | undefined;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const spot of spotsAround(outlook)) {
    let toGo = Number.POSITIVE_INFINITY;
    route.forEach((tile, index) => {
      toGo = Math.min(toGo, haste * (COST.offRoute * distance(spot, tile) - index));
    });
    const stay = costOfStay(outlook, spot, Number.POSITIVE_INFINITY);
    const worth = judgement.liking(spot) + fightWorth(spot) - toGo - spot.cost - stay;
    if (worth > bestWorth) [best, bestWorth] = [spot, worth];
  }
  while (best?.from?.from) best = best.from;
  return best ?? outlook.me;
}

/** Meeting an enemy ends a walk, so none leads through one. */
function spotsAround(outlook: Outlook): Spot[] {
  const { me, view, tiles, foes } = outlook;
  const pace = stepTicksOf(view, view.match.rules, me, view.tick);
  const spots: Spot[] = [{ row: me.row, col: me.col, steps: 0, at: view.tick, from: null, cost: 0 }];
  for (const from of spots) {
    const isMeeting = from.steps > 0 && foes.some((foe) => distance(foe, from) === 0);
    if (from.steps === LOOK_STEPS || isMeeting) continue;
    const at = from.steps === 0 ? view.tick + 1 : from.at + pace;
    // The view does not say when its next step is due. So it may enter a tile early, and may leave one late.
    const cost = from.cost + COST.step + costOfStay(outlook, from, at + pace - 1);
    for (const dir of DIRECTIONS) {
      const { row, col } = neighbour(from, dir);
      const known = spots.find((spot) => spot.row === row && spot.col === col);
      if (known && known.steps > from.steps && cost < known.cost) Object.assign(known, { from, cost });
      if (!known && isWalkable(tiles, { row, col })) spots.push({ row, col, steps: from.steps + 1, at, from, cost });
    }
  }
  return spots;
}

/** What it costs to be on a spot from getting there until a tick. */
function costOfStay(outlook: Outlook, spot: Spot, until: number): number {
  const { me, view, settings } = outlook;
  const hazard = hazardAt(view, { room: me.room, row: spot.row, col: spot.col }, me.team);
  const rounds = Math.min(2, (until - spot.at) / settings.roundTicks);
  let cost = hazard ? (rounds * hazard.burns) / HP_PER_WORTH + (hazard.slows ? COST.slowed : 0) : 0;
  for (const cast of threatsAt(outlook, spot))
    if (cast.landsAt >= spot.at && cast.landsAt < until)
      cost += costOfHit(view, cast) * (me.burden > 0 ? COST.carrying : 1);
  return cost;
}

function costOfHit({ match, units }: View, cast: Cast): number {
  const skill = skillNamed(match.rules, cast.skill);
  if (!skill || isForFriends(skill)) return 0;
  return COST.slowed + (COST.mark * atLevel(skill.damage, findById(units, cast.id)?.level ?? 0)) / HP_PER_WORTH;
}

/** What the enemies around a tile are worth to a hero on it: the damage that it deals, less the damage that it takes. */
export function fightsOf({ me, view, foes }: Outlook, { isWanted }: Judgement): (tile: Tile) => number {
  const { rules } = view.match;
  const fights = foes
    .filter((foe) => distance(me, foe) <= LOOK_STEPS + Math.max(me.reach, foe.reach, 1))
    .map((foe) => {
      // HP counts for more the less of it there is.
      const weight = (isWanted?.(foe) ? WANTED : 1) * Math.min(2.5, Math.max(0.4, Math.sqrt(me.hp / foe.hp)));
      return { foe, weight, edges: new Map<Terrain | null, number>() };
    });
  return (tile) => {
    let damage = 0;
    let strike = 0;
    for (const { foe, weight, edges } of fights) {
      const steps = distance(foe, tile);
      if (steps <= me.reach) strike = Math.max(strike, me.weaponDamage * weight);
      if (steps <= foe.reach) damage -= foe.weaponDamage;
      if (steps > 1) continue;
      const ground = groundAt(view, { room: me.room, row: tile.row, col: tile.col });
      const edge = edges.get(ground) ?? weight * blowsOf(me, foe, ground, rules) - blowsOf(foe, me, ground, rules);
      edges.set(ground, edge);
      damage += edge * (steps === 0 ? ROUNDS.met : edge > 0 ? ROUNDS.beside / 2 : ROUNDS.beside);
    }
    return (damage + strike) / HP_PER_WORTH;
  };
}
