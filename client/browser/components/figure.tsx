import type { ComponentChildren } from "preact";
import { FIGURE_SIZE } from "../art/figures.ts";
import type { Look } from "../art/looks.ts";
import { pathsOf } from "../art/looks.ts";
import { INK } from "../art/palette.ts";
import { type FilledPath, OUTLINE_WIDTH } from "../art/paths.ts";

function imageOf(layers: readonly FilledPath[]): string {
  const paths = layers.map(({ fill, path, outlined }) => {
    return `<path d="${path}" fill="${fill}" stroke="${outlined ? INK : "none"}"/>`;
  });
  const frame = `viewBox="0 0 ${FIGURE_SIZE} ${FIGURE_SIZE}" stroke-width="${OUTLINE_WIDTH}" stroke-linejoin="round"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${paths.join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function Figure({ name, livery, label = "" }: Look & { label?: string }): ComponentChildren {
  // One image is far cheaper than a dozen elements, in lists that change at every tick.
  return <img class="figure" src={imageOf(pathsOf({ name, livery }))} alt={label} draggable={false} />;
}
