import { type Brush, brushOf, type Point, TILE, wipe } from "./brush.ts";
import { screenOf, widened } from "./camera.ts";
import type { Ground } from "./ground.ts";
import type { Layer, Painters, StageFrame } from "./layers.ts";
import { Stamps } from "./stamps.ts";

/** How far the canvas reaches past each edge of the stage, in the page's pixels. */
const MARGIN_PX = 64;

/**
 * The canvas under the stage's own, with the map and all that lies still on it. That is most of the picture's pixels, so
 * it is drawn again only when it has changed. In between, it slides along with the camera.
 */
export class GroundCanvas {
  private readonly stamps: Stamps;
  private readonly brush: Brush;
  /** All that decided the picture, and where the map's corner was on the stage then, in the canvas's pixels. */
  private drawn: { facts: unknown[]; corner: Point } = { facts: [], corner: { x: 0, y: 0 } };

  constructor(canvas: HTMLCanvasElement) {
    this.brush = brushOf(canvas);
    this.stamps = new Stamps(this.brush);
  }

  show(ground: Ground, stack: readonly Layer[], painters: Painters, frame: StageFrame, density: number): void {
    const { brush, stamps } = this;
    const { left, top, width, height, tilePx } = frame.camera;
    const margin = Math.round(MARGIN_PX * density);
    const corner = { x: Math.round(left * density), y: Math.round(top * density) };
    const facts: unknown[] = [ground, stack, tilePx, width, height, density];
    for (const layer of stack) if (layer.ground) facts.push(...layer.ground.dependsOn(frame));
    const { drawn } = this;
    const away = Math.max(Math.abs(corner.x - drawn.corner.x), Math.abs(corner.y - drawn.corner.y));
    if (away > margin || facts.some((fact, index) => fact !== drawn.facts[index])) {
      const inset = margin / density;
      const camera = widened(
        frame.camera,
        { x: inset, y: inset },
        { width: width + 2 * inset, height: height + 2 * inset },
      );
      const scale = (tilePx * density) / TILE;
      wipe(brush, Math.round(camera.width * density), Math.round(camera.height * density));
      brush.canvas.style.width = `${brush.canvas.width / density}px`;
      ground.draw(brush, frame.view, camera, density);
      brush.setTransform(scale, 0, 0, scale, corner.x + margin, corner.y + margin);
      stamps.beginFrame(scale, screenOf(camera));
      for (const layer of stack) layer.ground?.draw({ ...painters, brush, stamps }, { ...frame, camera });
      this.drawn = { facts, corner };
    }
    const { x, y } = this.drawn.corner;
    brush.canvas.style.transform = `translate(${(corner.x - x - margin) / density}px,${(corner.y - y - margin) / density}px)`;
  }
}
