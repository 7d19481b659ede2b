// A skill that lands is shown in parts, one for each thing that it does.

import { GROUNDS } from "../../../shared/content/skills.ts";
import { CREAM, INK } from "../art/palette.ts";
import { type CastLook, hasTrait } from "../art/skill-looks.ts";
import {
  at,
  type Brush,
  between,
  discs,
  easeOut,
  fill,
  inked,
  lineOf,
  oval,
  type Point,
  star,
  stroke,
} from "./brush.ts";
import type { Stamps } from "./stamps.ts";

/** A skill that has landed, in the stage's own coordinates. */
export interface Landing {
  /** The middles of its tiles, in the cast's order. */
  tiles: readonly Point[];
  /** Where it was aimed. */
  target: Point;
  /** Where its caster is shown now. */
  caster: Point;
  /** Where the enemies that it moved are shown now. */
  victims: readonly Point[];
  colour: string;
}

/** Draws one instant of a part of a landing. `t` runs from 0 to 1. */
export type Impact = (brush: Brush, t: number, landing: Landing, stamps: Stamps) => void;

export const IMPACTS = {
  /** A ring that spreads. */
  wave(brush, t, { target, colour }) {
    stroke(brush, colour, 16 * (1 - t), oval(target.x, target.y, 160 * easeOut(t), 135 * easeOut(t)));
  },

  beam(brush, t, { tiles, target, colour }) {
    const line = lineOf(between(tiles[0] ?? target, target, t), target);
    stroke(brush, colour, 30 * (1 - t), line);
    stroke(brush, CREAM, 10 * (1 - t), line);
  },

  /** A fireball on every tile. */
  fire(_brush, t, { tiles }, stamps) {
    for (const { x, y } of tiles) stamps.pressInstant("fire", { x, y: y - 16 * t }, 39, t, drawFireball);
  },

  /** It rises from each tile in turn. */
  dust(brush, t, { tiles, colour }) {
    const puffs: Point[] = [];
    tiles.forEach(({ x, y }, index) => {
      const age = t - (0.3 * index) / tiles.length;
      if (age >= 0) for (const side of [-1, 1]) puffs.push({ x: x + side * 26 * age, y: y + 22 - 20 * age });
    });
    inked(brush, colour, discs(puffs, 13 * (1 - t)), 3);
  },

  sparks(brush, t, { tiles, colour }) {
    inked(brush, colour, star(4, 36 * (1 - t), 11 * (1 - t), tiles, 2.5 * t), 3);
  },

  /** A streak behind the caster, and a burst where it arrives. */
  streak(brush, t, { tiles, target, caster, colour }) {
    const tail = between(tiles[0] ?? target, caster, t ** 3);
    stroke(brush, `${colour}90`, 44 * (1 - t), lineOf(tail, caster));
    stroke(brush, CREAM, 16 * (1 - t), lineOf(tail, caster));
    if (t > 0.3) stroke(brush, CREAM, 12 * (1 - t), star(8, 40 + 50 * t, 26 + 40 * t, [target]));
  },

  /** It drags each catch in, or flies out and comes back empty. */
  chain(brush, t, { target, caster, victims, colour }) {
    for (const tip of victims.length > 0 ? victims : [between(caster, target, Math.min(1, 6 * t, 1.6 * (1 - t)))]) {
      stroke(brush, INK, 11, lineOf(caster, tip));
      brush.setLineDash([9, 9]);
      stroke(brush, "#d5deeb", 6, lineOf(caster, tip));
      brush.setLineDash([]);
      at(brush, tip, () => {
        brush.rotate(Math.atan2(target.y - caster.y, target.x - caster.x));
        const prongs = "M-10 0h30M-2-20q22 2 22 20T-2 20";
        stroke(brush, INK, 12, prongs);
        stroke(brush, colour, 6, prongs);
      });
    }
  },

  /** One round each of the two who change places. */
  rings(brush, t, { caster, victims: [victim], colour }) {
    if (!victim) return;
    stroke(brush, `${colour}b0`, 10 * (1 - t), lineOf(caster, victim));
    for (const { x, y } of [caster, victim]) {
      stroke(brush, INK, 10 * (1 - t), oval(x, y - 10, 42 + 12 * t));
      stroke(brush, colour, 6 * (1 - t), oval(x, y - 10, 42 + 12 * t));
    }
  },
} satisfies Record<string, Impact>;

function drawFireball(brush: Brush, t: number): void {
  const radius = (26 + 22 * easeOut(t)) * (1 - t ** 2);
  for (const [colour, share] of [
    ["#f0562e", 1],
    ["#ffa63d", 0.72],
    ["#fff1a8", 0.42],
  ] as const)
    fill(brush, colour, star(9, radius * share, 0.68 * radius * share));
}

/** The parts of a skill's landing, from the bottom up. */
export function impactsOf(look: CastLook): (keyof typeof IMPACTS)[] {
  const burns = hasTrait(look, "volcanic", "burns");
  const raisesDust = !burns && hasTrait(look, "dash", ...GROUNDS);
  const runsAlong = look.isLine && hasTrait(look, "dash", "pull");
  const has = {
    wave: !look.isLine && hasTrait(look, "damage") && hasTrait(look, "volcanic", "push") && !hasTrait(look, "rock"),
    beam: look.isLine && !runsAlong && !burns,
    fire: burns,
    dust: raisesDust,
    sparks: !burns && !raisesDust && !runsAlong,
    streak: hasTrait(look, "dash"),
    chain: hasTrait(look, "pull"),
    rings: hasTrait(look, "swap"),
  };
  return (Object.keys(has) as (keyof typeof has)[]).filter((part) => has[part]);
}

/** How high a unit flies when it is moved. A run and a pull keep to the ground. Without a `look`, no skill moved it. */
export function arcOf(look: CastLook | undefined, isCaster: boolean): number {
  if (!look) return 30;
  if (hasTrait(look, "swap")) return isCaster ? 60 : 22;
  if (isCaster) return look.isLine ? 0 : 70;
  return hasTrait(look, "pull") ? 8 : 44;
}
