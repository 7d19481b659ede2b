import { type Terrain, UNSEEN } from "../../../shared/content/terrain.ts";
import { type Tile, type Tiles, terrainAt } from "../../../shared/rules/grid.ts";
import { INK, ROCK_COLOURS, TERRAIN_COLOURS } from "../art/palette.ts";
import { type Brush, picture, TILE } from "./brush.ts";
import { type Camera, tileUnder } from "./camera.ts";
import { paintTerrain } from "./terrain.ts";

const CHUNK_TILES = 8;
const MAX_CHUNKS = 120;
/** Scenery cannot be made out on tiles smaller than this. */
const MIN_DETAILED_PX = 12;

/** Paints the tiles of an area. */
type Painting = (brush: Brush, area: readonly Tile[]) => void;

/** A room's own picture, in place of the open country. It is painted anew when its tiles or its `lit` terrain change. */
export interface Backdrop {
  lit: Terrain | null;
  paint: Painting;
}

/** The picture of one map. It is painted in chunks as they come into shot, since a map can be 1,000 tiles a side. */
export class Ground {
  readonly tiles: Tiles;
  readonly home: Terrain | null;
  /** One pixel a tile. */
  readonly overview: HTMLCanvasElement;
  private readonly paint: Painting;
  private readonly chunks = new Map<string, HTMLCanvasElement>();

  constructor(tiles: Tiles, home: Terrain | null, paint?: Painting) {
    this.paint = paint ?? ((brush, area) => paintTerrain(brush, tiles, area, home));
    this.tiles = tiles;
    this.home = home;
    this.overview = paintOverview(tiles);
  }

  /** `density` is canvas pixels per CSS pixel. Chunks meet on whole pixels, so they show no seams. */
  draw(brush: Brush, camera: Camera, density: number): void {
    const tilePx = camera.tilePx * density;
    const left = Math.round(camera.left * density);
    const top = Math.round(camera.top * density);
    const { width: cols, height: rows } = this.overview;
    if (camera.tilePx < MIN_DETAILED_PX) {
      brush.imageSmoothingEnabled = false;
      brush.drawImage(this.overview, left, top, cols * tilePx, rows * tilePx);
      brush.imageSmoothingEnabled = true;
      return;
    }
    const first = tileUnder(camera, { x: 0, y: 0 });
    const last = tileUnder(camera, { x: camera.width, y: camera.height });
    const start = (index: number): number => Math.max(0, index - (index % CHUNK_TILES));
    // The cliff hangs into the rows below the map.
    for (let row = start(first.row); row <= Math.min(last.row, rows + 1); row += CHUNK_TILES) {
      for (let col = start(first.col); col <= Math.min(last.col, cols - 1); col += CHUNK_TILES) {
        brush.drawImage(
          this.chunk({ row, col }, tilePx),
          left + Math.round(col * tilePx),
          top + Math.round(row * tilePx),
        );
      }
    }
  }

  private chunk(corner: Tile, tilePx: number): HTMLCanvasElement {
    const key = `${corner.row} ${corner.col} ${tilePx}`;
    const kept = this.chunks.get(key);
    if (kept) return kept;
    const side = Math.ceil(CHUNK_TILES * tilePx);
    const span = CHUNK_TILES + 3;
    const area = Array.from({ length: span * span }, (_, index) => ({
      row: corner.row - 2 + Math.floor(index / span),
      col: corner.col - 2 + (index % span),
    }));
    const painted = picture(side, side, (brush) => {
      brush.scale(tilePx / TILE, tilePx / TILE);
      brush.translate(-corner.col * TILE, -corner.row * TILE);
      this.paint(brush, area);
    });
    if (this.chunks.size >= MAX_CHUNKS) this.chunks.clear();
    this.chunks.set(key, painted);
    return painted;
  }
}

function paintOverview(tiles: Tiles): HTMLCanvasElement {
  return picture(tiles[0]?.length ?? 1, tiles.length || 1, (brush) => {
    tiles.forEach((letters, row) => {
      for (const { 0: run, index: col } of letters.matchAll(/(.)\1*/g)) {
        const terrain = terrainAt(tiles, { row, col });
        brush.fillStyle = terrain ? TERRAIN_COLOURS[terrain].top : run[0] === UNSEEN ? INK : ROCK_COLOURS.top;
        brush.fillRect(col, row, run.length, 1);
      }
    });
  });
}
