import { isWalkable, type Place, samePlace, type Tile } from "../../../shared/rules/grid.ts";
import { classOf } from "../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { Scene } from "../play/feed.ts";
import { presentationOf } from "../presentation.ts";
import { type Brush, brushOf, centreOf, clamp, type Point, type Size, TILE } from "./brush.ts";
import { aimCamera, type Camera, type Framing, isInShot, tileUnder } from "./camera.ts";
import { Cast } from "./cast.ts";
import { looksAlike } from "./changes.ts";
import { drawDoorLight, drawGloom } from "./dungeon.ts";
import { Effects } from "./effects.ts";
import { Ground } from "./ground.ts";
import { drawMinimap, drawPointer } from "./guides.ts";
import { pointOf } from "./motion.ts";
import { drawItem, drawShrine } from "./props.ts";
import { Sprites } from "./sprites.ts";
import { drawBody, drawLabels } from "./units.ts";

/** How the stage is to show its match. */
export interface Shot {
  you: number | null;
  /** The unit whose room is shown, and whom the camera follows. */
  focus: number | null;
  framing: Framing;
  stepMs: number;
}

/** Canvas pixels per CSS pixel. More would cost a phone its frame rate, for no visible gain. */
const MAX_DENSITY = 2;
/** Effects are drawn for units up to this far off screen, since an arrow can come from there. */
const EFFECT_SLACK_TILES = 5;
const FRAME_MS = 16;
/** On tiles smaller than this, names and numbers stop shrinking with them. */
const LEGIBLE_TILE_PX = 50;
const MIN_LABELLED_TILE_PX = 14;

/** Draws a match on a canvas, and only while there is something new to draw. */
export class Stage {
  private readonly canvas: HTMLCanvasElement;
  private readonly brush: Brush;
  private readonly sprites = new Sprites();
  private readonly cast = new Cast();
  private readonly effects = new Effects((id) => this.locate(id));
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly closing = new AbortController();
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private view: View;
  private shot: Shot;
  /** The room on stage. It stays when the last hero has left it. */
  private room = 0;
  private predicted: Place | undefined;
  private size: Size = { width: 0, height: 0 };
  private ground = new Ground([], null);
  private camera: Camera | null = null;
  private frame: number | null = null;
  private drawnAt: number | null = null;

  constructor(canvas: HTMLCanvasElement, view: View, shot: Shot) {
    this.canvas = canvas;
    this.brush = brushOf(canvas);
    this.view = view;
    this.shot = shot;
    this.resizing.observe(canvas);
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    document.fonts.addEventListener("loadingdone", () => this.wake(), { signal });
    this.recast();
  }

  direct(shot: Shot): void {
    this.shot = shot;
    this.recast();
  }

  /** `predicted` is where to show your hero. */
  show({ view, events, before }: Scene, predicted?: Place): void {
    this.view = view;
    if (!before) {
      this.cast.actors.clear();
      this.effects.clear();
    }
    this.effects.calm = this.reducedMotion.matches;
    if (before && events.length === 0 && looksAlike(before, view)) {
      this.predict(predicted);
      return;
    }
    // Effects are placed first, since a monster that dies leaves the view in the same tick.
    if (!document.hidden) this.effects.show(events, performance.now());
    this.predicted = predicted;
    this.recast();
  }

  predict(place: Place | undefined): void {
    if (place && this.predicted ? samePlace(place, this.predicted) : place === this.predicted) return;
    this.predicted = place;
    this.recast();
  }

  /** The tile that can be walked to under a point of the canvas. It is marked for a moment. */
  pick(point: Point): Tile | null {
    const tile = this.camera && tileUnder(this.camera, point);
    if (!tile || !isWalkable(this.ground.tiles, tile)) return null;
    this.effects.markDestination(centreOf(tile), performance.now());
    this.wake();
    return tile;
  }

  close(): void {
    this.resizing.disconnect();
    this.closing.abort();
    if (this.frame !== null) cancelAnimationFrame(this.frame);
  }

  private get focus(): UnitView | undefined {
    return this.shot.focus === null ? undefined : findById(this.view.units, this.shot.focus);
  }

  private get density(): number {
    return Math.min(MAX_DENSITY, devicePixelRatio);
  }

  private locate(id: number): Point | undefined {
    const actor = this.cast.actors.get(id);
    const point = actor?.place.room === this.room ? pointOf(actor) : undefined;
    return point && this.camera && isInShot(this.camera, point, EFFECT_SLACK_TILES) ? point : undefined;
  }

  private recast(): void {
    const room = this.focus?.room ?? this.room;
    if (room !== this.room) this.effects.clear();
    this.room = findById(this.view.rooms, room) ? room : 0;
    this.cast.place(this.view, this.shot.you, this.predicted);
    this.wake();
  }

  private resize(): void {
    this.size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.canvas.width = Math.round(this.size.width * this.density);
    this.canvas.height = Math.round(this.size.height * this.density);
    // Resizing has wiped the canvas, and waiting for the next frame would show that.
    if (!document.hidden) this.draw(performance.now());
  }

  private wake(): void {
    if (this.frame !== null || document.hidden) return;
    this.frame = requestAnimationFrame((now) => {
      this.frame = null;
      const moving = this.cast.glide(now - (this.drawnAt ?? now - FRAME_MS), this.shot.stepMs);
      this.draw(now);
      this.drawnAt = moving || this.effects.busy ? now : null;
      if (this.drawnAt !== null) this.wake();
    });
  }

  private draw(now: number): void {
    const { brush, density, focus, view, shot } = this;
    if (this.size.width === 0 || this.size.height === 0) return;
    const tiles = findById(view.rooms, this.room)?.tiles ?? [];
    const home = focus?.class && shot.framing !== "whole" ? classOf(view.match.rules, focus.class).home : null;
    if (this.ground.tiles !== tiles || this.ground.home !== home) this.ground = new Ground(tiles, home);
    const camera = aimCamera(this.size, tiles, shot.framing, focus && this.cast.actors.get(focus.id)?.position);
    this.camera = camera;

    brush.resetTransform();
    brush.clearRect(0, 0, this.canvas.width, this.canvas.height);
    brush.lineJoin = brush.lineCap = "round";
    brush.imageSmoothingQuality = "medium";
    this.ground.draw(brush, camera, density);
    this.drawAction(camera, now);
  }

  private drawAction(camera: Camera, now: number): void {
    const { brush, density, sprites, effects, view, room, shot } = this;
    const scale = (camera.tilePx * density) / TILE;
    const zoom = clamp(LEGIBLE_TILE_PX / camera.tilePx, 1, 2.2);
    const poses = this.cast.poses(room, view, shot.you, (id) => effects.isFlinching(id, now), effects.calm);
    const inShot = poses.filter(({ point }) => isInShot(camera, point, 2));

    brush.setTransform(scale, 0, 0, scale, Math.round(camera.left * density), Math.round(camera.top * density));
    const dungeonRoom = presentationOf(view.match).explored ? findById(view.rooms, room) : undefined;
    if (dungeonRoom) {
      drawGloom(brush, view, dungeonRoom);
      drawDoorLight(brush, dungeonRoom);
    }
    for (const shrine of view.shrines) drawShrine(brush, sprites, shrine, view.tick);
    for (const item of view.items) if (item.room === room) drawItem(brush, sprites, item);
    for (const pose of inShot) drawBody(brush, sprites, pose);
    effects.draw(brush, now, false, zoom);
    const yours = poses.find(({ side, unit }) => side === "you" && unit.hp > 0);
    if (yours) drawPointer(brush, sprites, yours.point, view.shrines);
    if (camera.tilePx >= MIN_LABELLED_TILE_PX) drawLabels(brush, sprites, inShot, zoom);
    effects.draw(brush, now, true, zoom);

    brush.setTransform(density, 0, 0, density, 0, 0);
    if (!camera.showsAll && !dungeonRoom) drawMinimap(brush, camera, this.ground, poses, view.shrines, view.tick);
  }
}
