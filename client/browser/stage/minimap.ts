import { isAlive } from "../../../shared/rules/world.ts";
import { BLOOD, CREAM, SKY } from "../art/palette.ts";
import { at, type Brush, box, brushOf, inked, oval, type Point, stroke, TILE, wipe } from "./brush.ts";
import { type Area, type Camera, toScreen } from "./camera.ts";
import type { Ground } from "./ground.ts";
import type { Layer, StageFrame } from "./layers.ts";
import { square } from "./rect.ts";
import { Stamps } from "./stamps.ts";
import type { Dot } from "./unit-sprites.ts";
import { CROWN } from "./units.ts";

/** About as long as a hero takes to walk two tiles. */
const TWO_STEPS_MS = 600;
const DOT_EXTENT = square(8);

/** The whole map in small, on a canvas of its own. It is painted anew only once a dot may have moved two pixels. */
export class Minimap {
  /** Whether the last frame left an older picture up, so that another frame is needed. */
  isStale = false;
  private readonly style: CSSStyleDeclaration;
  private readonly brush: Brush;
  private readonly stamps: Stamps;
  private readonly dotsOf: () => Dot[];
  /** It is 0 while the minimap is known to be hidden. */
  private dueAt = -1;

  constructor(canvas: HTMLCanvasElement, dotsOf: () => Dot[]) {
    this.style = canvas.style;
    this.brush = brushOf(canvas);
    this.stamps = new Stamps(this.brush);
    this.dotsOf = dotsOf;
  }

  hide(): void {
    if (this.dueAt) this.style.opacity = "0";
    this.isStale = false;
    this.dueAt = 0;
  }

  /** It lies at the top right of `area`. It turns faint over a hero, and gives way altogether to yours. */
  draw(area: Area, ground: Ground, stack: readonly Layer[], frame: StageFrame, density: number): void {
    const { camera, poses, now, view } = frame;
    this.isStale = now < this.dueAt;
    if (this.isStale) return;
    const { brush, stamps } = this;
    const overview = ground.overviewOf(view);
    const tilePx = Math.min(area.width / overview.width, area.height / overview.height);
    const [width, height] = [overview.width * tilePx, overview.height * tilePx];
    this.dueAt = now + TWO_STEPS_MS / Math.max(1, tilePx);
    const living = poses.filter(({ unit }) => isAlive(unit));
    const covered = living.filter(({ point }) => {
      const { x, y } = toScreen(camera, point);
      const isLevel = y > area.y && y < area.y + height + camera.tilePx;
      return isLevel && Math.abs(x - area.x - area.width + width / 2) < (width + camera.tilePx) / 2;
    });
    const opacity = covered.some(({ side }) => side === "you") ? 0 : covered.length > 0 ? 0.3 : 1;
    Object.assign(this.style, { opacity, width: `${Math.ceil(width * density) / density}px` });
    wipe(brush, Math.ceil(width * density), Math.ceil(height * density));
    if (!tilePx) return;

    brush.scale(density, density);
    brush.imageSmoothingEnabled = false;
    brush.drawImage(overview, 0, 0, width, height);
    drawEdgeOfShot(brush, camera, tilePx);
    for (const layer of stack) layer.drawOnMinimap?.(brush, view, tilePx);
    stamps.beginFrame(density, { left: 0, top: 0, right: width, bottom: height });
    for (const dot of [...this.dotsOf(), ...living.filter(({ side }) => side === "you")]) {
      const point = shrunk(dot.point, tilePx);
      stamps.press(`${dot.team?.colour} ${dot.side} ${dot.leads}`, point, DOT_EXTENT, (stamp) =>
        drawDot(stamp, dot, point),
      );
    }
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
