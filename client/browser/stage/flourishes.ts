import type { AbilityName } from "../../../shared/content/heroes.ts";
import { ABILITY_COLOURS, CREAM, GOLD, INK, SKY } from "../art/palette.ts";
import {
  at,
  type Brush,
  between,
  box,
  discs,
  easeOut,
  fill,
  inked,
  lineOf,
  ORIGIN,
  oval,
  type Point,
  type Shape,
  star,
  stroke,
  TURN,
} from "./brush.ts";

/** Draws one instant of an effect. The origin is its target, `t` runs from 0 to 1, and `source` is who caused it. */
export type Flourish = (brush: Brush, t: number, source: Point) => void;

export const FLAME = "M0 8c-9 0-10-9-5-14 1 2 2 2 2 2 0-5 1-8 5-11 0 6 6 8 6 15 0 5-3 8-8 8z";

function around(count: number, radius: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + 0.3) / count) * TURN;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) * 0.75 };
  });
}

function cutOf(length: number): Shape {
  return (path) => {
    path.moveTo(-length, 0);
    path.quadraticCurveTo(0, -11, length, 0);
    path.quadraticCurveTo(0, 6, -length, 0);
    path.closePath();
  };
}

function faceAwayFrom(brush: Brush, source: Point): void {
  brush.rotate(Math.atan2(-source.y, -source.x));
}

export const ABILITY_FLOURISHES: Readonly<Record<AbilityName, Flourish>> = {
  /** A great crescent, swung from overhead. */
  execute(brush, t, source) {
    brush.scale(source.x > 0 ? -1 : 1, 1);
    brush.rotate(-1.1 + 1.7 * easeOut(t));
    inked(brush, CREAM, "M-14-50c48 4 64 54 22 92 16-36 10-68-22-92z");
  },
  /** A shock wave along the ground, and stars. */
  slam(brush, t) {
    stroke(brush, ABILITY_COLOURS.slam, 9 * (1 - t), oval(0, 30, 62 * easeOut(t), 26 * easeOut(t)));
    brush.translate(0, -24);
    inked(brush, GOLD, star(5, 9, 4.5, around(4, 34 * easeOut(t))), 3);
  },
  fireblast(brush, t) {
    const radius = 14 + 34 * easeOut(t);
    brush.rotate(t);
    fill(brush, "#f0562ed0", star(9, radius, radius * 0.66));
    fill(brush, "#ffa63d", star(9, radius * 0.72, radius * 0.48));
    fill(brush, "#fff1a8", oval(0, 0, radius * 0.4 * (1 - t)));
  },
  /** Flames that climb. */
  ignite(brush, t) {
    brush.translate(0, 22 - 44 * t);
    for (const [index, point] of around(5, 25).entries())
      at(brush, point, () => inked(brush, index % 2 ? "#ff7a2e" : "#ffd45c", FLAME, 3));
  },
  /** Two crossing cuts. */
  backstab(brush, t) {
    brush.rotate(0.7);
    for (const delay of [0, 0.2]) {
      const length = 46 * easeOut(Math.max(0, t - delay));
      inked(brush, "#ff5a7a", cutOf(length), 3);
      brush.rotate(1.7);
    }
  },
  /** Bubbles of poison that close in. */
  paralysis(brush, t) {
    brush.rotate(2 * t);
    inked(brush, ABILITY_COLOURS.paralysis, discs(around(7, 46 - 24 * easeOut(t)), 4.5), 3);
  },
  /** Motes that arc from the victim to the Wizard. */
  drain(brush, t, source) {
    const motes = Array.from({ length: 6 }, (_, mote) => {
      const along = Math.min(1, t * (1 + mote / 5));
      const lift = Math.sin(along * Math.PI) * (mote % 2 ? 12 + 4 * mote : -20 - 7 * mote);
      return { x: source.x * along, y: source.y * along + lift };
    });
    inked(brush, ABILITY_COLOURS.drain, discs(motes, 6), 3);
  },
  /** A ward that is thrust at the attacker. */
  deflect(brush, t, source) {
    brush.translate(source.x * (0.8 - 0.5 * easeOut(t)), source.y * (0.8 - 0.5 * easeOut(t)));
    faceAwayFrom(brush, source);
    fill(brush, "#8fe3ff55", oval(0, 0, 17, 38));
    inked(brush, SKY, "M0-40c26 16 26 64 0 80 14-24 14-56 0-80z", 3);
  },
};

/** These turn towards their source. The others look the same wherever that is. */
export const AIMED_ABILITIES: readonly AbilityName[] = ["execute", "drain", "deflect"];

export const FLOURISHES = {
  /** A streak from the attacker that ends in a spark. */
  strike(brush, t, source) {
    const along = (share: number): Point => between(source, ORIGIN, share);
    const streak = lineOf(along(easeOut(t) * 0.95), along(Math.min(1, 4 * t)));
    stroke(brush, INK, 8, streak);
    stroke(brush, CREAM, 4, streak);
    if (t > 0.2) inked(brush, CREAM, star(4, 26 * (1.2 - t), 6), 3);
  },
  death(brush, t) {
    inked(brush, "#e6e0f2", discs(around(8, 44 * easeOut(t)), 15 * (1 - t)), 3);
  },
  arrival(brush, t) {
    const width = 30 * (1 - t);
    fill(brush, "#d6f6ffb0", box(-width, -130, 2 * width, 160));
    stroke(brush, SKY, 4, oval(0, 30, 50 * easeOut(t), 20 * easeOut(t)));
  },
  blessing(brush, t) {
    brush.translate(0, 20 - 60 * t);
    inked(brush, GOLD, star(4, 9, 3.5, around(6, 34)), 3);
  },
  /** Marks the tile that was clicked. */
  destination(brush, t) {
    stroke(brush, CREAM, 5, oval(0, 12, 30 - 18 * t, 20 - 12 * t));
  },
} satisfies Record<string, Flourish>;
