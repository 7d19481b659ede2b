// What the stage draws, and in which order. A mode or an objective adds to the picture by handing the stage a layer.

import type { Terrain } from "../../../shared/content/terrain.ts";
import type { Tile } from "../../../shared/rules/grid.ts";
import type { RoomView, UnitView, View } from "../../../shared/rules/view.ts";
import { type Cast, isAlive } from "../../../shared/rules/world.ts";
import { type CastLook, lookOfCast } from "../art/skill-looks.ts";
import type { Preview } from "../input/caster.ts";
import { cached } from "../lib/cached.ts";
import type { Scene } from "../state/feed.ts";
import { type Brush, clamp } from "./brush.ts";
import { type Area, type Camera, screenOf } from "./camera.ts";
import { OBSTACLES, PATCHES } from "./changed-ground.ts";
import type { Effects } from "./effects.ts";
import type { Backdrop } from "./ground.ts";
import { drawWeapons } from "./items.ts";
import type { Labels } from "./labels.ts";
import { boundsOfMark, type CastMark, drawMark, drawMissile, drawPreview, styleOfMark } from "./marks.ts";
import { holds, meet } from "./rect.ts";
import type { Sprites } from "./sprites.ts";
import type { Stamps } from "./stamps.ts";
import { drawBody, POSE_SLACK_TILES, type Pose } from "./units.ts";

/** The brush, and the helpers that keep pictures from one frame to the next. */
export interface Painters {
  brush: Brush;
  sprites: Sprites;
  stamps: Stamps;
  effects: Effects;
  labels: Labels;
}

/** All that decides what one frame shows. */
export interface StageFrame {
  /** It has no rows for the enemies who are hidden. */
  view: View;
  /** All the units. An enemy who is hidden is where it was last seen. */
  knownUnits: readonly UnitView[];
  /** The view's tick, and the share of the next that has passed. */
  tick: number;
  now: number;
  elapsedMs: number;
  room: RoomView;
  camera: Camera;
  /** The part of the canvas that the HUD leaves free. */
  clearing: Area;
  /** How much to enlarge words, so that they can be read on small tiles. */
  zoom: number;
  /** Whether the tiles are too small for names, and for details that would be a pixel or two. */
  isFar: boolean;
  /**
   * Those in shot, and wherever they are, your hero and all who cast near it. To draw something that a hero carries, find
   * its pose here by `unit.id`, and draw at the pose's `point`, less its `lift` and `hop`. Its `height` is up to its head.
   */
  poses: readonly Pose[];
  /** Your own hero's, living or fallen. */
  you: Pose | undefined;
  home: Terrain | null;
  preview: Preview | null;
  focus: UnitView | undefined;
}

/** A part of the picture. The brush is in the stage's own coordinates, but for the minimap's. */
export interface Layer {
  /** Paints a room in place of the open country. Such a room has no minimap. */
  backdrop?(room: RoomView, view: View, focus: UnitView | undefined, home: Terrain | null): Backdrop;
  /** What lies still on the map, under all else. It is drawn again only if it has changed. */
  ground?: {
    /** When one of these is not the same, all is drawn again. */
    dependsOn?(frame: StageFrame): unknown[];
    /** Only the area round these tiles is drawn again. */
    changesSince?(before: View, frame: StageFrame): Tile[];
    draw(painters: Painters, frame: StageFrame): void;
  };
  /** Draws on the ground in every frame, under items and units. */
  drawUnder?(painters: Painters, frame: StageFrame): void;
  /** Draws over the units, and under their names. */
  drawOver?(painters: Painters, frame: StageFrame): void;
  /** Draws over the names too. */
  drawOnTop?(painters: Painters, frame: StageFrame): void;
  /** Draws under the minimap's dots. The origin is its corner, and a tile is `tilePx` wide. */
  drawOnMinimap?(brush: Brush, view: View, tilePx: number): void;
  /** The heroes who are earning points now. Their health bars get a gold rim. */
  earners?(view: View): readonly { id: number }[];
  /** Is told of every tick. `effects` is null while the page is out of sight. */
  show?(scene: Scene, now: number, effects: Effects | null): void;
  /** Whether it looks different in two ticks whose tables are the same. Otherwise the stage does not draw again. */
  differs?(before: View, view: View): boolean;
  /** Whether it wants another frame before the next tick. */
  isMoving?(frame: StageFrame): boolean;
}

/** Weapons, skills, units and their effects. */
const ACTION: Layer = {
  drawUnder(painters, frame) {
    const { brush, sprites, effects } = painters;
    const marks = marksOf(frame);
    drawWeapons(painters, frame);
    if (frame.preview) drawPreview(brush, sprites, frame.view.match.rules, frame.preview);
    for (const mark of marks) drawMark(painters, mark, frame.isFar);
    for (const pose of posesInShot(frame)) drawBody(painters, pose, frame.isFar);
    if (!effects.calm) for (const mark of marks) drawMissile(brush, mark);
    effects.draw(painters, frame.now, false, frame.zoom);
  },
  drawOver(painters, frame) {
    const { isFar, now, zoom } = frame;
    painters.effects.draw(painters, now, true, zoom);
    painters.labels.draw(painters, isFar ? [] : posesInShot(frame), frame);
  },
  differs: (before, view) =>
    view.casts.length > 0 ||
    view.units.some((unit) => passes(before, view, unit.heldUntil - 1, unit.slowedUntil, unit.shieldedUntil)),
  isMoving: (frame) => frame.view.casts.length > 0 && isBetweenTicks(frame),
};

/** All that the stage draws, from the bottom up, with a match's own layers in their place. */
export function stackOf(layers: readonly Layer[]): Layer[] {
  return [PATCHES, ...layers, OBSTACLES, ACTION];
}

/** Whether two successive views would be drawn alike. A diff keeps the identity of the tables that it leaves alone. */
export function looksAlike(stack: readonly Layer[], before: View, view: View): boolean {
  const tables = (Object.keys(view) as (keyof View)[]).filter((name) => Array.isArray(view[name]));
  return tables.every((name) => before[name] === view[name]) && !stack.some((layer) => layer.differs?.(before, view));
}

/** Whether any of these ticks came between two views. */
export function passes(before: View, view: View, ...ticks: number[]): boolean {
  return ticks.some((tick) => before.tick < tick && tick <= view.tick);
}

/** What fills over time moves no further than the next tick, so that it stands still in a pause. */
export function isBetweenTicks({ tick, view }: StageFrame): boolean {
  return tick < view.tick + 1;
}

function posesInShot({ poses, camera }: StageFrame): Pose[] {
  const shot = screenOf(camera, POSE_SLACK_TILES);
  return poses.filter(({ point }) => holds(shot, point));
}

/** Only a cache: a cast's row stays the same while it winds up. */
const LOOKS = new WeakMap<Cast, CastLook>();

/** Those that can hurt you come last, so that no other mark covers one. */
function marksOf({ view, tick, room, camera, poses }: StageFrame): CastMark[] {
  const screen = screenOf(camera);
  const marks: CastMark[] = [];
  for (const cast of view.casts) {
    if (cast.room !== room.id || !meet(boundsOfMark(view, cast), screen)) continue;
    const pose = poses.find(({ unit }) => unit.id === cast.id);
    const caster = pose && isAlive(pose.unit) ? pose.point : undefined;
    const look = cached(LOOKS, cast, () => lookOfCast(view, cast));
    const progress = clamp(1 - (cast.landsAt - tick) / look.windupTicks, 0, 1);
    const { style, colour } = styleOfMark(look, pose?.side ?? "enemy", pose?.team?.colour);
    marks.push({ cast, look, caster, progress, style, colour });
  }
  return marks.sort((a, b) => Number(a.style === "danger") - Number(b.style === "danger"));
}
