import type { Tile, Tiles } from "../../../shared/rules/grid.ts";
import { between, clamp, gap, type Point, type Size, TILE } from "./brush.ts";
import type { Rect } from "./rect.ts";

/** In the page's pixels. */
export interface Camera extends Size {
  tilePx: number;
  /** Where the map's north-west corner is. */
  left: number;
  top: number;
  showsAll: boolean;
}

/** A player sees the whole map only if its tiles can be this large, and is followed otherwise. */
const MIN_TILE_PX = 32;
/** A room is shown whole even on smaller tiles, so that its doors can be seen. */
const MIN_ROOM_TILE_PX = 20;
const MAX_TILE_PX = 76;
const FOLLOW_TILE_PX = { least: 36, most: 56 };
/** A following camera shows this many tiles along the shorter side of the screen, if they can be large enough. */
const FOLLOW_TILES = 10;
/** Room around the map for its cliff, and for the names of those in its first row. In tiles. */
const MARGIN = { across: 0.4, down: 1.1 };

/** "near" always follows; "playable" and "room" follow when the whole map would be too small to play on. */
export type Framing = "whole" | "playable" | "room" | "near";

const LEAST_WHOLE_PX = { whole: 0, playable: MIN_TILE_PX, room: MIN_ROOM_TILE_PX, near: Number.POSITIVE_INFINITY };

export function aimCamera(screen: Size, tiles: Tiles, framing: Framing, focus: Point | undefined): Camera {
  const rows = tiles.length;
  const cols = tiles[0]?.length ?? 0;
  const fitPx = Math.min(screen.width / (cols + 2 * MARGIN.across), screen.height / (rows + 2 * MARGIN.down));
  const showsAll = !focus || fitPx >= LEAST_WHOLE_PX[framing];
  const nearPx = Math.min(screen.width, screen.height) / FOLLOW_TILES;
  const followPx = Math.max(fitPx, clamp(nearPx, FOLLOW_TILE_PX.least, FOLLOW_TILE_PX.most));
  const wantedPx = Math.min(MAX_TILE_PX, showsAll ? fitPx : followPx);
  const tilePx = wantedPx < 1 ? wantedPx : Math.floor(wantedPx);

  const offset = (screenPx: number, count: number, margin: number, target = 0): number => {
    const spare = screenPx - count * tilePx;
    if (showsAll || spare >= 2 * margin * tilePx) return spare / 2;
    return clamp(screenPx / 2 - (target / TILE) * tilePx, spare - margin * tilePx, margin * tilePx);
  };
  const left = offset(screen.width, cols, MARGIN.across, focus?.x);
  const top = offset(screen.height, rows, MARGIN.down, focus?.y);
  return { width: screen.width, height: screen.height, tilePx, left, top, showsAll: showsAll || fitPx >= tilePx };
}

/** The same shot, with the frame that it was aimed for put at `corner` of a larger screen. */
export function widened(camera: Camera, corner: Point, screen: Size): Camera {
  const { tilePx, left, top, showsAll } = camera;
  return { width: screen.width, height: screen.height, tilePx, left: left + corner.x, top: top + corner.y, showsAll };
}

export function toScreen({ left, top, tilePx }: Camera, { x, y }: Point): Point {
  return { x: left + (x / TILE) * tilePx, y: top + (y / TILE) * tilePx };
}

export function toStage({ left, top, tilePx }: Camera, { x, y }: Point): Point {
  return { x: ((x - left) / tilePx) * TILE, y: ((y - top) / tilePx) * TILE };
}

export function tileUnder({ left, top, tilePx }: Camera, { x, y }: Point): Tile {
  return { row: Math.floor((y - top) / tilePx), col: Math.floor((x - left) / tilePx) };
}

/** What the canvas shows, and some tiles beyond its edges, in the stage's own coordinates. */
export function screenOf({ left, top, width, height, tilePx }: Camera, slackTiles = 0): Rect {
  const [scale, slack] = [TILE / tilePx, slackTiles * TILE];
  return {
    left: -left * scale - slack,
    top: -top * scale - slack,
    right: (width - left) * scale + slack,
    bottom: (height - top) * scale + slack,
  };
}

export function isInShot(camera: Camera, point: Point, slackTiles: number): boolean {
  const { x, y } = toScreen(camera, point);
  const slack = slackTiles * camera.tilePx;
  return x > -slack && y > -slack && x < camera.width + slack && y < camera.height + slack;
}

/** A part of the canvas, in the page's pixels. */
export type Area = Point & Size;

/** The action may stray this far before the camera moves, so that it does not twitch at every step. */
const SLACK = { gliding: TILE, calm: 3 * TILE };
const EASE_MS = 220;
/** With reduced motion the picture stands still for at least this long between two cuts. */
const LEAST_STILL_MS = 2500;
/** In the stage's units. Nearer than this, a glide has arrived. */
const ARRIVED = 0.5;

/** Moves the camera smoothly after the action, for a viewer who follows no hero. */
export class CameraMotion {
  point: Point;
  /** Whether it has yet to reach the action. */
  busy = false;
  private goal: Point;
  /** The camera follows this point, which follows the goal. The two stages make a glide start as softly as it ends. */
  private lead: Point;
  private cutAt = Number.NEGATIVE_INFINITY;

  constructor(start: Point) {
    this.point = this.goal = this.lead = start;
  }

  glide(action: Point, elapsedMs: number): void {
    if (gap(this.goal, action) > SLACK.gliding) this.goal = action;
    const share = 1 - Math.exp(-elapsedMs / EASE_MS);
    this.lead = between(this.lead, this.goal, share);
    this.busy = gap(this.point, this.goal) > ARRIVED;
    if (this.busy) this.point = between(this.point, this.lead, share);
  }

  /** In place of `glide`, for reduced motion. */
  cut(action: Point, now: number): void {
    this.busy = gap(this.point, action) > SLACK.calm;
    if (!this.busy || now < this.cutAt + LEAST_STILL_MS) return;
    this.point = this.goal = this.lead = action;
    this.cutAt = now;
  }
}
