import { floorPlan } from "../../../shared/modes/dungeon/floor-plan.ts";
import { DIRECTIONS, type Direction, distance, neighbour, type Tile } from "../../../shared/rules/grid.ts";
import type { RoomView } from "../../../shared/rules/view.ts";

type ChartedRoom = Pick<RoomView, "id" | "exits" | "locks">;

export const CHART_KEY = "# a locked door   ? not yet seen   * the way out   ~ a winding way";

/** A room is `[123]`, and three characters lie between two. */
const CELL = { rows: 4, cols: 8 };
/** Where a door's characters are, from the middle of its room, the nearest first. */
const DOOR_STEPS: Readonly<Record<Direction, Tile[]>> = {
  N: [
    { row: -1, col: 0 },
    { row: -2, col: 0 },
  ],
  S: [
    { row: 1, col: 0 },
    { row: 2, col: 0 },
  ],
  E: [
    { row: 0, col: 3 },
    { row: 0, col: 4 },
  ],
  W: [
    { row: 0, col: -3 },
    { row: 0, col: -4 },
  ],
};

/** Rooms as boxes of text, with north at the top. A label has up to 3 characters, and a room without one is left out. */
export function chartLines<Room extends ChartedRoom>(
  rooms: readonly Room[],
  labelOf: (room: Room, cell: Tile) => string | undefined,
): string[] {
  const plan = floorPlan(rooms);
  const marks: (Tile & { text: string })[] = [];
  for (const room of rooms) {
    const cell = plan.get(room.id) as Tile;
    const label = labelOf(room, cell);
    if (label === undefined) continue;
    const [row, col] = [cell.row * CELL.rows, cell.col * CELL.cols];
    marks.push({ row, col: col - 2, text: `[${label.padStart(2).padEnd(3)}]` });
    for (const side of DIRECTIONS) {
      const to = room.exits[side];
      if (to === undefined) continue;
      const other = typeof to === "number" ? plan.get(to) : undefined;
      const line = side === "N" || side === "S" ? "|" : "-";
      const isStraight = other && distance(other, neighbour(cell, side)) === 0;
      const beyond = to === "exit" ? "*" : to === "unknown" ? "?" : isStraight ? line : "~";
      const texts = [room.locks[side] ? "#" : line, beyond];
      DOOR_STEPS[side].forEach((step, index) => {
        marks.push({ row: row + step.row, col: col + step.col, text: texts[index] as string });
      });
    }
  }
  return linesOf(marks);
}

function linesOf(marks: readonly (Tile & { text: string })[]): string[] {
  const top = Math.min(...marks.map(({ row }) => row));
  const left = Math.min(...marks.map(({ col }) => col));
  const lines: string[] = [];
  for (const { row, col, text } of marks) {
    const line = (lines[row - top] ?? "").padEnd(col - left);
    lines[row - top] = line.slice(0, col - left) + text + line.slice(col - left + text.length);
  }
  return Array.from(lines, (line = "") => line);
}
