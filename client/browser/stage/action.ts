import type { Terrain } from "../../../shared/content/terrain.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import { SKILL_COLOURS } from "../art/palette.ts";
import type { Preview } from "../input/caster.ts";
import { shrineDenying } from "../play/threats.ts";
import type { AngelLayer } from "./angel-layer.ts";
import { type Brush, centreOf, clamp, TILE } from "./brush.ts";
import { type Camera, isInShot } from "./camera.ts";
import type { Effects } from "./effects.ts";
import { drawPointer } from "./guides.ts";
import type { Rect } from "./label-layout.ts";
import type { Labels } from "./labels.ts";
import { drawFalling, drawMark, drawPreview, type Mark } from "./marks.ts";
import { drawPatches } from "./patches.ts";
import { drawItem, drawShrine, drawShrineNotice } from "./props.ts";
import type { Sprites } from "./sprites.ts";
import { drawBody, type Pose } from "./units.ts";

export type DungeonArt = typeof import("../dungeon/art.ts");

/** What draws, and keeps what it needs from frame to frame. */
export interface Painters {
  brush: Brush;
  sprites: Sprites;
  effects: Effects;
  labels: Labels;
  angels: AngelLayer;
  /** Null outside a dungeon. */
  dungeon: DungeonArt | null;
}

/** One frame of a match. */
export interface Moment {
  view: View;
  /** The view's tick, and the share of the next that has passed. */
  tick: number;
  now: number;
  elapsedMs: number;
  room: number;
  camera: Camera;
  poses: readonly Pose[];
  home: Terrain | null;
  preview: Preview | null;
  focus: UnitView | undefined;
}

/** On tiles smaller than this, names and numbers stop shrinking with them. */
const LEGIBLE_TILE_PX = 50;
const MIN_LABELLED_TILE_PX = 14;
/** No skill marks a tile further than this from the one that it is aimed at. */
const MARK_SLACK_TILES = 12;

/** Draws all that is on the ground, from the bottom up. The brush must be in the stage's own coordinates. */
export function drawAction(painters: Painters, moment: Moment): void {
  const { brush, sprites, effects, labels, angels, dungeon } = painters;
  const { view, now, room, camera, poses, focus } = moment;
  const zoom = clamp(LEGIBLE_TILE_PX / camera.tilePx, 1, 2.2);
  const inShot = poses.filter(({ point }) => isInShot(camera, point, 2));
  const marks = marksOf(moment);
  const patches = view.patches.filter((patch) => patch.room === room && isInShot(camera, centreOf(patch), 1));
  const unpaid = focus && shrineDenying(view, focus);
  const shownRoom = findById(view.rooms, room);

  drawPatches(brush, patches, view.tick, moment.home);
  if (shownRoom) dungeon?.drawFixtures(painters, moment, shownRoom);
  for (const shrine of view.shrines) drawShrine(brush, sprites, shrine, view.tick, shrine !== unpaid);
  for (const item of view.items) if (item.room === room) drawItem(brush, sprites, item);
  if (moment.preview) drawPreview(brush, sprites, moment.preview);
  for (const mark of marks) drawMark(brush, sprites, mark);
  for (const pose of inShot) drawBody(brush, sprites, pose);
  if (!effects.calm) for (const mark of marks) drawFalling(brush, mark);
  effects.draw(brush, now, false, zoom);
  angels.draw(brush, view, now, zoom, effects.calm);
  const yours = poses.find(({ side, unit }) => side === "you" && isAlive(unit));
  if (yours) drawPointer(brush, sprites, yours.point, view.shrines);
  if (shownRoom) dungeon?.drawSigns(brush, moment, shownRoom, zoom);
  if (unpaid) drawShrineNotice(brush, unpaid, zoom);
  effects.draw(brush, now, true, zoom);
  labels.draw(
    brush,
    sprites,
    camera.tilePx >= MIN_LABELLED_TILE_PX ? inShot : [],
    zoom,
    moment.elapsedMs,
    screenOf(camera),
  );
}

/** Those that can hurt you come last, so that no other mark covers one. */
function marksOf({ view, tick, room, camera, poses }: Moment): Mark[] {
  return view.casts
    .filter((cast) => cast.room === room && isInShot(camera, centreOf(cast), MARK_SLACK_TILES))
    .map((cast): Mark => {
      const pose = poses.find(({ unit }) => unit.id === cast.id);
      const windupTicks = view.match.rules.skills?.[cast.skill].windupTicks || 1;
      return {
        cast,
        side: pose?.side ?? "enemy",
        caster: pose?.point,
        progress: clamp(1 - (cast.landsAt - tick) / windupTicks, 0, 1),
        colour: pose?.team?.colour ?? SKILL_COLOURS[cast.skill],
      };
    })
    .sort((a, b) => Number(a.side === "enemy") - Number(b.side === "enemy"));
}

/** What the canvas shows, in the stage's own coordinates. */
function screenOf({ left, top, width, height, tilePx }: Camera): Rect {
  const scale = TILE / tilePx;
  return { left: -left * scale, top: -top * scale, right: (width - left) * scale, bottom: (height - top) * scale };
}
