import type { Tile } from "../../../shared/rules/grid.ts";
import { centreOf, type Shape, TILE } from "./brush.ts";

const CORNER = 18;
/** Clockwise from the north-west, as `roundRect` counts them. */
const CORNERS = [
  { down: -1, across: -1 },
  { down: -1, across: 1 },
  { down: 1, across: 1 },
  { down: 1, across: -1 },
];

/** The outline of the tiles that are `inside`, with its outer and inner corners rounded. `area` is in rows. */
export function region(area: readonly Tile[], inside: (tile: Tile) => boolean): Path2D {
  const path = new Path2D();
  /** Square tiles that lie side by side are one rectangle. That saves the editor a fifth of painting a large map. */
  const runs: { row: number; col: number; length: number }[] = [];
  for (const tile of area) {
    const { x, y } = centreOf(tile);
    const has = (down: number, across: number): boolean => inside({ row: tile.row + down, col: tile.col + across });
    if (inside(tile)) {
      const radii = CORNERS.map(({ down, across }) =>
        has(down, 0) || has(0, across) || has(down, across) ? 0 : CORNER,
      );
      const run = runs.at(-1);
      if (radii.includes(CORNER)) path.roundRect(x - TILE / 2, y - TILE / 2, TILE, TILE, radii);
      else if (run?.row === tile.row && run.col + run.length === tile.col) run.length++;
      else runs.push({ ...tile, length: 1 });
      continue;
    }
    for (const { down, across } of CORNERS) {
      if (!has(down, 0) || !has(0, across)) continue;
      const corner = { x: x + (across * TILE) / 2, y: y + (down * TILE) / 2 };
      path.moveTo(corner.x, corner.y);
      path.lineTo(corner.x - across * CORNER, corner.y);
      path.arcTo(corner.x, corner.y, corner.x, corner.y - down * CORNER, CORNER);
      path.closePath();
    }
  }
  for (const { row, col, length } of runs) path.rect(col * TILE, row * TILE, length * TILE, TILE);
  return path;
}

/** The edges between some tiles and all others, to be stroked. */
export function borderOf(tiles: readonly Tile[]): Path2D {
  const inside = new Set(tiles.map(({ row, col }) => `${row} ${col}`));
  const edges = tiles.flatMap(({ row, col }) => {
    const [x, y] = [col * TILE, row * TILE];
    return [
      !inside.has(`${row - 1} ${col}`) && `M${x} ${y}h${TILE}`,
      !inside.has(`${row + 1} ${col}`) && `M${x} ${y + TILE}h${TILE}`,
      !inside.has(`${row} ${col - 1}`) && `M${x} ${y}v${TILE}`,
      !inside.has(`${row} ${col + 1}`) && `M${x + TILE} ${y}v${TILE}`,
    ];
  });
  return new Path2D(edges.filter(Boolean).join(""));
}

/** A square in the middle of each tile. At a `share` of 1 they fill their tiles. */
export function squaresOn(tiles: readonly Tile[], share = 1): Shape {
  const side = share * TILE;
  const inset = (TILE - side) / 2;
  return (path) => {
    for (const { row, col } of tiles)
      path.roundRect(col * TILE + inset, row * TILE + inset, side, side, 30 * (1 - share));
  };
}
