import { cached } from "../lib/cached.ts";
import { type Brush, type Point, picture } from "./brush.ts";
import type { Rect } from "./rect.ts";

/** 24 MB. Past this, the stamps that the last frame did without are thrown away. */
export const MAX_PIXELS = 6_000_000;
/** A canvas has a cost of its own, however small it is. */
const LEAST_PIXELS = 4000;

interface Stamp {
  sheet: HTMLCanvasElement;
  /** From the point at which it is pressed to its corner, in the canvas's pixels. */
  left: number;
  top: number;
  width: number;
  height: number;
  frame: number;
}

/**
 * Whatever looks the same from frame to frame is painted once, at the size that it has on the canvas, and then copied
 * on to whole pixels. That is one call in place of many, and leaves the browser nothing to smooth or to resample.
 */
export class Stamps {
  /** What is stamped on. */
  brush: Brush;
  private readonly stamps = new Map<string, Stamp>();
  private readonly widths = new Map<string, number>();
  private pixels = 0;
  private frame = 0;
  private scale = 1;
  private screen: Rect = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(brush: Brush) {
    this.brush = brush;
  }

  /** `scale` is the canvas's pixels for each unit of the brush, and `screen` is what the canvas shows, in those units. */
  beginFrame(scale: number, screen: Rect): void {
    if (scale !== this.scale) this.clear();
    if (this.pixels > MAX_PIXELS) this.keepOnly(this.frame);
    this.frame++;
    this.scale = scale;
    this.screen = screen;
  }

  /** For when all would now be painted differently, as when a font has come. */
  clear(): void {
    this.keepOnly(null);
  }

  /**
   * Shows what `paint` would draw, if any of that is on screen. It must stay within `extent` of `point`, and `key` must
   * name all that decides how it looks there.
   */
  press(key: string, point: Point, extent: Rect, paint: (brush: Brush) => void): void {
    const { scale, screen } = this;
    const { x, y } = point;
    if (x + extent.right < screen.left || x + extent.left > screen.right) return;
    if (y + extent.bottom < screen.top || y + extent.top > screen.bottom) return;
    const stamp = this.stamps.get(key) ?? this.paintStamp(key, point, extent, paint);
    stamp.frame = this.frame;
    this.brush.drawImage(
      stamp.sheet,
      (Math.round(x * scale) + stamp.left) / scale,
      (Math.round(y * scale) + stamp.top) / scale,
      stamp.width / scale,
      stamp.height / scale,
    );
  }

  /** The nearest whole pixel, for drawing something in line with a stamp. */
  snapped({ x, y }: Point): Point {
    const { scale } = this;
    return { x: Math.round(x * scale) / scale, y: Math.round(y * scale) / scale };
  }

  widthOf(text: string, font: string): number {
    return cached(this.widths, font + text, () => {
      this.brush.font = font;
      return this.brush.measureText(text).width;
    });
  }

  private paintStamp(key: string, point: Point, extent: Rect, paint: (brush: Brush) => void): Stamp {
    const { scale } = this;
    const [left, top] = [Math.floor(extent.left * scale), Math.floor(extent.top * scale)];
    const [width, height] = [Math.ceil(extent.right * scale) - left, Math.ceil(extent.bottom * scale) - top];
    const sheet = picture(width, height, (brush) => {
      brush.imageSmoothingQuality = "medium";
      brush.setTransform(scale, 0, 0, scale, -left - point.x * scale, -top - point.y * scale);
      paint(brush);
    });
    const stamp = { sheet, left, top, width, height, frame: this.frame };
    this.stamps.set(key, stamp);
    this.pixels += pixelsOf(stamp);
    return stamp;
  }

  private keepOnly(frame: number | null): void {
    this.widths.clear();
    for (const [key, stamp] of this.stamps) {
      if (stamp.frame === frame) continue;
      this.stamps.delete(key);
      this.pixels -= pixelsOf(stamp);
    }
  }
}

function pixelsOf({ width, height }: Stamp): number {
  return Math.max(LEAST_PIXELS, width * height);
}
