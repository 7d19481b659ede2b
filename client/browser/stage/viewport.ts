// The room that the page gives the stage, and the ways in which that can change.

import type { Size } from "./brush.ts";
import type { Area } from "./camera.ts";

/** Canvas pixels per CSS pixel. More would cost a phone its frame rate, for no visible gain. */
const MAX_DENSITY = 2;

/** The elements by which the style sheets tell the stage where things go, and what the HUD leaves free. */
export interface Placeholders {
  /** The camera keeps its hero in here. */
  clearing: HTMLElement;
  /** Each of these has a canvas in it. */
  minimap: HTMLElement;
  ground: HTMLElement;
}

export interface Viewport {
  size: Size;
  density: number;
  clearing: Area;
  minimap: Area;
}

export function currentDensity(): number {
  return Math.min(MAX_DENSITY, devicePixelRatio);
}

export function viewportOf(canvas: HTMLElement, { clearing, minimap }: Placeholders): Viewport {
  return {
    size: { width: canvas.clientWidth, height: canvas.clientHeight },
    density: currentDensity(),
    clearing: areaOf(clearing, canvas),
    minimap: areaOf(minimap, canvas),
  };
}

/** Calls `onChange` whenever the viewport may have changed, until `signal` aborts. */
export function watchViewport(
  canvas: HTMLElement,
  { clearing }: Placeholders,
  signal: AbortSignal,
  onChange: () => void,
): void {
  const resizing = new ResizeObserver(onChange);
  resizing.observe(canvas);
  resizing.observe(clearing);
  signal.addEventListener("abort", () => resizing.disconnect());
  watchDensity(signal, onChange);
}

/** Moving the window to another screen changes its density, and need not resize anything. */
function watchDensity(signal: AbortSignal, onChange: () => void): void {
  const follow = (): void => {
    watchDensity(signal, onChange);
    onChange();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", follow, { once: true, signal });
}

function areaOf(placeholder: HTMLElement, canvas: HTMLElement): Area {
  return {
    x: placeholder.offsetLeft - canvas.offsetLeft,
    y: placeholder.offsetTop - canvas.offsetTop,
    width: placeholder.offsetWidth,
    height: placeholder.offsetHeight,
  };
}
