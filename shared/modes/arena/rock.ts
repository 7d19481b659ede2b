import { WALL } from "../../content/terrain.ts";
import type { Tile, Tiles } from "../../rules/grid.ts";
import { centreOf, isAround, tilesAround } from "../../rules/grid.ts";
import type { Dice } from "../../rules/random.ts";
import { pick, roll, rollBelow } from "../../rules/random.ts";

/** How much of a map is rock. */
const ROCK_SHARE = 0.12;
const TRIES_PER_TILE = 2;

/** Each is laid along a row or a column. A gap is a narrow pass; two walls side by side make a lane. */
const FORMATIONS: readonly (readonly string[])[] = [
  ["###.###"],
  ["##.###"],
  ["####", "....", "....", "####"],
  ["####"],
  ["###"],
  ["###", "#.."],
  ["##", "##"],
  ["##"],
];

/**
 * Scatters rock over a bare map, the same in its two halves. No formation closes on itself or touches another or the
 * edge, so every tile stays within reach. The middle stays clear, so there is always room for the objective.
 */
export function withRock(dice: Dice, bare: Tiles): Tiles {
  const [rows, cols] = [bare.length, bare[0]?.length ?? 0];
  const letters = bare.map((line) => [...line]);
  const opposite = ({ row, col }: Tile): Tile => ({ row: rows - 1 - row, col: cols - 1 - col });
  const isFree = (tile: Tile): boolean =>
    !isAround(centreOf(bare), tile) &&
    tilesAround(tile).every(({ row, col }) => (letters[row]?.[col] ?? WALL) !== WALL);
  let laid = 0;
  for (let tries = TRIES_PER_TILE * rows * cols; tries > 0 && laid < ROCK_SHARE * rows * cols; tries--) {
    const rocks = formationAt(dice, { row: rollBelow(dice, rows), col: rollBelow(dice, cols) });
    const twins = rocks.map(opposite);
    const touches = rocks.some((rock) => twins.some((twin) => isAround(rock, twin)));
    if (touches || !rocks.every(isFree) || !twins.every(isFree)) continue;
    for (const { row, col } of [...rocks, ...twins]) (letters[row] as string[])[col] = WALL;
    laid += 2 * rocks.length;
  }
  return letters.map((line) => line.join(""));
}

function formationAt(dice: Dice, corner: Tile): Tile[] {
  const upright = roll(dice) < 0.5;
  return pick(dice, FORMATIONS).flatMap((line, across) =>
    [...line].flatMap((letter, along) => {
      const [down, right] = upright ? [along, across] : [across, along];
      return letter === WALL ? { row: corner.row + down, col: corner.col + right } : [];
    }),
  );
}
