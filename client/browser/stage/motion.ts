import { distance, type Place, placeKey, samePlace } from "../../../shared/rules/grid.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import { between, centreOf, gap, ORIGIN, type Point, TILE, TURN, toward } from "./brush.ts";

/** Where a unit is shown, on its way to the tile that it has in the view. */
export interface Motion {
  place: Place;
  position: Point;
  waypoints: Point[];
  /** A move made by a skill. It is shown before any waypoint. */
  flight: { from: Point; to: Point; height: number; share: number } | null;
  /** How far it is drawn from the middle of a shared tile, and the offset that it is moving to. */
  offset: Point;
  spot: Point;
  /** 1 is east and -1 west. */
  facing: number;
  /** How long its last step takes, in usual steps. */
  pace: number;
}

/** Further than this is a respawn or a door, not a walk. */
const LONGEST_GLIDE_TILES = 3;
const SPOT_UNITS_PER_MS = 0.2;
/** How long a flight lasts, in steps. */
const FLIGHT_STEPS = 1.1;

export function newMotion(place: Place): Motion {
  const position = centreOf(place);
  return { place, position, waypoints: [], flight: null, offset: ORIGIN, spot: ORIGIN, facing: 1, pace: 1 };
}

export function sendTo(motion: Motion, place: Place): void {
  if (samePlace(motion.place, place)) return;
  const jumps = place.room !== motion.place.room || distance(motion.place, place) > LONGEST_GLIDE_TILES;
  // A hidden tab draws nothing, so its units would have a long way to catch up.
  if (jumps || motion.waypoints.length > LONGEST_GLIDE_TILES) {
    motion.position = centreOf(place);
    motion.waypoints = [];
    motion.flight = null;
  } else {
    motion.waypoints.push(centreOf(place));
  }
  motion.facing = Math.sign(place.col - motion.place.col) || motion.facing;
  motion.place = place;
}

/** Carries a unit to a place from wherever it is shown, however far, in an arc of this height. */
export function fling(motion: Motion, place: Place, height: number): void {
  motion.flight = { from: motion.position, to: centreOf(place), height, share: 0 };
  motion.waypoints = [];
  motion.facing = Math.sign(place.col - motion.place.col) || motion.facing;
  motion.place = place;
}

/** How far off the ground a flight has lifted a unit. */
export function liftOf({ flight }: Motion): number {
  return flight ? flight.height * Math.sin(Math.PI * flight.share) : 0;
}

/** Moves a unit on, and says whether it has further to go. */
export function glide(motion: Motion, elapsedMs: number, stepMs: number): boolean {
  if (motion.flight) fly(motion, motion.flight, elapsedMs / stepMs / FLIGHT_STEPS);
  else walk(motion, elapsedMs, stepMs * motion.pace);
  motion.offset = toward(motion.offset, motion.spot, SPOT_UNITS_PER_MS * elapsedMs);
  return motion.flight !== null || motion.waypoints.length > 0 || gap(motion.offset, motion.spot) > 0;
}

function fly(motion: Motion, flight: NonNullable<Motion["flight"]>, share: number): void {
  flight.share = Math.min(1, flight.share + share);
  motion.position = between(flight.from, flight.to, (1 - Math.cos(Math.PI * flight.share)) / 2);
  if (flight.share === 1) motion.flight = null;
}

/**
 * A walker hurries when it is behind and slows as it arrives,
 * so a walking unit is drawn a third of a step late, and does not stop and start when a frame is delayed.
 */
function walk(motion: Motion, elapsedMs: number, stepMs: number): void {
  const [next] = motion.waypoints;
  const tilesLeft = next ? gap(motion.position, next) / TILE + motion.waypoints.length - 1 : 0;
  let stride = (0.6 * (1 + tilesLeft) * TILE * elapsedMs) / stepMs;
  for (let goal = next; goal && stride > 0; goal = motion.waypoints[0]) {
    const length = gap(motion.position, goal);
    motion.position = toward(motion.position, goal, stride);
    if (stride >= length) motion.waypoints.shift();
    stride -= length;
  }
}

export function pointOf({ position, offset }: Motion): Point {
  return { x: position.x + offset.x, y: position.y + offset.y };
}

/** Spots for the living who share a tile: two face each other, and more stand in a ring. */
export function fanOut(units: readonly Pick<UnitView, "id" | "hp" | keyof Place>[]): Map<number, Point> {
  const crowds = new Map<number, number[]>();
  for (const { id, room, row, col } of units.filter(isAlive)) {
    const key = placeKey(room, row, col);
    crowds.set(key, [...(crowds.get(key) ?? []), id]);
  }
  const spots = new Map<number, Point>();
  for (const crowd of crowds.values()) {
    if (crowd.length < 2) continue;
    crowd.forEach((id, index) => {
      const angle = (index / crowd.length) * TURN + (crowd.length > 2 ? 0.45 : 0);
      const radius = (crowd.length > 2 ? 0.66 : 0.44) * TILE;
      spots.set(id, { x: -radius * Math.cos(angle), y: -0.7 * radius * Math.sin(angle) });
    });
  }
  return spots;
}

export function takeSpot(motion: Motion, spot: Point | undefined): void {
  motion.spot = spot ?? ORIGIN;
  if (spot) motion.facing = spot.x > 0 ? -1 : 1;
}
