import { UNSEEN } from "../../content/terrain.ts";
import { centreOf, DIRECTIONS, type Direction, distance } from "../../rules/grid.ts";
import type { RoomView, UnitView, View } from "../../rules/view.ts";
import { findById } from "../../rules/world.ts";
import { SIGHT } from "./sight.ts";

// A bot has no memory but the view, so it finds its way anew from the rooms in that.

/** A door that the party could open, and the way to it. */
export interface Way {
  /** The door of the bot's own room that the way starts by. */
  first: Direction;
  doors: number;
  to: RoomView | "exit" | "unknown";
  isLocked: boolean;
}

/** The shortest known way to a door that is sought. */
export function wayTo(view: View, from: number, isSought: (way: Way) => boolean): Way | undefined {
  const reached = new Map<number, Way | undefined>([[from, undefined]]);
  for (const [room, sofar] of reached) {
    const { exits, locks } = findById(view.rooms, room) as RoomView;
    for (const side of DIRECTIONS) {
      const [exit, lock] = [exits[side], locks[side]];
      if (exit === undefined || (lock && !view.match.keys.includes(lock))) continue;
      const to = typeof exit === "number" ? (findById(view.rooms, exit) as RoomView) : exit;
      const way = { first: sofar?.first ?? side, doors: (sofar?.doors ?? 0) + 1, to, isLocked: lock !== undefined };
      if (isSought(way)) return way;
      if (typeof exit === "number" && !reached.has(exit)) reached.set(exit, way);
    }
  }
  return undefined;
}

export function wayToRoom(view: View, from: number, isSought: (room: RoomView) => boolean): Way | undefined {
  return wayTo(view, from, ({ to }) => typeof to === "object" && isSought(to));
}

export function wayOut(view: View, from: number): Way | undefined {
  return wayTo(view, from, ({ to }) => to === "exit");
}

/** Out, once the way is known. Until then a party that can still grow leaves a lock for last, since fighting pays. */
export function wayOnward(view: View, { room, level }: UnitView): Way | undefined {
  const isGrown = level === view.match.rules.settings.maxLevel;
  const isNew = ({ to }: Way): boolean => (typeof to === "object" ? to.key !== "" || isUnswept(to) : true);
  return (
    wayOut(view, room) ?? wayTo(view, room, (way) => isNew(way) && way.isLocked === isGrown) ?? wayTo(view, room, isNew)
  );
}

/** Whether darkness still covers some of a room's middle, where its monsters and its key would be. */
export function isUnswept({ dark, tiles }: RoomView): boolean {
  if (!dark) return false;
  const centre = centreOf(tiles);
  return tiles.some((line, row) =>
    [...line].some((letter, col) => letter === UNSEEN && distance(centre, { row, col }) <= SIGHT.bare),
  );
}
