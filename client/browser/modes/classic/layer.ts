import type { AngelName } from "../../../../shared/content/angels.ts";
import type { GameEvent } from "../../../../shared/rules/events.ts";
import { distance, placeKey, type Tile } from "../../../../shared/rules/grid.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { FIGURE_SIZE } from "../../art/figures.ts";
import { BLOOD, DISPLAY_FONT, LEAF } from "../../art/palette.ts";
import { known } from "../../lib/i18n.ts";
import {
  at,
  type Brush,
  centreOf,
  clamp,
  drawScaled,
  easeOut,
  lettering,
  paintPaths,
  picture,
  TILE,
} from "../../stage/brush.ts";
import type { Effects } from "../../stage/effects.ts";
import type { Layer, Painters, StageFrame } from "../../stage/layers.ts";
import type { Scene } from "../../state/feed.ts";
import { ANGEL_LOOKS } from "./angel-art.ts";

/** The angels on one tile. */
interface Flock extends Tile {
  angels: AngelName[];
}

const SPRITE_PX = 256;
/** A tile has room for no more. The event feed names them all. */
const MOST_SHOWN = 4;
const DESCENT = 40;
const DESCENT_MS = 180;
const FADE_MS = 250;
/** On a tile with heroes, angels keep to its corners. */
const CORNERS = [
  { x: -30, y: -22 },
  { x: 30, y: -22 },
  { x: -32, y: 14 },
  { x: 32, y: 14 },
];

/** The angels of the latest round, who stay until the next. */
export class AngelLayer implements Layer {
  private readonly sprites = new Map<AngelName, HTMLCanvasElement>();
  private present: readonly GameEvent[] = [];
  private leaving: readonly GameEvent[] = [];
  private shownAt = 0;
  /** Whether the picture had angels before the latest tick, which must then be wiped. */
  private hadAngels = false;

  show({ events, before }: Scene, now: number, effects: Effects | null): void {
    this.hadAngels = this.hasAngels;
    this.leaving = before ? this.present : [];
    this.present = events.filter(({ type }) => type === "angel");
    this.shownAt = now;
    for (const event of events) {
      if (event.type !== "touch" || event.hp === 0) continue;
      const heals = event.hp > 0;
      effects?.announce(heals ? `+${event.hp}` : `${-event.hp}`, heals ? LEAF : BLOOD, 27, event.unit, now);
    }
  }

  differs(): boolean {
    return this.hadAngels;
  }

  isMoving({ now }: StageFrame): boolean {
    return this.hasAngels && now < this.shownAt + FADE_MS;
  }

  drawOver({ brush, effects }: Painters, { view, now, zoom }: StageFrame): void {
    const ageMs = effects.calm ? FADE_MS : now - this.shownAt;
    this.draw(brush, view, this.leaving, 1 - clamp(ageMs / FADE_MS, 0, 1), zoom);
    this.draw(brush, view, this.present, clamp(ageMs / DESCENT_MS, 0, 1), zoom);
  }

  private get hasAngels(): boolean {
    return this.present.length + this.leaving.length > 0;
  }

  /** `presence` runs from 0, unseen above the tile, to 1. */
  private draw(brush: Brush, view: View, events: readonly GameEvent[], presence: number, zoom: number): void {
    if (presence === 0) return;
    const lift = DESCENT * (1 - easeOut(presence));
    for (const { angels, ...tile } of flocksIn(events)) {
      const isAlone = angels.length === 1 && !view.units.some((unit) => distance(unit, tile) === 0);
      const size = isAlone ? 68 : 46;
      at(brush, centreOf(tile), () => {
        brush.globalAlpha = presence;
        angels.forEach((angel, index) => {
          const { x, y } = (!isAlone && CORNERS[index]) || { x: 0, y: -8 };
          drawScaled(brush, this.spriteOf(angel), x - size / 2, y - size / 2 - lift, size);
        });
        brush.translate(0, TILE / 2 + 2);
        brush.scale(zoom, zoom);
        for (const angel of new Set(angels)) {
          lettering(brush, known(angel), `14px ${DISPLAY_FONT}`, ANGEL_LOOKS[angel].colour, 4);
          brush.translate(0, 15);
        }
      });
    }
  }

  private spriteOf(angel: AngelName): HTMLCanvasElement {
    const sprite =
      this.sprites.get(angel) ??
      picture(SPRITE_PX, SPRITE_PX, (sheet) => {
        sheet.scale(SPRITE_PX / FIGURE_SIZE, SPRITE_PX / FIGURE_SIZE);
        paintPaths(sheet, ANGEL_LOOKS[angel].paths);
      });
    this.sprites.set(angel, sprite);
    return sprite;
  }
}

function flocksIn(events: readonly GameEvent[]): Iterable<Flock> {
  const flocks = new Map<number, Flock>();
  for (const event of events) {
    if (event.type !== "angel") continue;
    const { angel, row, col } = event;
    const flock = flocks.get(placeKey(0, row, col)) ?? { row, col, angels: [] };
    if (flock.angels.length < MOST_SHOWN) flock.angels.push(angel);
    flocks.set(placeKey(0, row, col), flock);
  }
  return flocks.values();
}
