import type { GameEvent } from "./events.ts";
import { distance, type Place, placeKey, visitRing } from "./grid.ts";
import type { ModeHooks } from "./hooks.ts";
import { isAlive, type Unit, type World } from "./world.ts";

/** Damage that a unit took in this tick. */
export interface Wound {
  attacker: number;
  damage: number;
  /** Lasting damage and traps kill without earning anybody anything. */
  earns: boolean;
}

/** Hears of points that have a source of their own, such as "kills". The rest are an objective's. */
export type OnPay = (hero: Unit, source: string, points: number) => void;

/** The working state of one `step`. Nothing in it outlives the tick. */
export interface Tick {
  world: World;
  mode: ModeHooks;
  now: number;
  events: GameEvent[];
  /** Who is on each tile, the dead included, so that no rule has to search all units. */
  crowds: Map<number, Unit[]>;
  /** Who has ordered a strike, and at whom; null is the nearest enemy. */
  strikes: Map<Unit, number | null>;
  wounds: Map<Unit, Wound[]>;
  onPay: OnPay | undefined;
}

export function openTick(world: World, mode: ModeHooks, onPay?: OnPay): Tick {
  const tick: Tick = {
    world,
    mode,
    now: world.tick,
    events: [],
    crowds: new Map(),
    strikes: new Map(),
    wounds: new Map(),
    onPay,
  };
  for (const unit of world.units) joinCrowd(tick, unit);
  return tick;
}

export function payFor(tick: Tick, source: string, hero: Unit, points: number): void {
  hero.points += points;
  tick.onPay?.(hero, source, points);
}

const NOBODY: readonly Unit[] = [];

export function crowdAt(tick: Tick, place: Place): readonly Unit[] {
  return tick.crowds.get(placeKey(place.room, place.row, place.col)) ?? NOBODY;
}

export function joinCrowd(tick: Tick, unit: Unit): void {
  const key = placeKey(unit.room, unit.row, unit.col);
  const crowd = tick.crowds.get(key);
  if (crowd) crowd.push(unit);
  else tick.crowds.set(key, [unit]);
}

export function leaveCrowd(tick: Tick, unit: Unit): void {
  const crowd = tick.crowds.get(placeKey(unit.room, unit.row, unit.col));
  crowd?.splice(crowd.indexOf(unit), 1);
}

/** The one way to change a unit's place. */
export function relocate(tick: Tick, unit: Unit, to: Place): void {
  leaveCrowd(tick, unit);
  unit.room = to.room;
  unit.row = to.row;
  unit.col = to.col;
  joinCrowd(tick, unit);
}

/** The dead and the shielded neither attack, nor are attacked, nor score. */
export function isInPlay(tick: Tick, unit: Unit): boolean {
  return isAlive(unit) && tick.now >= unit.shieldedUntil;
}

/** A unit that no view shows neither strikes nor is hit, since the blow would tell where it is. */
export function isUnseen({ world, mode }: Tick, unit: Unit): boolean {
  return mode.isInSight?.(world, unit) === false;
}

export function isFoe(tick: Tick, unit: Unit, other: Unit): boolean {
  return other.team !== unit.team && isInPlay(tick, other);
}

/** The nearest unit within `radius` steps that `matches`; of several as near, the one with the least HP. */
export function nearestUnit(tick: Tick, from: Place, radius: number, matches: (unit: Unit) => boolean): Unit | null {
  const { units } = tick.world;
  // Whichever are fewer are searched: the units, or the tiles within reach.
  if (units.length <= 2 * radius * (radius + 1)) return nearestAmong(units, from, radius, matches);
  let found: Unit | null = null;
  const consider = (row: number, col: number): boolean => {
    for (const unit of tick.crowds.get(placeKey(from.room, row, col)) ?? NOBODY) {
      if (matches(unit) && (!found || isWeaker(unit, found))) found = unit;
    }
    // A weaker unit may be further on in the same ring.
    return false;
  };
  for (let ring = 0; ring <= radius && !found; ring++) visitRing(from, ring, consider);
  return found;
}

function nearestAmong(
  units: readonly Unit[],
  from: Place,
  radius: number,
  matches: (unit: Unit) => boolean,
): Unit | null {
  let found: Unit | null = null;
  let nearest = radius;
  for (const unit of units) {
    const steps = distance(from, unit);
    if (steps > nearest || unit.room !== from.room || !matches(unit)) continue;
    if (!found || steps < nearest || isWeaker(unit, found)) found = unit;
    nearest = steps;
  }
  return found;
}

export function isWeaker(unit: Unit, other: Unit): boolean {
  return unit.hp < other.hp || (unit.hp === other.hp && unit.id < other.id);
}
