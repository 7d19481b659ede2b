import type { Tile, Tiles } from "../../../shared/rules/grid.ts";
import { clamp, type Point, type Size, TILE } from "./brush.ts";

/** In the page's pixels. */
export interface Camera extends Size {
  tilePx: number;
  /** Where the map's north-west corner is. */
  left: number;
  top: number;
  showsAll: boolean;
}

/** A player sees the whole map only if its tiles can be this large, and is followed otherwise. */
export const MIN_TILE_PX = 32;
const MAX_TILE_PX = 76;
const FOLLOW_TILE_PX = { phone: 42, wide: 56 };
const PHONE_SIDE_PX = 500;
/** Room around the map for its cliff, and for the names of those in its first row. In tiles. */
const MARGIN = { across: 0.4, down: 1.25 };

/** "near" always follows; "playable" follows when the whole map would be too small to play on. */
export type Framing = "whole" | "playable" | "near";

export function aimCamera(screen: Size, tiles: Tiles, framing: Framing, focus: Point | undefined): Camera {
  const rows = tiles.length;
  const cols = tiles[0]?.length ?? 0;
  const fitPx = Math.min(screen.width / (cols + 2 * MARGIN.across), screen.height / (rows + 2 * MARGIN.down));
  const showsAll = !focus || framing === "whole" || (framing === "playable" && fitPx >= MIN_TILE_PX);
  const isPhone = Math.min(screen.width, screen.height) < PHONE_SIDE_PX;
  const followPx = Math.max(fitPx, isPhone ? FOLLOW_TILE_PX.phone : FOLLOW_TILE_PX.wide);
  const wantedPx = Math.min(MAX_TILE_PX, showsAll ? fitPx : followPx);
  const tilePx = wantedPx < 1 ? wantedPx : Math.floor(wantedPx);

  const offset = (screenPx: number, count: number, margin: number, target = 0): number => {
    const spare = screenPx - count * tilePx;
    if (showsAll || spare >= 2 * margin * tilePx) return spare / 2;
    return clamp(screenPx / 2 - (target / TILE) * tilePx, spare - margin * tilePx, margin * tilePx);
  };
  // The HUD lies over the top and bottom of the screen, so a following camera may go further past those edges.
  const left = offset(screen.width, cols, MARGIN.across, focus?.x);
  const top = offset(screen.height, rows, screen.height / tilePx / 4, focus?.y);
  return { ...screen, tilePx, left, top, showsAll: showsAll || fitPx >= tilePx };
}

export function toScreen({ left, top, tilePx }: Camera, { x, y }: Point): Point {
  return { x: left + (x / TILE) * tilePx, y: top + (y / TILE) * tilePx };
}

export function tileUnder({ left, top, tilePx }: Camera, { x, y }: Point): Tile {
  return { row: Math.floor((y - top) / tilePx), col: Math.floor((x - left) / tilePx) };
}

export function isInShot(camera: Camera, point: Point, slackTiles: number): boolean {
  const { x, y } = toScreen(camera, point);
  const slack = slackTiles * camera.tilePx;
  return x > -slack && y > -slack && x < camera.width + slack && y < camera.height + slack;
}
