import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tile, Tiles } from "../../../../shared/rules/grid.ts";
import { type Brush, box, brushOf, clamp, pathOf, TILE } from "../../stage/brush.ts";
import { paintTerrain } from "../../stage/terrain.ts";
import { changedTiles, sizeOf } from "./drawing.ts";

const MAX_CANVAS_PX = 2000;
const MAX_TILE_PX = 96;
/** Repainting one tile means painting this many, so past a share of the map it is quicker to paint it all. */
const TILES_A_REPAINT = 25;

/** A map as a match shows it. A stroke repaints only the tiles that it changes, so a large map keeps up with the hand. */
export function MapCanvas({ tiles }: { tiles: Tiles }): ComponentChildren {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<Tiles>([]);
  const { rows, cols } = sizeOf(tiles);
  // A whole number, so that a repainted patch leaves no seam.
  const tilePx = clamp(Math.floor(MAX_CANVAS_PX / Math.max(rows, cols)), 1, MAX_TILE_PX);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const brush = brushOf(canvas.current);
    brush.lineJoin = brush.lineCap = "round";
    brush.setTransform(tilePx / TILE, 0, 0, tilePx / TILE, 0, 0);
    const before = sizeOf(shown.current);
    const changed = before.rows === rows && before.cols === cols ? changedTiles(shown.current, tiles) : null;
    if (changed && changed.length * TILES_A_REPAINT < rows * cols) {
      for (const { row, col } of changed) repaint(brush, tiles, { row: row - 1, col: col - 1 }, 3, 3);
    } else repaint(brush, tiles, { row: 0, col: 0 }, rows, cols);
    shown.current = tiles;
  }, [tiles]);
  return <canvas ref={canvas} width={cols * tilePx} height={rows * tilePx} />;
}

function repaint(brush: Brush, tiles: Tiles, corner: Tile, rows: number, cols: number): void {
  const frame = [corner.col * TILE, corner.row * TILE, cols * TILE, rows * TILE] as const;
  // A tile spills over its neighbours, so those around the frame are painted too.
  const area = Array.from({ length: (rows + 2) * (cols + 2) }, (_, index) => ({
    row: corner.row - 1 + Math.floor(index / (cols + 2)),
    col: corner.col - 1 + (index % (cols + 2)),
  }));
  brush.save();
  brush.clip(pathOf(box(...frame)));
  brush.clearRect(...frame);
  paintTerrain(brush, tiles, area, null);
  brush.restore();
}
