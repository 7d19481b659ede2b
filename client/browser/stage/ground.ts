import { type Terrain, UNSEEN } from "../../../shared/content/terrain.ts";
import { type Place, type Tile, type Tiles, terrainAt } from "../../../shared/rules/grid.ts";
import { THICKET } from "../../../shared/rules/thicket-map.ts";
import type { RoomView, View } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import { INK, ROCK_COLOURS, TERRAIN_COLOURS, THICKET_COLOURS } from "../art/palette.ts";
import { mapRowsOf } from "../state/sight.ts";
import { type Brush, brushOf, picture, TILE } from "./brush.ts";
import { type Camera, tileUnder } from "./camera.ts";
import { Stamps } from "./stamps.ts";
import { paintTerrain } from "./terrain.ts";

const CHUNK_TILES = 8;
const MAX_CHUNKS = 120;
/** Scenery cannot be made out on tiles smaller than this. */
export const MIN_DETAILED_PX = 12;
const BURNING = "#ff7a2e";
const SLOWING = "#8a5f3a";
const CHANGING_TABLES = ["patches", "hazards", "changedThickets", "rocks"] as const;

/** A row of one of those. Its id is its place's key. */
type Change = Place & { id: number };

/** Paints the tiles of an area. The stamps are kept from one area to the next. */
type Painting = (brush: Brush, area: readonly Tile[], stamps: Stamps) => void;

/** A room's own picture, in place of the open country. It is painted anew when its tiles or its `lit` terrain change. */
export interface Backdrop {
  lit: Terrain | null;
  paint: Painting;
}

/**
 * The picture of one map, without what skills have done to it. It is painted in chunks as they come into shot, since a
 * map can be 1,000 tiles a side.
 */
export class Ground {
  private readonly overview: HTMLCanvasElement;
  private readonly room: RoomView;
  private readonly rows: Tiles;
  /** The view whose changes the overview has. */
  private marked: View | null = null;
  private readonly home: Terrain | null;
  private readonly paint: Painting;
  private readonly chunks = new Map<string, HTMLCanvasElement>();
  private readonly stamps: Stamps;

  constructor(view: View, room: RoomView, home: Terrain | null, paint?: Painting) {
    const rows = mapRowsOf({ thickets: mapThicketsOf(view) }, room);
    this.paint = paint ?? ((brush, area, stamps) => paintTerrain(brush, rows, area, home, stamps));
    this.room = room;
    this.rows = rows;
    this.home = home;
    this.overview = paintOverview(rows);
    this.stamps = new Stamps(brushOf(this.overview));
  }

  /** Whether the picture is still true. A room's tiles can change during a match. */
  shows(room: RoomView, home: Terrain | null): boolean {
    return this.room.tiles === room.tiles && this.home === home;
  }

  /** One pixel a tile, with what skills have changed. Only the pixels of rows that have come or gone are painted again. */
  overviewOf(view: View): HTMLCanvasElement {
    const { marked, overview } = this;
    const brush = brushOf(overview);
    for (const table of CHANGING_TABLES) {
      for (const change of differingRows<Change>(marked?.[table] ?? [], view[table])) {
        if (change.room !== this.room.id) continue;
        brush.fillStyle = changedColourOf(view, change.id) ?? flatColourOf(this.rows, change);
        brush.fillRect(change.col, change.row, 1, 1);
      }
    }
    this.marked = view;
    return overview;
  }

  /** `density` is canvas pixels per CSS pixel. Chunks meet on whole pixels, so they show no seams. */
  draw(brush: Brush, view: View, camera: Camera, density: number): void {
    const tilePx = camera.tilePx * density;
    const left = Math.round(camera.left * density);
    const top = Math.round(camera.top * density);
    const { width: cols, height: rows } = this.overview;
    if (camera.tilePx < MIN_DETAILED_PX) {
      brush.imageSmoothingEnabled = false;
      brush.drawImage(this.overviewOf(view), left, top, cols * tilePx, rows * tilePx);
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
      const [scale, left, top] = [tilePx / TILE, corner.col * TILE, corner.row * TILE];
      brush.setTransform(scale, 0, 0, scale, -Math.round(left * scale), -Math.round(top * scale));
      this.stamps.brush = brush;
      this.stamps.beginFrame(scale, { left, top, right: left + side / scale, bottom: top + side / scale });
      this.paint(brush, area, this.stamps);
    });
    if (this.chunks.size >= MAX_CHUNKS) this.chunks.clear();
    this.chunks.set(key, painted);
    return painted;
  }
}

/** The rows that are in only one of two tables. A diff keeps the identity of the others. */
export function differingRows<Row extends { id: number }>(one: readonly Row[], other: readonly Row[]): Row[] {
  const rows: Row[] = [];
  for (let [here, there] = [0, 0]; here < one.length || there < other.length; ) {
    const [mine, theirs] = [one[here], other[there]];
    if (mine === theirs) {
      here++;
      there++;
    } else rows.push((mine && (!theirs || mine.id < theirs.id) ? one[here++] : other[there++]) as Row);
  }
  return rows;
}

/** The thickets that the map itself has, whichever skills have grown or cleared. */
export function mapThicketsOf({ thickets, changedThickets }: View): View["thickets"] {
  const untouched = thickets.filter(({ id }) => !findById(changedThickets, id));
  return [...untouched, ...changedThickets.filter(({ isOnMap }) => isOnMap)];
}

function changedColourOf({ changedThickets, thickets, patches, hazards, rocks }: View, id: number): string | undefined {
  const [hazard, patch] = [findById(hazards, id), findById(patches, id)];
  if (findById(rocks, id)) return ROCK_COLOURS.light;
  if (hazard) return hazard.burns ? BURNING : SLOWING;
  if (!patch && !findById(changedThickets, id)) return undefined;
  return findById(thickets, id) ? THICKET_COLOURS.bed : TERRAIN_COLOURS[patch?.terrain ?? "woods"].top;
}

function paintOverview(tiles: Tiles): HTMLCanvasElement {
  return picture(tiles[0]?.length ?? 1, tiles.length || 1, (brush) => {
    tiles.forEach((letters, row) => {
      for (let col = 0; col < letters.length; col++) {
        brush.fillStyle = flatColourOf(tiles, { row, col });
        brush.fillRect(col, row, 1, 1);
      }
    });
  });
}

function flatColourOf(tiles: Tiles, tile: Tile): string {
  const [terrain, letter] = [terrainAt(tiles, tile), tiles[tile.row]?.[tile.col]];
  if (letter === THICKET) return THICKET_COLOURS.bed;
  return terrain ? TERRAIN_COLOURS[terrain].top : letter === UNSEEN ? INK : ROCK_COLOURS.top;
}
