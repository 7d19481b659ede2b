import { distance, type Place, placeKey, samePlace } from "../../../shared/rules/grid.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import { between, centreOf, gap, ORIGIN, type Point, TILE, TURN, toward } from "./brush.ts";

/** A unit as it is shown: on its way to the tile that it has in the view. */
export interface Actor {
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
}

/** Further than this is a respawn or a door, not a walk. */
const LONGEST_GLIDE_TILES = 3;
const SPOT_UNITS_PER_MS = 0.2;
/** How long a flight lasts, in steps. */
const FLIGHT_STEPS = 1.1;

export function newActor(place: Place): Actor {
  return { place, position: centreOf(place), waypoints: [], flight: null, offset: ORIGIN, spot: ORIGIN, facing: 1 };
}

export function sendTo(actor: Actor, place: Place): void {
  if (samePlace(actor.place, place)) return;
  const jumps = place.room !== actor.place.room || distance(actor.place, place) > LONGEST_GLIDE_TILES;
  // A hidden tab draws nothing, so its actors would have a long way to catch up.
  if (jumps || actor.waypoints.length > LONGEST_GLIDE_TILES) {
    actor.position = centreOf(place);
    actor.waypoints = [];
    actor.flight = null;
  } else {
    actor.waypoints.push(centreOf(place));
  }
  actor.facing = Math.sign(place.col - actor.place.col) || actor.facing;
  actor.place = place;
}

/** Carries an actor to a place from wherever it is shown, however far, in an arc of this height. */
export function fling(actor: Actor, place: Place, height: number): void {
  actor.flight = { from: actor.position, to: centreOf(place), height, share: 0 };
  actor.waypoints = [];
  actor.facing = Math.sign(place.col - actor.place.col) || actor.facing;
  actor.place = place;
}

/** How far off the ground a flight has lifted an actor. */
export function liftOf({ flight }: Actor): number {
  return flight ? flight.height * Math.sin(Math.PI * flight.share) : 0;
}

/** Moves an actor on, and says whether it has further to go. */
export function glide(actor: Actor, elapsedMs: number, stepMs: number): boolean {
  if (!actor.flight && actor.waypoints.length === 0 && actor.offset === actor.spot) return false;
  if (actor.flight) fly(actor, actor.flight, elapsedMs / stepMs / FLIGHT_STEPS);
  else walk(actor, elapsedMs, stepMs);
  actor.offset = toward(actor.offset, actor.spot, SPOT_UNITS_PER_MS * elapsedMs);
  return actor.flight !== null || actor.waypoints.length > 0 || gap(actor.offset, actor.spot) > 0;
}

function fly(actor: Actor, flight: NonNullable<Actor["flight"]>, share: number): void {
  flight.share = Math.min(1, flight.share + share);
  actor.position = between(flight.from, flight.to, (1 - Math.cos(Math.PI * flight.share)) / 2);
  if (flight.share === 1) actor.flight = null;
}

/**
 * A walker hurries when it is behind and slows as it arrives,
 * so a walking unit is drawn a third of a step late, and does not stop and start when a frame is delayed.
 */
function walk(actor: Actor, elapsedMs: number, stepMs: number): void {
  const [next] = actor.waypoints;
  const tilesLeft = next ? gap(actor.position, next) / TILE + actor.waypoints.length - 1 : 0;
  let stride = (0.6 * (1 + tilesLeft) * TILE * elapsedMs) / stepMs;
  for (let goal = next; goal && stride > 0; goal = actor.waypoints[0]) {
    const length = gap(actor.position, goal);
    actor.position = toward(actor.position, goal, stride);
    if (stride >= length) actor.waypoints.shift();
    stride -= length;
  }
}

export function pointOf({ position, offset }: Actor): Point {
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

export function takeSpot(actor: Actor, spot: Point | undefined): void {
  actor.spot = spot ?? ORIGIN;
  if (spot) actor.facing = spot.x > 0 ? -1 : 1;
}
