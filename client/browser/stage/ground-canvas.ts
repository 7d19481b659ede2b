import type { Tile } from "../../../shared/rules/grid.ts";
import type { View } from "../../../shared/rules/view.ts";
import { areSame } from "../lib/cached.ts";
import { type Brush, brushOf, centreOf, ORIGIN, TILE, wipe } from "./brush.ts";
import { type Camera, screenOf } from "./camera.ts";
import type { Ground } from "./ground.ts";
import type { Layer, Painters, StageFrame } from "./layers.ts";
import { boundsOf, type Rect } from "./rect.ts";
import { Stamps } from "./stamps.ts";

/** How far the canvas reaches past each edge of the stage, in the page's pixels. */
const MARGIN_PX = 64;
/** From the middle of a changed tile to the furthest that its look, or the edge of a neighbour's, reaches. */
const CHANGE_REACH = 1.75 * TILE;

/**
 * The canvas under the stage's own, with the map and all that lies still on it. That is most of the picture's pixels, so
 * it is drawn again only where it has changed. In between, it slides along with the camera.
 */
export class GroundCanvas {
  private readonly style: CSSStyleDeclaration;
  private readonly stamps: Stamps;
  private readonly brush: Brush;
  /** Where the map's corner is on the canvas, in its pixels. */
  private corner = ORIGIN;
  /** The last frame that it was brought up to, and all that decided the picture then. */
  private drawn: { view?: View; inputs: unknown[]; facts: unknown[] } = { inputs: [], facts: [] };

  constructor(canvas: HTMLCanvasElement) {
    this.style = canvas.style;
    this.brush = brushOf(canvas);
    this.stamps = new Stamps(this.brush);
  }

  show(ground: Ground, stack: readonly Layer[], painters: Painters, frame: StageFrame, density: number): void {
    const { brush, stamps, drawn } = this;
    const { view, focus, you, camera: shot } = frame;
    const margin = Math.round(MARGIN_PX * density);
    const wanted = { x: Math.round(shot.left * density) + margin, y: Math.round(shot.top * density) + margin };
    const setting = [ground, stack, shot.tilePx, shot.width, shot.height, density, you?.unit.team];
    const inputs = [view, focus, wanted.x, wanted.y, ...setting];
    if (areSame(inputs, drawn.inputs)) return;
    const facts = [...setting, ...stack.flatMap((layer) => layer.ground?.dependsOn?.(frame) ?? [])];
    const hasStrayed = Math.max(Math.abs(wanted.x - this.corner.x), Math.abs(wanted.y - this.corner.y)) > margin;
    const before = !hasStrayed && areSame(facts, drawn.facts) && drawn.view;
    this.drawn = { view, inputs, facts };
    if (!before) {
      this.corner = wanted;
      wipe(brush, Math.round(shot.width * density) + 2 * margin, Math.round(shot.height * density) + 2 * margin);
      this.style.width = `${brush.canvas.width / density}px`;
    }
    if (before !== view) {
      const own = { ...frame, camera: this.cameraOf(shot, density) };
      const changes = before && stack.flatMap((layer) => layer.ground?.changesSince?.(before, own) ?? []);
      if (!changes || changes.length > 0)
        this.paint(ground, stack, { ...painters, brush, stamps }, own, density, changes);
    }
    const [x, y] = [wanted.x - this.corner.x - margin, wanted.y - this.corner.y - margin];
    this.style.transform = `translate(${x / density}px,${y / density}px)`;
  }

  private cameraOf(shot: Camera, density: number): Camera {
    const { x, y } = this.corner;
    const { width, height } = this.brush.canvas;
    return { ...shot, left: x / density, top: y / density, width: width / density, height: height / density };
  }

  /** Paints the area round some `changes` afresh, or else all of a canvas that is empty. */
  private paint(
    ground: Ground,
    stack: readonly Layer[],
    painters: Painters,
    frame: StageFrame,
    density: number,
    changes?: readonly Tile[] | false,
  ): void {
    const { brush, stamps, corner } = this;
    const { view, camera } = frame;
    const scale = (camera.tilePx * density) / TILE;
    const area = changes ? boundsOf(changes.map(centreOf), CHANGE_REACH) : screenOf(camera);
    brush.save();
    if (changes) this.erase(area, scale);
    ground.draw(brush, view, camera, density);
    brush.setTransform(scale, 0, 0, scale, corner.x, corner.y);
    stamps.beginFrame(scale, area);
    for (const layer of stack) layer.ground?.draw(painters, frame);
    brush.restore();
  }

  /** Empties the whole pixels within an area, and keeps the brush to them. */
  private erase({ left, top, right, bottom }: Rect, scale: number): void {
    const { brush, corner } = this;
    const [x, y] = [Math.ceil(left * scale), Math.ceil(top * scale)];
    brush.beginPath();
    brush.rect(corner.x + x, corner.y + y, Math.floor(right * scale) - x, Math.floor(bottom * scale) - y);
    brush.clip();
    // Not `clearRect`, by which the tests and the benchmark count the stage's frames.
    brush.globalCompositeOperation = "destination-out";
    brush.fill();
    brush.globalCompositeOperation = "source-over";
  }
}
