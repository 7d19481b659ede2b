import { type Place, samePlace, type Tile } from "../../../shared/rules/grid.ts";
import { classOf } from "../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, tilesOf } from "../../../shared/rules/world.ts";
import type { Preview } from "../input/caster.ts";
import type { Scene } from "../state/feed.ts";
import { type SeenBy, seenEvents, withoutUnseen } from "../state/sight.ts";
import { type Brush, brushOf, centreOf, clamp, type Point, TILE, wipe } from "./brush.ts";
import {
  aimCamera,
  type Camera,
  CameraMotion,
  type Framing,
  isInShot,
  screenOf,
  tileUnder,
  toScreen,
  toStage,
  widened,
} from "./camera.ts";
import { destinationOf } from "./destination.ts";
import { Effects } from "./effects.ts";
import { Ground } from "./ground.ts";
import { GroundCanvas } from "./ground-canvas.ts";
import { Labels } from "./labels.ts";
import { type Layer, looksAlike, type StageFrame, stackOf } from "./layers.ts";
import { Minimap } from "./minimap.ts";
import { pointOf } from "./motion.ts";
import { contains } from "./rect.ts";
import { Sprites } from "./sprites.ts";
import { Stamps } from "./stamps.ts";
import { Traces } from "./traces.ts";
import { type Places, UnitSprites } from "./unit-sprites.ts";
import { heroAt, POSE_SLACK_TILES, type Pose } from "./units.ts";
import { currentDensity, type Placeholders, type Viewport, viewportOf, watchViewport } from "./viewport.ts";

/** Whose match the stage shows, and where its camera goes. */
export interface Shot {
  you: number | null;
  seenBy: SeenBy;
  /** The unit whose room is shown, and whom the camera follows. */
  focus: number | null;
  /** If given, the camera goes here in place of following the unit in focus. */
  action: Place | null;
  framing: Framing;
  /** How long a tick lasts on this screen, which in a replay depends on its speed. */
  tickMs: number;
}

/** What your pilot knows before the server has shown it. */
export interface Predicted {
  /** Where to show your hero. */
  place: Place | undefined;
  preview: Preview | null;
  /** Where to show the heroes of a shared screen. */
  places?: Places;
}

/** Effects are drawn for units up to this far off screen, since an arrow can come from there. */
const EFFECT_SLACK_TILES = 5;
/** Units walk up to this far off screen. Further off they are not worked out, until the camera comes nearer. */
const PLACED_SLACK_TILES = 7;
/** Half the width of the longest remark, which must not run off the screen. */
const REMARK_MARGIN_PX = 135;
/** On tiles smaller than this, names and numbers stop shrinking with them. */
const LEGIBLE_TILE_PX = 50;
/** Smaller tiles are seen from afar. */
const LEAST_NEAR_TILE_PX = 14;
const FRAME_MS = 16;
/** In a slow mode a step is drawn in this time at most, so that walking never looks sluggish. */
const LONGEST_GLIDE_MS = 400;
/** The map jolts when a skill or a blast hits the hero in focus. */
const JOLT = { ms: 220, px: 6 };

/** Draws a match on a canvas, and only while there is something new to draw. */
export class Stage {
  private readonly canvas: HTMLCanvasElement;
  private readonly placeholders: Placeholders;
  private readonly brush: Brush;
  private readonly stamps: Stamps;
  private readonly sprites = new Sprites();
  private readonly units = new UnitSprites();
  private readonly traces = new Traces();
  private readonly labels = new Labels();
  private readonly groundCanvas: GroundCanvas;
  private readonly minimap: Minimap;
  private readonly effects = new Effects(
    (id) => this.locate(id),
    (place) => place.room === this.room && this.isNearShot(centreOf(place)),
  );
  private readonly closing = new AbortController();
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** It is empty, and nothing is drawn, until the match's own layers are given. */
  private stack: readonly Layer[] = [];
  private ground: Ground | null = null;
  private view: View;
  /** The view without the enemies who are hidden. */
  private seen: View;
  private shot: Shot;
  /** A language that runs the other way moves the minimap, and resizes nothing. */
  private readonly translating = new MutationObserver(() => {
    this.repaintText();
    this.resize();
  });
  /** The room on stage. It stays when the last hero has left it. */
  private room = 0;
  private predicted: Predicted = { place: undefined, preview: null };
  /** When the view arrived. */
  private shownAt = 0;
  private joltedAt = Number.NEGATIVE_INFINITY;
  private viewport: Viewport | null = null;
  private poses: readonly Pose[] = [];
  private camera: Camera | null = null;
  private cameraMotion: CameraMotion | null = null;
  private frame: number | null = null;
  private drawnAt: number | null = null;

  constructor(canvas: HTMLCanvasElement, placeholders: Placeholders, view: View, shot: Shot) {
    this.canvas = canvas;
    this.placeholders = placeholders;
    this.brush = brushOf(canvas);
    this.stamps = new Stamps(this.brush);
    this.groundCanvas = new GroundCanvas(placeholders.ground.firstChild as HTMLCanvasElement);
    this.minimap = new Minimap(placeholders.minimap.firstChild as HTMLCanvasElement, () =>
      this.units.dots(this.room, this.seen),
    );
    this.view = view;
    this.seen = withoutUnseen(view, shot.seenBy);
    this.shot = shot;
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    document.fonts.addEventListener("loadingdone", () => this.repaintText(), { signal });
    this.translating.observe(document.documentElement, { attributeFilter: ["lang"] });
    watchViewport(canvas, placeholders, signal, () => this.resize());
    this.placeUnits();
  }

  /** Gives the stage the layers of a mode or an objective, and tells them of the scene that is showing. */
  setLayers(layers: readonly Layer[], scene: Scene): void {
    this.stack = stackOf([...layers, this.traces]);
    this.ground = null;
    this.see(scene.view);
    for (const layer of layers) layer.show?.(scene, performance.now(), null);
    this.placeUnits();
  }

  direct(shot: Shot): void {
    this.shot = shot;
    this.see(this.view);
    this.placeUnits();
  }

  show(scene: Scene, predicted: Predicted): void {
    const { view, events, before } = scene;
    // A density that is only emulated, as by the browser's developer tools, changes without any event.
    if (this.viewport && this.viewport.density !== currentDensity()) this.resize();
    this.see(view);
    this.shownAt = performance.now();
    if (!before) {
      this.units.motions.clear();
      this.effects.clear();
    }
    this.effects.calm = this.reducedMotion.matches;
    for (const layer of this.stack) layer.show?.(scene, this.shownAt, document.hidden ? null : this.effects);
    if (before && events.length === 0 && looksAlike(this.stack, before, view)) {
      this.predict(predicted);
      return;
    }
    // A hero who strikes from a thicket appears in the tick of its blow, which must be seen to come from it.
    this.units.admit(this.seen);
    // Effects are placed before the units, since a monster that dies leaves the view in the same tick.
    if (!document.hidden)
      this.effects.show({ ...scene, events: seenEvents(scene, this.shot.seenBy) }, this.shownAt, this.shot.focus);
    const isHit = events.some(
      (event) => (event.type === "skillHit" || event.type === "blastHit") && event.target === this.shot.focus,
    );
    if (isHit && !this.effects.calm) this.joltedAt = this.shownAt;
    this.units.displace(scene);
    this.predicted = predicted;
    this.placeUnits();
  }

  predict(predicted: Predicted): void {
    const [was, { place, preview }] = [this.predicted, predicted];
    const stays = place && was.place ? samePlace(place, was.place) : place === was.place;
    this.predicted = predicted;
    if (!stays || predicted.places) this.placeUnits();
    else if (preview || was.preview) this.wake();
  }

  /** Shows a few words by your hero. */
  tell(text: string): void {
    const { camera, shot } = this;
    const point = shot.you !== null && this.locate(shot.you);
    if (!camera || shot.you === null || !point) return;
    const { x } = toScreen(camera, point);
    const inwardPx = clamp(x, REMARK_MARGIN_PX, camera.width - REMARK_MARGIN_PX) - x;
    this.effects.remark(text, shot.you, performance.now(), (inwardPx * TILE) / camera.tilePx);
    this.wake();
  }

  tileUnder(point: Point): Tile | null {
    return this.camera && tileUnder(this.camera, point);
  }

  /** The hero whose figure is at or near a point of the canvas. */
  heroUnder(point: Point): number | null {
    return this.camera && heroAt(this.poses, toStage(this.camera, point));
  }

  /** The tile that a click on a point of the canvas leads to. It is marked for a moment. */
  pick(point: Point): Tile | null {
    const clicked = this.tileUnder(point);
    const tile = clicked && destinationOf(tilesOf(this.view, { ...clicked, room: this.room }), clicked, this.focus);
    if (!tile) return null;
    this.effects.markDestination(centreOf(tile), performance.now());
    this.wake();
    return tile;
  }

  close(): void {
    this.translating.disconnect();
    this.closing.abort();
    if (this.frame !== null) cancelAnimationFrame(this.frame);
  }

  private get focus(): UnitView | undefined {
    return this.shot.focus === null ? undefined : findById(this.view.units, this.shot.focus);
  }

  private see(view: View): void {
    this.view = view;
    this.seen = withoutUnseen(view, this.shot.seenBy);
  }

  private locate(id: number): Point | undefined {
    const motion = this.units.motions.get(id);
    const point = motion?.place.room === this.room ? pointOf(motion) : undefined;
    return point && this.isNearShot(point) ? point : undefined;
  }

  private isNearShot(point: Point): boolean {
    return !!this.camera && isInShot(this.camera, point, EFFECT_SLACK_TILES);
  }

  private placeUnits(): void {
    const room = this.focus?.room ?? this.room;
    if (room !== this.room) {
      this.effects.clear();
      this.cameraMotion = null;
    }
    this.room = findById(this.view.rooms, room) ? room : 0;
    const { view, seen, shot } = this;
    this.traces.update(view, shot.seenBy);
    const earners = this.stack.flatMap((layer) => layer.earners?.(seen) ?? []);
    if (this.camera) this.units.area = screenOf(this.camera, PLACED_SLACK_TILES);
    this.units.place(seen, shot.you, this.predicted.place, this.predicted.places);
    this.units.showScoring(view, earners);
    this.wake();
  }

  private repaintText(): void {
    this.stamps.clear();
    // A label's width is measured when its unit is placed.
    this.placeUnits();
  }

  private resize(): void {
    this.viewport = viewportOf(this.canvas, this.placeholders);
    const { size, density } = this.viewport;
    wipe(this.brush, Math.round(size.width * density), Math.round(size.height * density));
    this.minimap.hide();
    // Resizing has wiped the canvas, and waiting for the next frame would show that.
    if (!document.hidden) this.draw(performance.now(), FRAME_MS);
  }

  private wake(): void {
    if (this.frame !== null || document.hidden) return;
    this.frame = requestAnimationFrame((now) => {
      this.frame = null;
      const elapsedMs = now - (this.drawnAt ?? now - FRAME_MS);
      const stepMs = Math.min(LONGEST_GLIDE_MS, this.view.match.rules.settings.stepTicks * this.shot.tickMs);
      const moving = this.units.glide(elapsedMs, stepMs);
      const frame = this.draw(now, elapsedMs);
      const animating = frame && this.stack.some((layer) => layer.isMoving?.(frame));
      const fading = this.effects.busy || this.labels.busy || this.minimap.isStale;
      this.drawnAt = moving || animating || fading || this.cameraMotion?.busy ? now : null;
      if (this.drawnAt !== null) this.wake();
    });
  }

  /** The point for the middle of the shot. A glide to the action starts from the hero who was followed. */
  private aim(now: number, elapsedMs: number): Point | undefined {
    const { focus, shot } = this;
    if (!shot.action) {
      // The camera waits where a hidden hero was last seen.
      const followed = focus && (this.units.motions.get(focus.id)?.position ?? centreOf(focus));
      this.cameraMotion = followed ? new CameraMotion(followed) : null;
      return followed;
    }
    const action = centreOf(shot.action);
    this.cameraMotion ??= new CameraMotion(action);
    if (this.reducedMotion.matches) this.cameraMotion.cut(action, now);
    else this.cameraMotion.glide(action, elapsedMs);
    return this.cameraMotion.point;
  }

  /** Returns what it drew, or null if it cannot draw yet. */
  private draw(now: number, elapsedMs: number): StageFrame | null {
    const { brush, sprites, stamps, effects, labels, stack, focus, seen: view, shot } = this;
    const room = findById(view.rooms, this.room);
    if (!room || stack.length === 0 || !this.viewport?.clearing.width || !this.viewport.clearing.height) return null;
    const { size, density, clearing, minimap } = this.viewport;
    const home = focus?.class && shot.framing !== "whole" ? classOf(view.match.rules, focus.class).home : null;
    const backdrop = stack.find((layer) => layer.backdrop)?.backdrop?.(room, view, focus, home);
    const lit = backdrop ? backdrop.lit : home;
    if (!this.ground?.shows(room, lit)) this.ground = new Ground(view, room, lit, backdrop?.paint);
    const target = this.aim(now, elapsedMs);
    this.camera = widened(aimCamera(clearing, room.tiles, shot.framing, target), clearing, size);
    const jolt = clamp(1 - (now - this.joltedAt) / JOLT.ms, 0, 1);
    const camera = { ...this.camera, left: this.camera.left + JOLT.px * jolt * Math.sin(14 * jolt) };
    const inShot = screenOf(camera, POSE_SLACK_TILES);
    if (!contains(this.units.area, inShot)) this.placeUnits();
    const poses = this.units.poses(room.id, view, inShot, (id) => effects.isFlinching(id, now), effects.calm);
    this.poses = poses;

    brush.resetTransform();
    brush.clearRect(0, 0, this.canvas.width, this.canvas.height);

    const scale = (camera.tilePx * density) / TILE;
    const tick = view.tick + clamp((now - this.shownAt) / shot.tickMs, 0, 1);
    const { preview } = this.predicted;
    brush.setTransform(scale, 0, 0, scale, Math.round(camera.left * density), Math.round(camera.top * density));
    stamps.beginFrame(scale, screenOf(camera));
    const zoom = clamp(LEGIBLE_TILE_PX / camera.tilePx, 1, 2.2);
    const isFar = camera.tilePx < LEAST_NEAR_TILE_PX;
    effects.isFar = isFar;
    const frame = {
      view,
      knownUnits: this.view.units,
      clearing,
      tick,
      now,
      elapsedMs,
      room,
      camera,
      zoom,
      isFar,
      poses,
      you: poses.find(({ side }) => side === "you"),
      home,
      preview,
      focus: focus && findById(view.units, focus.id),
    };
    const painters = { brush, sprites, stamps, effects, labels };
    this.groundCanvas.show(this.ground, stack, painters, frame, density);
    for (const layer of stack) layer.drawUnder?.(painters, frame);
    for (const layer of stack) layer.drawOver?.(painters, frame);
    for (const layer of stack) layer.drawOnTop?.(painters, frame);

    if (camera.showsAll || backdrop) this.minimap.hide();
    else this.minimap.draw(minimap, this.ground, stack, frame, density);
    return frame;
  }
}
