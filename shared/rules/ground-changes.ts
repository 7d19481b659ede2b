// What skills do to the ground, and how it goes back to what the map says.
//
// Rows name each of their fields. V8 gives objects made by a spread many shapes, and every tick reads all these rows.

import type { Terrain } from "../content/terrain.ts";
import { keyOf, type Place, placeKey, terrainAt, visitRing } from "./grid.ts";
import { isThicket } from "./thicket-map.ts";
import { reveal } from "./thickets.ts";
import { crowdAt, isInPlay, isUnseen, type Tick } from "./tick.ts";
import {
  findById,
  type Hazard,
  isAlive,
  mapTilesOf,
  playsByRules2,
  putById,
  type Rock,
  type Thicket,
  type Unit,
} from "./world.ts";
import { wound } from "./wounds.ts";

/** Rock that rises this near to other raised rock falls with it, and none rises this near to rubble. */
const ROCK_STEPS = 3;
/** Long enough to walk out. So no chain of casts shuts a hero in for longer than one of them lasts. */
const RUBBLE_TICKS = 15;

export function rowAt({ room, row, col }: Place): Thicket {
  return { id: placeKey(room, row, col), room, row, col };
}

export function changeGround({ world }: Tick, place: Place, terrain: Terrain, endsAt: number): void {
  const isCovered = findById(world.patches, keyOf(place)) && !playsByRules2(world);
  if (terrainAt(mapTilesOf(world, place), place) === terrain && !isCovered) return;
  const { room, row, col } = place;
  putById(world.patches, { id: keyOf(place), room, row, col, terrain, endsAt });
}

export function layHazard({ world }: Tick, { room, row, col }: Place, hazard: Omit<Hazard, "id" | keyof Place>): void {
  const { team, by, burns, slows, endsAt } = hazard;
  putById(world.hazards, { id: placeKey(room, row, col), room, row, col, team, by, burns, slows, endsAt });
}

function rockAt({ room, row, col }: Place, endsAt: number): Rock {
  return { id: placeKey(room, row, col), room, row, col, endsAt };
}

/** Grows thickets, or clears them. */
export function changeThickets({ world }: Tick, places: readonly Place[], grows: boolean, endsAt: number): void {
  if (!world.rules.settings.thickets) return;
  // A thicket that is cleared already stays so for longer.
  const changed = places.filter(
    (place) => grows || isThicket(world, place) || findById(world.changedThickets, keyOf(place)),
  );
  for (const place of changed) {
    const isOnMap = findById(world.changedThickets, keyOf(place))?.isOnMap ?? isThicket(world, place);
    const { room, row, col } = place;
    putById(world.changedThickets, { id: keyOf(place), room, row, col, isOnMap, endsAt });
  }
  world.thickets = withThickets(world.thickets, changed, () => grows);
}

function withThickets<T extends Place>(
  thickets: Thicket[],
  places: readonly T[],
  has: (place: T) => boolean,
): Thicket[] {
  if (places.length === 0) return thickets;
  const next = thickets.slice();
  for (const place of places) {
    const old = findById(next, keyOf(place));
    if (has(place) && !old) putById(next, rowAt(place));
    if (!has(place) && old) next.splice(next.indexOf(old), 1);
  }
  return next;
}

/** A tile that somebody stands on stays open. */
export function raiseRock(tick: Tick, places: readonly Place[], until: number): void {
  const { world } = tick;
  const rocks = world.rocks.slice();
  const free = places.filter((place) => near(world.rubble, place).length === 0);
  const endsAt = Math.min(until, ...free.flatMap((place) => near(rocks, place)).map((rock) => rock.endsAt));
  for (const place of free) {
    const standing = standingAt(tick, place);
    for (const unit of standing) reveal(tick, unit);
    if (standing.length === 0) putById(rocks, rockAt(place, endsAt));
  }
  world.rocks = rocks;
}

/** Raised rock gives way to whoever has been put on its tile, by a door, a respawn or a return to the match. */
export function breakRock(tick: Tick): void {
  const { world } = tick;
  const stands = (rock: Place): boolean => standingAt(tick, rock).length === 0;
  if (!world.rocks.every(stands)) world.rocks = world.rocks.filter(stands);
}

/** A monster in the dark does not count, since a gap in a wall would show where it is. */
function standingAt(tick: Tick, place: Place): Unit[] {
  return crowdAt(tick, place).filter((unit) => isAlive(unit) && !isUnseen(tick, unit));
}

function near<T extends { id: number }>(table: readonly T[], place: Place): T[] {
  const found: T[] = [];
  const look = (row: number, col: number): boolean => {
    const there = findById(table, placeKey(place.room, row, col));
    if (there) found.push(there);
    return false;
  };
  for (let ring = 0; ring <= ROCK_STEPS && table.length > 0; ring++) visitRing(place, ring, look);
  return found;
}

export function restoreGround({ world, now }: Tick): void {
  const hasEnded = ({ endsAt }: { endsAt: number }): boolean => now >= endsAt;
  const lasting = <T extends { endsAt: number }>(rows: T[]): T[] =>
    rows.some(hasEnded) ? rows.filter((row) => !hasEnded(row)) : rows;
  for (const rock of world.rocks) if (hasEnded(rock)) putById(world.rubble, rockAt(rock, now + RUBBLE_TICKS));
  world.thickets = withThickets(world.thickets, world.changedThickets.filter(hasEnded), ({ isOnMap }) => isOnMap);
  world.changedThickets = lasting(world.changedThickets);
  world.patches = lasting(world.patches);
  world.hazards = lasting(world.hazards);
  world.rocks = lasting(world.rocks);
  world.rubble = lasting(world.rubble);
}

/** Once a round, burning ground hurts the enemies on it. */
export function burnUnits(tick: Tick): void {
  const { world, now } = tick;
  if (now % world.rules.settings.roundTicks !== 0) return;
  for (const hazard of world.hazards) {
    const { by: attacker, burns: damage, team } = hazard;
    if (damage === 0) continue;
    for (const unit of crowdAt(tick, hazard)) {
      if (unit.team === team || !isInPlay(tick, unit) || isUnseen(tick, unit)) continue;
      wound(tick, unit, { attacker, damage, earns: true });
      tick.events.push({ type: "burn", attacker, target: unit.id, damage });
    }
  }
}
