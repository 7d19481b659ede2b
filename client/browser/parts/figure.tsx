import type { ComponentChildren } from "preact";
import { FIGURE_SIZE, FIGURES, type FigureName, type Layer, OUTLINE_WIDTH } from "../art/figures.ts";
import { INK } from "../art/palette.ts";

function imageOf(layers: readonly Layer[]): string {
  const paths = layers.map(({ fill, path, outlined }) => {
    return `<path d="${path}" fill="${fill}" stroke="${outlined ? INK : "none"}"/>`;
  });
  const frame = `viewBox="0 0 ${FIGURE_SIZE} ${FIGURE_SIZE}" stroke-width="${OUTLINE_WIDTH}" stroke-linejoin="round"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${paths.join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

// One image is far cheaper than a dozen elements, in lists that change at every tick.
const IMAGES = Object.fromEntries(Object.entries(FIGURES).map(([name, layers]) => [name, imageOf(layers)]));

export function Figure({ name, label = "" }: { name: FigureName; label?: string }): ComponentChildren {
  return <img class="figure" src={IMAGES[name]} alt={label} draggable={false} />;
}
