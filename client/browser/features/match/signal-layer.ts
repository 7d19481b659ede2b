import { wayToRoom } from "../../../../shared/modes/dungeon/bot-travel.ts";
import { doorway } from "../../../../shared/modes/dungeon/doors.ts";
import type { Tile } from "../../../../shared/rules/grid.ts";
import { findById, type Signal } from "../../../../shared/rules/world.ts";
import { CREAM, INK, TEXT_FONT } from "../../art/palette.ts";
import { SIGNAL_LOOKS } from "../../art/signal-looks.ts";
import { at, centreOf, clamp, fill, gap, inked, lettering, oval, type Point, stroke, TILE } from "../../stage/brush.ts";
import { toScreen, toStage } from "../../stage/camera.ts";
import { isBetweenTicks, type Layer, type Painters, type StageFrame } from "../../stage/layers.ts";

/** In the page's pixels: what a badge, its arrow and its words need at the edge. */
const EDGE_PX = { across: 46, down: 44 };
const BADGE_RADIUS = 25;
/** A badge floats over its tile, so that it does not cover whoever stands there. */
const LIFT = 0.95 * TILE;
const PULSE_TICKS = 8;
const MINIMAP_ICON_PX = 15;

/** Draws the signals and emotes of a view, which holds only the signals that its viewer may see. */
export const SIGNAL_LAYER: Layer = {
  drawUnder({ brush, effects }, { view, room, tick }) {
    for (const signal of view.signals.filter((one) => one.room === room.id)) {
      const { x, y } = centreOf(signal);
      const { colour } = SIGNAL_LOOKS[signal.signal];
      const ring = oval(x, y, 0.42 * TILE);
      stroke(brush, INK, 10, ring);
      stroke(brush, colour, 5, ring);
      if (effects.calm) continue;
      const share = (tick % PULSE_TICKS) / PULSE_TICKS;
      brush.globalAlpha = 1 - share;
      stroke(brush, colour, 5, oval(x, y, (0.42 + share) * TILE));
      brush.globalAlpha = 1;
    }
  },
  drawOver(painters, frame) {
    for (const signal of frame.view.signals) drawBadge(painters, frame, signal);
    drawEmotes(painters, frame);
  },
  drawOnMinimap(brush, { signals, rooms }, tilePx) {
    const tiles = rooms[0]?.tiles ?? [];
    // One at the map's edge moves inward, since half of its shape would be cut off.
    const start = (index: number, count = 0): number =>
      clamp((index + 0.5) * tilePx - MINIMAP_ICON_PX / 2, 0, count * tilePx - MINIMAP_ICON_PX);
    for (const { signal, row, col } of signals) {
      const { colour, icon } = SIGNAL_LOOKS[signal];
      at(brush, { x: start(col, tiles[0]?.length), y: start(row, tiles.length) }, () => {
        brush.scale(MINIMAP_ICON_PX / 512, MINIMAP_ICON_PX / 512);
        inked(brush, colour, icon.path, 110);
      });
    }
  },
  differs: (_before, view) => view.signals.length > 0,
  isMoving: (frame) => frame.view.signals.length > 0 && isBetweenTicks(frame),
};

/** One that is out of view waits at the edge, and points the way. */
function drawBadge({ brush, sprites }: Painters, frame: StageFrame, signal: Signal): void {
  const tile = tileFor(frame, signal);
  if (!tile) return;
  const { colour, icon, title } = SIGNAL_LOOKS[signal.signal];
  const target = centreOf(tile);
  const point = withinClearing(frame, { x: target.x, y: target.y - LIFT * frame.zoom });
  const sender = findById(frame.knownUnits, signal.id)?.name;
  at(brush, point, () => {
    brush.scale(frame.zoom, frame.zoom);
    if (gap(point, target) > BADGE_RADIUS) {
      const angle = Math.atan2(target.y - point.y, target.x - point.x);
      brush.rotate(angle);
      inked(brush, colour, "M44 0L18 16V-16z", 6);
      brush.rotate(-angle);
    }
    inked(brush, colour, oval(0, 0, BADGE_RADIUS), 6);
    fill(brush, INK, oval(0, 0, BADGE_RADIUS - 3));
    sprites.icon(brush, icon, 38, colour);
    // The words go on the side that the arrow leaves free.
    brush.translate(0, target.y > point.y ? -36 : 38);
    lettering(brush, title(), `800 16px ${TEXT_FONT}`, colour);
    brush.translate(0, target.y > point.y ? -16 : 16);
    if (sender && signal.id !== frame.focus?.id) lettering(brush, sender, `800 14px ${TEXT_FONT}`, CREAM);
  });
}

/** A signal in another room of a dungeon is shown at the door that leads there. */
function tileFor({ view, room }: StageFrame, signal: Signal): Tile | undefined {
  if (signal.room === room.id) return signal;
  const way = wayToRoom(view, room.id, ({ id }) => id === signal.room);
  return way && doorway(room.tiles, way.first);
}

function withinClearing({ camera, clearing }: StageFrame, point: Point): Point {
  const { x, y } = toScreen(camera, point);
  return toStage(camera, {
    x: clamp(x, clearing.x + EDGE_PX.across, clearing.x + clearing.width - EDGE_PX.across),
    y: clamp(y, clearing.y + EDGE_PX.down, clearing.y + clearing.height - EDGE_PX.down),
  });
}

/** An enemy who hides has no pose. Its emote shows where it was last seen, which gives nothing away. */
function drawEmotes({ brush, sprites }: Painters, { view, knownUnits, poses, room, zoom }: StageFrame): void {
  for (const { id, emote } of view.emotes) {
    const hero = findById(knownUnits, id);
    if (hero?.room !== room.id) continue;
    const { colour, icon } = SIGNAL_LOOKS[emote];
    const { x, y } = poses.find(({ unit }) => unit.id === id)?.point ?? centreOf(hero);
    // Beside the head, since the name is above it.
    at(brush, { x: x + 0.3 * TILE, y: y - 0.1 * TILE }, () => {
      brush.scale(zoom, zoom);
      inked(brush, "#43345f", "M0 6L14-4a25 25 0 1 1 5 12z", 6);
      brush.translate(39, -7);
      sprites.icon(brush, icon, 42, colour);
    });
  }
}
