import type { Direction, Tile } from "./grid.ts";
import { isWalkable, keyOf, neighbour, type Place, samePlace, terrainAt } from "./grid.ts";
import { stepTicksOf } from "./pace.ts";
import { walkTo } from "./routes.ts";
import { monsterOf } from "./ruleset.ts";
import { reveal } from "./thickets.ts";
import { crowdAt, isFoe, isInPlay, relocate, type Tick } from "./tick.ts";
import { dropRoute, halt } from "./units.ts";
import { findById, isAlive, tilesOf, type Unit } from "./world.ts";

/** Every destination is chosen before anybody moves, so all moves are simultaneous. */
export function moveUnits(tick: Tick): void {
  const { contact } = tick.world.rules.settings;
  const steps = new Map<Unit, Place>();
  for (const unit of tick.world.units) {
    const to = nextPlace(tick, unit);
    if (to) steps.set(unit, to);
  }
  if (contact && steps.size > 1) stopSwaps(tick, steps);
  for (const [unit, to] of steps) {
    relocate(tick, unit, to);
    unit.stepAt = tick.now + stepTicksOf(tick.world, tick.world.rules, unit, tick.now);
    if (unit.goal && unit.route.length === 0) walkTo(tick.world, unit, unit.goal);
  }
  if (contact) for (const unit of steps.keys()) haltOnContact(tick, unit);
}

/** Moves a unit by a skill. Its route led from where it was, so that is lost; a direction held down is not. */
export function displace(tick: Tick, unit: Unit, to: Place, by: number): void {
  if (!isAlive(unit) || samePlace(unit, to) || monsterOf(tick.world.rules, unit)?.immovable) return;
  // Another skill may have raised rock there in this very tick.
  if (isRaised(tick, to)) return;
  relocate(tick, unit, to);
  dropRoute(unit);
  unit.stepAt = Math.max(unit.stepAt, tick.now + tick.world.rules.settings.stepTicks);
  tick.events.push({ type: "displace", unit: unit.id, by });
}

/** Throws a unit some steps one way, and returns whether rock stopped it. The map's edge is as hard as rock. */
export function throwUnit(tick: Tick, unit: Unit, dir: Direction, steps: number, by: number): boolean {
  const tiles = tilesOf(tick.world, unit);
  let to: Tile = unit;
  let taken = 0;
  for (; taken < steps && terrainAt(tiles, neighbour(to, dir)); taken++) to = neighbour(to, dir);
  displace(tick, unit, { room: unit.room, row: to.row, col: to.col }, by);
  return taken < steps;
}

function nextPlace(tick: Tick, unit: Unit): Place | null {
  if (tick.now < unit.stepAt || !isAlive(unit)) return null;
  if (tick.now < unit.heldUntil) {
    // A tap is lost on a held hero. Were it kept, the hero would lurch off when the hold ends.
    if (unit.route.length > 0) dropRoute(unit);
    return null;
  }
  const dir = unit.route.shift() ?? unit.heading;
  if (!dir) return null;
  const { row, col } = neighbour(unit, dir);
  const to = { room: unit.room, row, col };
  if (isWalkable(tilesOf(tick.world, unit), to)) return to;
  if ((unit.route.length > 0 || unit.goal) && isRaised(tick, to)) walkRound(tick, unit, to);
  return null;
}

function isRaised({ world }: Tick, place: Place): boolean {
  return findById(world.rocks, keyOf(place)) !== undefined;
}

/** The rest of a route that rock has cut would lead somewhere else, so the way to its end is found again. */
function walkRound({ world, mode }: Tick, unit: Unit, rock: Tile): void {
  walkTo(world, unit, unit.goal ?? unit.route.reduce(neighbour, rock), mode.hazards?.(world, unit.room));
}

/** Of two enemies about to swap tiles, one stays. Which one alternates with the tick, to favour no side of the map. */
function stopSwaps(tick: Tick, steps: Map<Unit, Place>): void {
  for (const [unit, to] of steps) {
    const goesSouthOrEast = to.row + to.col > unit.row + unit.col;
    if (goesSouthOrEast !== (tick.now % 2 === 0) || !isInPlay(tick, unit)) continue;
    const meetsFoe = crowdAt(tick, to).some((other) => {
      const theirs = steps.get(other);
      return theirs !== undefined && samePlace(theirs, unit) && isFoe(tick, unit, other);
    });
    if (meetsFoe) steps.delete(unit);
  }
}

export function haltOnContact(tick: Tick, arrival: Unit): void {
  if (!isInPlay(tick, arrival)) return;
  for (const other of crowdAt(tick, arrival)) {
    if (!isFoe(tick, arrival, other)) continue;
    halt(arrival);
    halt(other);
    reveal(tick, arrival);
    reveal(tick, other);
  }
}
