import type { SkillName } from "../../../shared/content/class-skills.ts";
import { CREAM, INK, SKILL_COLOURS } from "../art/palette.ts";
import { at, type Brush, between, easeOut, fill, inked, lineOf, oval, type Point, star, stroke } from "./brush.ts";

/** A skill that has landed, in the stage's own coordinates. */
export interface Landing {
  /** The middles of its tiles, in the cast's order. */
  tiles: readonly Point[];
  /** Where it was aimed. */
  target: Point;
  /** Where its caster is shown now. */
  caster: Point;
  /** Where the enemy that it moved is shown now, if it moved one. */
  victim: Point | undefined;
}

/** Draws one instant of a landing. `t` runs from 0 to 1. */
type Impact = (brush: Brush, t: number, landing: Landing) => void;

export const IMPACTS: Readonly<Record<SkillName, Impact>> = {
  /** A streak behind the runner, dust along the way, and a burst where the run ends. */
  charge(brush, t, { tiles, target, caster }) {
    const tail = between(tiles[0] ?? target, caster, t ** 3);
    stroke(brush, "#9cc8ff90", 44 * (1 - t), lineOf(tail, caster));
    stroke(brush, CREAM, 16 * (1 - t), lineOf(tail, caster));
    tiles.forEach(({ x, y }, index) => {
      const age = t - (0.3 * index) / tiles.length;
      if (age < 0) return;
      for (const side of [-1, 1])
        inked(brush, "#efe6d2", oval(x + side * 26 * age, y + 22 - 20 * age, 13 * (1 - t)), 3);
    });
    if (t > 0.3) at(brush, target, () => stroke(brush, CREAM, 12 * (1 - t), star(8, 40 + 50 * t, 26 + 40 * t)));
  },

  /** A fireball on every tile, inside a ring that spreads. */
  meteor(brush, t, { tiles, target }) {
    const radius = 26 + 22 * easeOut(t);
    stroke(brush, "#ffd45c", 16 * (1 - t), oval(target.x, target.y, 160 * easeOut(t), 135 * easeOut(t)));
    for (const [colour, share] of [
      ["#f0562e", 1],
      ["#ffa63d", 0.72],
      ["#fff1a8", 0.42],
    ] as const) {
      const size = radius * share * (1 - t ** 2);
      for (const { x, y } of tiles)
        at(brush, { x, y: y - 16 * t }, () => fill(brush, colour, star(9, size, 0.68 * size)));
    }
  },

  /** A chain that drags its catch in, or flies out and comes back empty. */
  hook(brush, t, { target, caster, victim }) {
    const tip = victim ?? between(caster, target, Math.min(1, 6 * t, 1.6 * (1 - t)));
    stroke(brush, INK, 11, lineOf(caster, tip));
    brush.save();
    brush.setLineDash([9, 9]);
    stroke(brush, "#d5deeb", 6, lineOf(caster, tip));
    brush.restore();
    at(brush, tip, () => {
      brush.rotate(Math.atan2(target.y - caster.y, target.x - caster.x));
      const prongs = "M-10 0h30M-2-20q22 2 22 20T-2 20";
      stroke(brush, INK, 12, prongs);
      stroke(brush, SKILL_COLOURS.hook, 6, prongs);
    });
  },

  /** Sparks on every tile, and a ring round each of the two who change places. */
  swap(brush, t, { tiles, caster, victim }) {
    for (const tile of tiles) {
      at(brush, tile, () => {
        brush.rotate(2.5 * t);
        inked(brush, SKILL_COLOURS.swap, star(4, 36 * (1 - t), 11 * (1 - t)), 3);
      });
    }
    if (!victim) return;
    stroke(brush, "#d9a1ffb0", 10 * (1 - t), lineOf(caster, victim));
    for (const { x, y } of [caster, victim]) {
      stroke(brush, INK, 10 * (1 - t), oval(x, y - 10, 42 + 12 * t));
      stroke(brush, SKILL_COLOURS.swap, 6 * (1 - t), oval(x, y - 10, 42 + 12 * t));
    }
  },
};
