import type { ComponentChildren } from "preact";
import { TERRAIN_LETTERS, TERRAINS, WALL } from "../../../shared/content/terrain.ts";
import type { Tiles } from "../../../shared/rules/grid.ts";
import { THICKET } from "../../../shared/rules/thicket-map.ts";
import { CREAM, INK, TERRAIN_COLOURS, THICKET_COLOURS } from "../art/palette.ts";

/** The rows of a map file in flat colours, small enough for a list. Whatever shows it also names it. */
export function MapPicture({ tiles }: { tiles: Tiles }): ComponentChildren {
  const cols = tiles[0]?.length;
  const outlineOf = (letter: string): string =>
    tiles
      .flatMap((line, row) =>
        [...line.matchAll(new RegExp(`${letter}+`, "g"))].map(
          ({ 0: { length }, index }) => `M${index} ${row}h${length}v1h-${length}z`,
        ),
      )
      .join("");
  return (
    <svg class="map-picture" viewBox={`0 0 ${cols} ${tiles.length}`} aria-hidden="true">
      {/* The terrains are washed out, or at a few pixels a tile volcanic ground would pass for rock. */}
      <rect width={cols} height={tiles.length} fill={CREAM} />
      {TERRAINS.map((terrain) => (
        <path key={terrain} d={outlineOf(TERRAIN_LETTERS[terrain])} fill={TERRAIN_COLOURS[terrain].top} opacity={0.6} />
      ))}
      <path d={outlineOf(THICKET)} fill={THICKET_COLOURS.back} />
      <path d={outlineOf(WALL)} fill={INK} />
    </svg>
  );
}
