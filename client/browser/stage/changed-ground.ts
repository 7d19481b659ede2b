// What skills have done to the ground. It is stamped over the map's picture, which therefore is never painted again.

import type { Terrain } from "../../../shared/content/terrain.ts";
import { DIRECTIONS, type Direction, keyOf, neighbour, type Place, type Tile } from "../../../shared/rules/grid.ts";
import type { View } from "../../../shared/rules/view.ts";
import { findById, type Hazard } from "../../../shared/rules/world.ts";
import { GOLD, ROCK_COLOURS, TERRAIN_COLOURS, THICKET_COLOURS } from "../art/palette.ts";
import { teamStyle } from "../art/teams.ts";
import { at, type Brush, box, centreOf, fill, inked, oval, stroke } from "./brush.ts";
import { screenOf } from "./camera.ts";
import { FLAME } from "./flourishes.ts";
import { differingRows, MIN_DETAILED_PX } from "./ground.ts";
import type { Layer, Painters, StageFrame } from "./layers.ts";
import { DANGER } from "./marks.ts";
import { holdsTile, square } from "./rect.ts";
import { paintScenery } from "./scenery.ts";
import { paintTufts } from "./terrain.ts";

type Changing = "patches" | "changedThickets" | "hazards" | "rubble" | "rocks";
type Change = View[Changing][number];

const FADE_TICKS = 12;
/** Changed ground counts in full until its last tick, so it never fades to nothing before then. */
const FAINTEST = 0.4;
const VARIANTS = 7;
const EXTENT = square(46);
const SLAB = box(-30, -31, 60, 58, 13);
const EDGES: Readonly<Record<Direction, string>> = {
  N: "M-31-31h62",
  E: "M31-31v62",
  S: "M-31 31h62",
  W: "M-31-31v62",
};

/** Terrain and thickets. They lie under a match's own layers, as the map does. */
export const PATCHES: Layer = {
  ground: {
    changesSince: (before, frame) => changesIn(before, frame, "patches", "changedThickets"),
    draw(painters, frame) {
      const { view, home } = frame;
      const slab = (place: Place, terrain: Terrain, endsAt?: number): void =>
        press(painters, frame, place, `slab ${terrain} ${terrain === home} ${variantOf(place)}`, endsAt, (sheet) =>
          drawSlab(sheet, terrain, terrain === home, { row: 0, col: variantOf(place) }),
        );
      const thicket = (place: Place, hasBed: boolean, endsAt?: number): void =>
        press(painters, frame, place, `thicket ${hasBed} ${variantOf(place)}`, endsAt, (sheet) => {
          if (hasBed) fill(sheet, THICKET_COLOURS.bed, box(-32, -32, 64, 64, 12));
          paintTufts(sheet, { row: 0, col: variantOf(place) });
        });
      const [changes, patches] = [inShot(view.changedThickets, frame), inShot(view.patches, frame)];
      const isThicket = ({ id }: { id: number }): boolean => !!findById(view.thickets, id);
      for (const change of changes) if (change.isOnMap && !isThicket(change)) slab(change, "woods");
      for (const patch of patches) slab(patch, patch.terrain, patch.endsAt);
      // A thicket hides a hero whatever the ground under it has become.
      for (const patch of patches) if (isThicket(patch)) thicket(patch, false);
      for (const change of changes) {
        const isCovered = (findById(patches, change.id)?.terrain ?? "woods") !== "woods";
        if (!change.isOnMap && isThicket(change) && !isCovered) thicket(change, true, change.endsAt);
      }
    },
  },
  differs: (_before, view) => isFading(view, view.patches, view.changedThickets),
};

/** What hurts or is in the way. It lies over the ground of a match's own layers, so that none of them can hide it. */
export const OBSTACLES: Layer = {
  ground: {
    changesSince: (before, frame) => changesIn(before, frame, "hazards", "rubble", "rocks"),
    dependsOn: ({ view }) => [view.teams.length],
    draw(painters, frame) {
      const { view } = frame;
      const yours = frame.you?.unit.team;
      for (const hazard of inShot(view.hazards, frame)) {
        const team = yours === undefined && view.teams.length > 0 && teamStyle(hazard.team);
        const colour = hazard.team === yours ? null : team ? team.colour : DANGER;
        const edges = DIRECTIONS.filter(
          (side) => findById(view.hazards, keyOf({ ...hazard, ...neighbour(hazard, side) }))?.team !== hazard.team,
        );
        const key = `hazard ${hazard.burns > 0} ${hazard.slows} ${colour} ${edges}`;
        press(painters, frame, hazard, key, hazard.endsAt, (sheet) => drawHazard(sheet, hazard, colour, edges));
      }
      for (const heap of inShot(view.rubble, frame)) press(painters, frame, heap, "rubble", heap.endsAt, drawRubble);
      for (const rock of inShot(view.rocks, frame)) press(painters, frame, rock, "rock", rock.endsAt, drawRock);
    },
  },
  differs: (_before, view) => isFading(view, view.hazards, view.rubble, view.rocks),
};

/** The rows in shot that have come, gone or faded. */
function changesIn(before: View, frame: StageFrame, ...tables: Changing[]): Place[] {
  const { view } = frame;
  // A replay may run backwards.
  const tick = Math.max(before.tick, view.tick);
  const changes = tables.flatMap((table) => {
    const rows: readonly Change[] = view[table];
    return [...differingRows<Change>(before[table], rows), ...rows.filter(({ endsAt }) => endsAt - tick < FADE_TICKS)];
  });
  return near(changes, frame);
}

/** On the smallest tiles the map's overview is drawn, which has the changes in it. */
function inShot<T extends Place>(rows: readonly T[], frame: StageFrame): T[] {
  return frame.camera.tilePx < MIN_DETAILED_PX ? [] : near(rows, frame);
}

function near<T extends Place>(rows: readonly T[], { room, camera }: StageFrame): T[] {
  const shot = screenOf(camera, 1);
  return rows.filter((row) => row.room === room.id && holdsTile(shot, row));
}

/** Scenery repeats, so that a few stamps serve for all tiles. */
function variantOf({ row, col }: Tile): number {
  return (3 * row + col) % VARIANTS;
}

function isFading({ tick }: View, ...tables: (readonly { endsAt: number }[])[]): boolean {
  return tables.some((rows) => rows.some(({ endsAt }) => endsAt - tick < FADE_TICKS));
}

/** Stamps a tile with what `paint` draws round the origin. It fades as `endsAt` comes near. */
function press(
  { brush, stamps }: Painters,
  { view }: StageFrame,
  tile: Tile,
  key: string,
  endsAt: number | undefined,
  paint: (sheet: Brush) => void,
): void {
  const middle = centreOf(tile);
  brush.globalAlpha = endsAt ? Math.min(1, FAINTEST + ((1 - FAINTEST) * (endsAt - view.tick)) / FADE_TICKS) : 1;
  stamps.press(key, middle, EXTENT, (sheet) => at(sheet, middle, () => paint(sheet)));
  brush.globalAlpha = 1;
}

/** One of your home terrain has its gold edge. */
function drawSlab(brush: Brush, terrain: Terrain, isHome: boolean, pattern: Tile): void {
  const { top, lip } = TERRAIN_COLOURS[terrain];
  fill(brush, lip, box(-32, -32, 64, 65, 14));
  fill(brush, top, SLAB);
  if (isHome) stroke(brush, `${GOLD}80`, 2.5, SLAB);
  paintScenery(brush, terrain, pattern);
}

/** Ground that can harm you has a line of `colour` round it. Without a colour it is your side's, and is small and faint. */
function drawHazard(brush: Brush, { burns, slows }: Hazard, colour: string | null, edges: readonly Direction[]): void {
  if (colour) {
    for (const side of edges) stroke(brush, colour, 4, EDGES[side]);
  } else {
    brush.scale(0.6, 0.6);
    brush.globalAlpha = 0.6;
  }
  if (slows) {
    fill(brush, "#b98650", oval(0, 0, 25, 21));
    stroke(brush, "#6b4630", 3.5, "M1 0a4 3 0 0 0-8 0a9 7 0 0 0 18 0a14 11 0 0 0-28 0a18 15 0 0 0 30 11");
  }
  if (!burns) return;
  brush.scale(1.4, 1.4);
  for (const point of [
    { x: 1, y: -6 },
    { x: -10, y: 8 },
    { x: 10, y: 9 },
  ])
    at(brush, point, () => inked(brush, point.y < 0 ? "#ffd45c" : "#ff7a2e", FLAME, 2));
}

/** Masonry, so that it is not taken for the map's boulders, which never fall. */
function drawRock(brush: Brush): void {
  inked(brush, ROCK_COLOURS.side, box(-31, -40, 62, 70, 6), 6);
  fill(brush, ROCK_COLOURS.light, box(-31, -40, 62, 34, 6));
  stroke(brush, ROCK_COLOURS.foot, 2.5, "M-30-6h60M-30 12h60M-11-6v18M12-6v18M0 12v17");
}

function drawRubble(brush: Brush): void {
  for (const stone of [box(-22, -12, 17, 12, 3), box(6, -4, 15, 11, 3), box(-10, 13, 13, 9, 3)])
    inked(brush, ROCK_COLOURS.top, stone, 3);
}
