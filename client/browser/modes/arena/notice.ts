import { CREAM, TEXT_FONT } from "../../art/palette.ts";
import { box, clamp, inked, lettering, type Point } from "../../stage/brush.ts";
import { screenOf } from "../../stage/camera.ts";
import type { Painters, StageFrame } from "../../stage/layers.ts";
import type { Pose } from "../../stage/units.ts";

const FONT = `800 17px ${TEXT_FONT}`;
const COLOURS = { bad: "#a3243b", good: "#1f6b3a" };
/** Clear of the ring at your hero's feet. */
const BELOW_HERO = 40;

/** A few words on a plate that hangs from a point. It moves sideways to stay on the screen. */
export function drawNotice(
  { stamps }: Painters,
  { zoom, camera }: StageFrame,
  point: Point,
  text: string,
  tone: keyof typeof COLOURS = "bad",
): void {
  const width = stamps.widthOf(text, FONT) + 20;
  const { left, right } = screenOf(camera);
  const margin = (zoom * width) / 2 + 5;
  const middle = { x: clamp(point.x, left + margin, right - margin), y: point.y + 13 * zoom };
  const extent = { left: -margin - 3, top: -17 * zoom, right: margin + 3, bottom: 17 * zoom };
  stamps.press(`notice ${tone} ${zoom} ${text}`, middle, extent, (sheet) => {
    sheet.transform(zoom, 0, 0, zoom, middle.x, middle.y);
    inked(sheet, COLOURS[tone], box(-width / 2, -13, width, 26, 9), 5);
    lettering(sheet, text, FONT, CREAM, 0.1);
  });
}

export function pointBelow({ point }: Pose): Point {
  return { x: point.x, y: point.y + BELOW_HERO };
}
