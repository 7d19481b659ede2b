import { DIRECTIONS, type Direction, neighbour, type Tile } from "../../rules/grid.ts";
import type { RoomView } from "../../rules/view.ts";
import { OPPOSITE } from "./doors.ts";

type Plan = Map<number, Tile>;

/**
 * A cell for each room found, beside the room that it was found from. A written dungeon need not fit a grid, so
 * where that cell is taken the room goes further the same way. Finding a room never moves the others.
 */
export function floorPlan(rooms: readonly Pick<RoomView, "id" | "exits">[]): Plan {
  const plan: Plan = new Map();
  const taken = new Set<string>();
  for (const room of rooms) {
    const { from, dir } = wayInto(room, rooms, plan) ?? { from: { row: 0, col: -1 }, dir: "E" };
    let cell = neighbour(from, dir);
    while (taken.has(`${cell.row} ${cell.col}`)) cell = neighbour(cell, dir);
    taken.add(`${cell.row} ${cell.col}`);
    plan.set(room.id, cell);
  }
  return plan;
}

function wayInto(
  room: Pick<RoomView, "id" | "exits">,
  rooms: readonly Pick<RoomView, "id" | "exits">[],
  plan: Plan,
): { from: Tile; dir: Direction } | undefined {
  for (const other of rooms) {
    const from = plan.get(other.id);
    const dir = DIRECTIONS.find((side) => other.exits[side] === room.id || room.exits[OPPOSITE[side]] === other.id);
    if (from && dir) return { from, dir };
  }
  return undefined;
}
