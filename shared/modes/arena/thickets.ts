import { TERRAIN_LETTERS } from "../../content/terrain.ts";
import { floorTiles, type Tile, type Tiles, tilesAround } from "../../rules/grid.ts";
import { type Dice, shuffled } from "../../rules/random.ts";
import { THICKET } from "../../rules/thicket-map.ts";

/** The most of a map's ground that is thicket. */
const THICKET_SHARE = 0.1;

const CLUMPS: readonly (readonly string[])[] = [
  ["TT", "TT"],
  ["TT", "T."],
  ["T.", "TT"],
  ["TTT", ".T."],
  ["TTT", "TT."],
  ["T.", "TT", "TT"],
];

/**
 * Turns small clumps of a map's Woods into thickets, so every class keeps its share of the ground. No clump touches
 * another, and each quarter of the map has the same allowance, so that they do not all lie by one hero's start.
 */
export function withThickets(dice: Dice, tiles: Tiles): Tiles {
  const letters = tiles.map((line) => [...line]);
  const letterAt = ({ row, col }: Tile): string | undefined => letters[row]?.[col];
  const isWoods = (tile: Tile): boolean => letterAt(tile) === TERRAIN_LETTERS.woods;
  const isFree = (tile: Tile): boolean => isWoods(tile) && !tilesAround(tile).map(letterAt).includes(THICKET);
  const quarterOf = ({ row, col }: Tile): number =>
    2 * Number(2 * row >= tiles.length) + Number(2 * col >= (tiles[0]?.length ?? 0));
  const ground = floorTiles(tiles);
  const allowances = new Array<number>(4).fill((THICKET_SHARE * ground.length) / 4);
  for (const corner of shuffled(dice, ground.filter(isWoods))) {
    const allowance = allowances[quarterOf(corner)] ?? 0;
    const clump = shuffled(dice, CLUMPS)
      .map((shape) => clumpAt(shape, corner))
      .find((one) => one.length <= allowance && one.every(isFree));
    if (!clump) continue;
    allowances[quarterOf(corner)] = allowance - clump.length;
    for (const { row, col } of clump) (letters[row] as string[])[col] = THICKET;
  }
  return letters.map((line) => line.join(""));
}

function clumpAt(shape: readonly string[], corner: Tile): Tile[] {
  return shape.flatMap((line, down) =>
    [...line].flatMap((letter, right) =>
      letter === THICKET ? { row: corner.row + down, col: corner.col + right } : [],
    ),
  );
}
