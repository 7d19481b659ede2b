import { DOOR, TERRAIN_LETTERS, WALL } from "../../content/terrain.ts";
import { DIRECTIONS, type Tile, type Tiles } from "../../rules/grid.ts";
import { type Dice, pick, rollBelow } from "../../rules/random.ts";
import { doorway } from "./doors.ts";
import type { RoomPlan } from "./plan.ts";

/** Rows and columns, walls included. They are odd, so that a wall has a middle for its door. */
const SIZES = [
  [7, 9],
  [7, 11],
  [7, 13],
  [9, 9],
  [9, 11],
  [9, 13],
] as const;

/** A tile by its distance from the nearest walls, where 1 is beside them, and a depth drawn for its corner. */
interface Inset {
  down: number;
  across: number;
  cornerDepth: number;
}

/** Each says where there is rock. None can cut off a tile, given that the middle row and column stay clear. */
const SHAPES: Readonly<Record<string, (inset: Inset) => boolean>> = {
  hall: ({ down, across }) => down === 2 && across === 2,
  colonnade: ({ down, across }) => down === 2 && across % 2 === 0,
  rotunda: ({ down, across }) => down + across <= 3,
  cross: ({ down, across }) => down === 1 && across <= 3,
  cave: ({ down, across, cornerDepth }) => 2 * down + across <= 3 + cornerDepth,
  alcoves: ({ down, across }) => down === 1 && across % 2 === 0,
  screens: ({ down, across }) => down === 2 && (across === 2 || across === 3),
};

export function layFloor(dice: Dice, { terrain, exits }: RoomPlan): Tiles {
  const [rows, cols] = pick(dice, SIZES);
  const isRock = pick(dice, Object.values(SHAPES));
  const depths = [0, 1, 2, 3].map(() => rollBelow(dice, 4));
  const letterAt = (row: number, col: number): string => {
    const down = Math.min(row, rows - 1 - row);
    const across = Math.min(col, cols - 1 - col);
    if (down === 0 || across === 0) return WALL;
    const inAisle = row === rows >> 1 || col === cols >> 1;
    const cornerDepth = depths[(row === down ? 0 : 2) + (col === across ? 0 : 1)] ?? 0;
    return !inAisle && isRock({ down, across, cornerDepth }) ? WALL : TERRAIN_LETTERS[terrain];
  };
  const bare = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => letterAt(row, col)).join(""),
  );
  const doors = DIRECTIONS.filter((side) => exits[side] !== undefined).map((side) => doorway(bare, side));
  return repaint(bare, (letter, { row, col }) =>
    doors.some((door) => door.row === row && door.col === col) ? DOOR : letter,
  );
}

export function repaint(tiles: Tiles, letterFor: (letter: string, tile: Tile) => string): Tiles {
  return tiles.map((line, row) => line.replace(/./g, (letter, col: number) => letterFor(letter, { row, col })));
}
