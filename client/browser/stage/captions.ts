import { DISPLAY_FONT } from "../art/palette.ts";
import { at, type Brush, lettering, type Point } from "./brush.ts";
import type { Stamps } from "./stamps.ts";

interface Caption {
  text: string;
  colour: string;
  size: number;
  zoom: number;
}

const OUTLINE = 6;

/** Centred on a point. It is enlarged by `swell` for its first instant, too briefly for the blur of that to be seen. */
export function drawCaption(brush: Brush, stamps: Stamps, caption: Caption, point: Point, swell: number): void {
  const { text, colour, size, zoom } = caption;
  const font = `${size}px ${DISPLAY_FONT}`;
  // A whole line above and below the middle leaves room for the marks of Thai and Devanagari.
  const [across, down] = [zoom * (stamps.widthOf(text, font) / 2 + OUTLINE), zoom * size];
  const extent = { left: -across, top: -down, right: across, bottom: down };
  const press = (): void =>
    stamps.press(`caption ${colour} ${size} ${zoom} ${text}`, point, extent, (sheet) => {
      sheet.transform(zoom, 0, 0, zoom, point.x, point.y);
      lettering(sheet, text, font, colour, OUTLINE);
    });
  if (swell === 1) press();
  else {
    at(brush, point, () => {
      brush.transform(swell, 0, 0, swell, -swell * point.x, -swell * point.y);
      press();
    });
  }
}
