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

/** The outline of the tiles that are `inside`, with its outer and inner corners rounded. */
export function region(area: readonly Tile[], inside: (tile: Tile) => boolean): Path2D {
  const path = new Path2D();
  for (const tile of area) {
    const { x, y } = centreOf(tile);
    const has = (down: number, across: number): boolean => inside({ row: tile.row + down, col: tile.col + across });
    if (inside(tile)) {
      const radii = CORNERS.map(({ down, across }) =>
        has(down, 0) || has(0, across) || has(down, across) ? 0 : CORNER,
      );
      path.roundRect(x - TILE / 2, y - TILE / 2, TILE, TILE, radii);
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
  return (path) => {
    for (const { x, y } of tiles.map(centreOf))
      path.roundRect(x - side / 2, y - side / 2, side, side, 30 * (1 - share));
  };
}
