import type { Terrain } from "../../../shared/content/terrain.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import { SKILL_COLOURS } from "../art/palette.ts";
import type { Preview } from "../input/caster.ts";
import { shrineDenying } from "../state/threats.ts";
import type { AngelLayer } from "./angel-layer.ts";
import { type Brush, clamp } from "./brush.ts";
import { type Camera, isInShot, screenOf } from "./camera.ts";
import type { Effects } from "./effects.ts";
import { drawPointer } from "./guides.ts";
import type { Labels } from "./labels.ts";
import { boundsOfMark, drawFalling, drawMark, drawPreview, type Mark } from "./marks.ts";
import { drawPatches } from "./patches.ts";
import { drawProps, drawShrineNotice } from "./props.ts";
import { meet } from "./rect.ts";
import type { Sprites } from "./sprites.ts";
import type { Stamps } from "./stamps.ts";
import { drawBody, POSE_SLACK_TILES, type Pose } from "./units.ts";

export type DungeonArt = typeof import("../modes/dungeon/art.ts");

/** What draws, and keeps what it needs from frame to frame. */
export interface Painters {
  brush: Brush;
  sprites: Sprites;
  stamps: Stamps;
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
  /** Those in shot, and wherever they are, your hero and all who are casting. */
  poses: readonly Pose[];
  home: Terrain | null;
  preview: Preview | null;
  focus: UnitView | undefined;
}

/** On tiles smaller than this, names and numbers stop shrinking with them. */
const LEGIBLE_TILE_PX = 50;
const MIN_LABELLED_TILE_PX = 14;

/** Draws all that is on the ground, from the bottom up. The brush must be in the stage's own coordinates. */
export function drawAction(painters: Painters, moment: Moment): void {
  const { brush, sprites, effects, labels, angels, dungeon } = painters;
  const { view, now, room, camera, poses, focus } = moment;
  const zoom = clamp(LEGIBLE_TILE_PX / camera.tilePx, 1, 2.2);
  const inShot = poses.filter(({ point }) => isInShot(camera, point, POSE_SLACK_TILES));
  const marks = marksOf(moment);
  const unpaid = focus && shrineDenying(view, focus);
  const shownRoom = findById(view.rooms, room);

  drawPatches(painters, moment);
  if (shownRoom) dungeon?.drawFixtures(painters, moment, shownRoom);
  drawProps(painters, moment, unpaid);
  if (moment.preview) drawPreview(brush, sprites, moment.preview);
  for (const mark of marks) drawMark(painters, mark);
  for (const pose of inShot) drawBody(painters, pose);
  if (!effects.calm) for (const mark of marks) drawFalling(brush, mark);
  effects.draw(painters, now, false, zoom);
  angels.draw(brush, view, now, zoom, effects.calm);
  const yours = poses.find(({ side, unit }) => side === "you" && isAlive(unit));
  if (yours) drawPointer(brush, sprites, yours.point, view.shrines);
  if (shownRoom) dungeon?.drawSigns(brush, moment, shownRoom, zoom);
  if (unpaid) drawShrineNotice(brush, unpaid, zoom);
  effects.draw(painters, now, true, zoom);
  labels.draw(painters, camera.tilePx >= MIN_LABELLED_TILE_PX ? inShot : [], zoom, moment.elapsedMs, screenOf(camera));
}

/** Those that can hurt you come last, so that no other mark covers one. */
function marksOf({ view, tick, room, camera, poses }: Moment): Mark[] {
  const screen = screenOf(camera);
  return view.casts
    .filter((cast) => cast.room === room)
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
    .filter((mark) => meet(boundsOfMark(mark), screen))
    .sort((a, b) => Number(a.side === "enemy") - Number(b.side === "enemy"));
}
