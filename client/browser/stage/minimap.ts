import { isAlive } from "../../../shared/rules/world.ts";
import { BLOOD, CREAM, INK, SKY } from "../art/palette.ts";
import { at, type Brush, box, brushOf, inked, oval, type Point, pathOf, type Size, stroke, TILE } from "./brush.ts";
import { type Area, type Camera, toScreen } from "./camera.ts";
import type { Layer, StageFrame } from "./layers.ts";
import { square } from "./rect.ts";
import { Stamps } from "./stamps.ts";
import type { Dot } from "./unit-sprites.ts";
import { CROWN } from "./units.ts";

/** About as long as a hero takes to walk a tile. */
const STEP_MS = 300;
const DOT_EXTENT = square(8);

/** The whole map in small. Others' dots are kept as a picture, and painted anew only once they may have moved a pixel. */
export class Minimap {
  private readonly sheet = brushOf(document.createElement("canvas"));
  private readonly stamps = new Stamps(this.sheet);
  private readonly dotsOf: () => Dot[];
  private paintedAt = Number.NEGATIVE_INFINITY;
  private drawnAt = Number.NEGATIVE_INFINITY;

  constructor(dotsOf: () => Dot[]) {
    this.dotsOf = dotsOf;
  }

  /** Whether the frame drawn at this time showed older dots, so that another frame is needed. */
  isStale(now: number): boolean {
    return this.drawnAt === now && this.paintedAt !== now;
  }

  /** Drawn at the top right of `area`. It turns faint over a hero, and gives way altogether to yours. */
  draw(
    brush: Brush,
    area: Area,
    overview: HTMLCanvasElement,
    stack: readonly Layer[],
    { camera, poses, now, view }: StageFrame,
    density: number,
  ): void {
    const tilePx = Math.min(area.width / overview.width, area.height / overview.height);
    const size = { width: overview.width * tilePx, height: overview.height * tilePx };
    const { width, height } = size;
    const frame = box(0, 0, width, height, 5);
    const corner = { x: Math.round(area.x + area.width - width), y: area.y };
    const covered = poses.filter(({ unit, point }) => {
      const { x, y } = toScreen(camera, point);
      const isLevel = y > corner.y && y < corner.y + height + camera.tilePx;
      return isAlive(unit) && isLevel && Math.abs(x - corner.x - width / 2) < (width + camera.tilePx) / 2;
    });
    if (!tilePx || covered.some(({ side }) => side === "you")) return;
    const isResized = this.sheet.canvas.width !== Math.ceil(width * density);
    if (isResized || now >= this.paintedAt + Math.min(STEP_MS, STEP_MS / tilePx))
      this.paintDots(size, tilePx, density, now);
    this.drawnAt = now;
    at(brush, corner, () => {
      if (covered.length > 0) brush.globalAlpha = 0.3;
      stroke(brush, INK, 8, frame);
      brush.clip(pathOf(frame));
      brush.imageSmoothingEnabled = false;
      brush.drawImage(overview, 0, 0, width, height);
      drawEdgeOfShot(brush, camera, tilePx);
      for (const layer of stack) layer.drawOnMinimap?.(brush, view, tilePx);
      const { canvas } = this.sheet;
      brush.drawImage(canvas, 0, 0, canvas.width / density, canvas.height / density);
      const yours = poses.find(({ side, unit }) => side === "you" && isAlive(unit));
      if (yours) drawDot(brush, yours, shrunk(yours.point, tilePx));
    });
  }

  private paintDots({ width, height }: Size, tilePx: number, density: number, now: number): void {
    const { sheet, stamps } = this;
    // Setting its size wipes a canvas.
    Object.assign(sheet.canvas, { width: Math.ceil(width * density), height: Math.ceil(height * density) });
    sheet.scale(density, density);
    stamps.beginFrame(density, { left: 0, top: 0, right: width, bottom: height });
    for (const dot of this.dotsOf()) {
      const point = shrunk(dot.point, tilePx);
      stamps.press(dot.team?.name ?? `${dot.side} ${dot.leads}`, point, DOT_EXTENT, (stamp) =>
        drawDot(stamp, dot, point),
      );
    }
    this.paintedAt = now;
  }
}

function shrunk({ x, y }: Point, tilePx: number): Point {
  return { x: (x / TILE) * tilePx, y: (y / TILE) * tilePx };
}

function drawEdgeOfShot(brush: Brush, camera: Camera, tilePx: number): void {
  const shrink = tilePx / camera.tilePx;
  const shot = box(-camera.left * shrink, -camera.top * shrink, camera.width * shrink, camera.height * shrink);
  stroke(brush, "#fff6dfb0", 1, shot);
}

/** A team is known by its shape, so only a hero who leads alone is a crown. */
function drawDot(brush: Brush, { side, team, leads }: Dot, point: Point): void {
  const colour = side === "you" ? CREAM : (team?.colour ?? (side === "friend" ? SKY : BLOOD));
  at(brush, point, () => {
    const scale = side === "you" ? 0.42 : 0.3;
    brush.scale(scale, scale);
    inked(brush, colour, team?.shape ?? (leads ? CROWN : oval(0, 0, 8)), 8);
  });
}
