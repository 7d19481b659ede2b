import { type Brush, brushOf, type Point, wipe } from "./brush.ts";
import { type Rect, square } from "./rect.ts";

/** 24 MB. Past this, the stamps that the last frame did without are thrown away. */
const MAX_PIXELS = 6_000_000;
/** A bitmap has a cost of its own, however small it is. */
const LEAST_PIXELS = 4000;
/** For an effect of half a second. */
const STILLS = 20;

interface Stamp {
  image: ImageBitmap;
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
  /** Texts are measured here, and every stamp is painted here and then taken off. */
  private sheet = newSheet();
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
    // Smoothing would change no pixel of a stamp, and takes a third longer.
    this.brush.imageSmoothingEnabled = false;
    this.frame++;
    this.scale = scale;
    this.screen = screen;
  }

  /** For when all would now be painted differently, as when a font has come. */
  clear(): void {
    this.keepOnly(null);
    // A sheet keeps the language that the page had when it was made.
    this.sheet = newSheet();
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
      stamp.image,
      (Math.round(x * scale) + stamp.left) / scale,
      (Math.round(y * scale) + stamp.top) / scale,
      stamp.width / scale,
      stamp.height / scale,
    );
  }

  /** Shows the instant `t`, from 0 to 1, of what `paint` draws round the origin. It is kept as a few stills. */
  pressInstant(key: string, point: Point, reach: number, t: number, paint: (brush: Brush, t: number) => void): void {
    const still = Math.round(t * STILLS) / STILLS;
    this.press(`${key} ${still}`, point, square(reach), (sheet) => {
      sheet.translate(point.x, point.y);
      paint(sheet, still);
    });
  }

  /** The nearest whole pixel, for drawing something in line with a stamp. */
  snapped({ x, y }: Point): Point {
    const { scale } = this;
    return { x: Math.round(x * scale) / scale, y: Math.round(y * scale) / scale };
  }

  widthOf(text: string, font: string): number {
    this.sheet.font = font;
    return this.sheet.measureText(text).width;
  }

  private paintStamp(key: string, point: Point, extent: Rect, paint: (brush: Brush) => void): Stamp {
    const { scale, sheet } = this;
    const [left, top] = [Math.floor(extent.left * scale), Math.floor(extent.top * scale)];
    const [width, height] = [Math.ceil(extent.right * scale) - left, Math.ceil(extent.bottom * scale) - top];
    wipe(sheet, width, height).setTransform(scale, 0, 0, scale, -left - point.x * scale, -top - point.y * scale);
    paint(sheet);
    const stamp = { image: sheet.canvas.transferToImageBitmap(), left, top, width, height, frame: this.frame };
    this.stamps.set(key, stamp);
    this.pixels += pixelsOf(stamp);
    return stamp;
  }

  private keepOnly(frame: number | null): void {
    for (const [key, stamp] of this.stamps) {
      if (stamp.frame === frame) continue;
      this.stamps.delete(key);
      stamp.image.close();
      this.pixels -= pixelsOf(stamp);
    }
  }
}

function newSheet(): OffscreenCanvasRenderingContext2D {
  return brushOf(new OffscreenCanvas(1, 1)) as OffscreenCanvasRenderingContext2D;
}

function pixelsOf({ width, height }: Stamp): number {
  return Math.max(LEAST_PIXELS, width * height);
}
