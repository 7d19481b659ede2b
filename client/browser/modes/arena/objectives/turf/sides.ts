// How each side's turf is marked, and how much it has.

import { floorTiles, type Tiles } from "../../../../../../shared/rules/grid.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { GOLD } from "../../../../art/palette.ts";
import { type TeamStyle, teamStyle } from "../../../../art/teams.ts";

/** Heroes who play alone have the four teams' colours and shapes, and then these. Red is kept for danger. */
const MORE_COLOURS = ["#3d8bff", "#f3f0ff"];
const MORE_SHAPES = ["M0-11l11 19h-22z", "M-10-9h20L3 0l7 9h-20l7-9z", "M-11-4h22v8h-22z"];

/** Six colours and seven shapes go round separately, so that 42 sides in a row all differ. */
export function styleOfSide(team: number, isGold = false): TeamStyle {
  const [colour, shape] = [(team - 1) % 6, (team - 1) % 7];
  return {
    name: `${isGold || colour} ${shape}`,
    colour: isGold ? GOLD : (teamStyle(colour + 1)?.colour ?? (MORE_COLOURS[colour - 4] as string)),
    shape: teamStyle(shape + 1)?.shape ?? (MORE_SHAPES[shape - 4] as string),
  };
}

/** Only caches: neither list ever changes, and each row of the scoreboard asks at every tick. */
const HELD = new WeakMap<View["turf"], Map<number, number>>();
const FLOOR = new WeakMap<Tiles, number>();

/** The share of the map's tiles that a side holds or, without a side, that anybody does. */
export function shareOf({ turf, rooms }: View, team?: number): string {
  const tiles = rooms[0]?.tiles ?? [];
  const floor = FLOOR.get(tiles) ?? floorTiles(tiles).length;
  FLOOR.set(tiles, floor);
  const held = HELD.get(turf) ?? new Map<number, number>();
  if (held.size === 0) for (const tile of turf) held.set(tile.team, (held.get(tile.team) ?? 0) + 1);
  HELD.set(turf, held);
  const percent = (100 * (team === undefined ? turf.length : (held.get(team) ?? 0))) / floor;
  // Among 200 heroes, most hold less than a hundredth.
  return `${percent > 0 && percent < 0.95 ? Math.max(0.1, percent).toFixed(1) : Math.round(percent)}%`;
}
