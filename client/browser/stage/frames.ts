import type { Point, Size } from "./brush.ts";

/** Empty elements, by which the style sheets tell the stage what the HUD leaves free. */
export interface Frames {
  /** The camera keeps its hero in here. */
  clearing: HTMLElement;
  minimap: HTMLElement;
}

/** A part of the canvas, in the page's pixels. */
export type Area = Point & Size;

export function areaOf(frame: HTMLElement, canvas: HTMLElement): Area {
  return {
    x: frame.offsetLeft - canvas.offsetLeft,
    y: frame.offsetTop - canvas.offsetTop,
    width: frame.offsetWidth,
    height: frame.offsetHeight,
  };
}
