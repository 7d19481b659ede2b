import type { Forecast } from "../../../shared/rules/forecast.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import type { Look } from "../art/looks.ts";
import { ABILITY_COLOURS, BLOOD, CREAM, FORECAST_COLOURS, GOLD, INK, LEAF, SKY, TEXT_FONT } from "../art/palette.ts";
import { at, type Brush, box, fill, inked, lettering, oval, type Point, star, stroke } from "./brush.ts";
import type { Sprites } from "./sprites.ts";

/** One unit, and all that decides how it looks in this frame. */
export interface Pose {
  unit: UnitView;
  look: Look;
  point: Point;
  facing: number;
  /** How far off the ground a step has lifted it. */
  hop: number;
  side: "you" | "friend" | "enemy" | "nobody";
  held: boolean;
  shielded: boolean;
  flinching: boolean;
  leads: boolean;
  forecast: Forecast | null;
  /** On a shared tile a name leans outward: -1 is to the west, and 1 to the east. */
  nameSide: number;
}

const FEET = 20;
const NAME_FONT = `800 16px ${TEXT_FONT}`;
const LONGEST_NAME = 12;
const BAR_COLOURS = { you: LEAF, friend: SKY, enemy: BLOOD, nobody: LEAF } as const;
/** Shapes as well as colours: up, level and down. */
const FORECAST_SHAPES: Readonly<Record<Forecast, string>> = {
  win: "M0-11l12 19h-24z",
  trade: "M-10-8h20v6h-20zM-10 2h20v6h-20z",
  lose: "M0 11l12-19h-24z",
};

function heightOf({ monster }: UnitView): number {
  return monster === "guardian" ? 104 : monster === "troll" ? 90 : 76;
}

export function drawBody(brush: Brush, sprites: Sprites, pose: Pose): void {
  const { unit, point } = pose;
  at(brush, { x: point.x, y: point.y + FEET }, () => {
    if (pose.side === "you") {
      fill(brush, "#ffcb4766", oval(0, 0, 31, 14));
      stroke(brush, INK, 9, oval(0, 0, 31, 14));
      stroke(brush, GOLD, 5, oval(0, 0, 31, 14));
    }
    fill(brush, "#1d152655", oval(0, 1, 21, 7));
    if (!isAlive(unit)) {
      sprites.figure(brush, { name: "grave" }, 68);
      return;
    }
    at(brush, { x: 0, y: -pose.hop }, () => {
      brush.scale(pose.facing, 1);
      sprites.figure(brush, pose.look, heightOf(unit), pose.flinching ? "#ffffffb0" : undefined);
    });
    drawConditions(brush, sprites, pose);
  });
}

function drawConditions(brush: Brush, sprites: Sprites, { unit, held, shielded }: Pose): void {
  if (held) {
    const bonds = "M-22-20q22 12 44-2M-21-8q21 11 42-2";
    stroke(brush, INK, 8, bonds);
    stroke(brush, ABILITY_COLOURS[unit.effect ?? "slam"], 4, bonds);
  }
  const { effect } = unit;
  if (effect === "ignite" || effect === "paralysis") {
    at(brush, { x: -25, y: -8 }, () => sprites.icon(brush, effect, 30, ABILITY_COLOURS[effect]));
  }
  if (shielded) {
    fill(brush, "#8fe3ff38", oval(0, -28, 41));
    stroke(brush, "#d6f6ffd0", 3, oval(0, -28, 41));
  }
}

/** Names, health and marks, drawn over all the bodies. `zoom` keeps them legible on small tiles. */
export function drawLabels(brush: Brush, sprites: Sprites, poses: readonly Pose[], zoom: number): void {
  const living = poses.filter(({ unit }) => isAlive(unit));
  const tags = nameTags(brush, living, zoom);
  for (const pose of living) {
    const { unit, point, side, forecast } = pose;
    const tag = tags.find((other) => other.pose === pose);
    at(brush, { x: point.x, y: point.y + FEET - heightOf(unit) }, () => {
      drawHealth(brush, pose);
      brush.translate(0, -6);
      brush.scale(zoom, zoom);
      brush.translate(0, -9);
      if (tag) {
        const colour = side === "you" ? GOLD : CREAM;
        at(brush, { x: (tag.x - point.x) / zoom, y: 0 }, () => lettering(brush, tag.text, NAME_FONT, colour));
        brush.translate(0, -22);
      }
      if (forecast) inked(brush, FORECAST_COLOURS[forecast], FORECAST_SHAPES[forecast], 6);
      else if (side === "you") inked(brush, GOLD, "M0 10l-11-12 5-5 6 6 6-6 5 5z", 6);
      else if (pose.leads) sprites.icon(brush, "crown", 28, GOLD);
    });
  }
}

function drawHealth(brush: Brush, { unit, side }: Pose): void {
  fill(brush, INK, box(-25, -5, 50, 11, 5));
  fill(brush, BAR_COLOURS[side], box(-22.5, -2.5, Math.max(3, (45 * unit.hp) / unit.maxHp), 6, 3));
  for (let level = 0; level < Math.min(unit.level, 5); level++) {
    at(brush, { x: -20 + 10 * level, y: 9 }, () => inked(brush, GOLD, star(4, 5, 3), 3));
  }
}

interface NameTag {
  pose: Pose;
  text: string;
  x: number;
  halfWidth: number;
}

/** Yours comes first, and a name that would overprint an earlier one is left out. */
function nameTags(brush: Brush, poses: readonly Pose[], zoom: number): NameTag[] {
  const tags: NameTag[] = [];
  brush.font = NAME_FONT;
  for (const pose of poses.toSorted((a, b) => Number(b.side === "you") - Number(a.side === "you"))) {
    if (pose.unit.monster) continue;
    const text = shortened(pose.unit.name);
    const halfWidth = (zoom * brush.measureText(text).width) / 2;
    const x = pose.point.x + pose.nameSide * Math.max(0, halfWidth - 22);
    const overprints = (tag: NameTag): boolean =>
      Math.abs(tag.x - x) < tag.halfWidth + halfWidth && Math.abs(tag.pose.point.y - pose.point.y) < 16 * zoom;
    if (!tags.some(overprints)) tags.push({ pose, text, x, halfWidth });
  }
  return tags;
}

function shortened(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  return letters.length <= LONGEST_NAME ? name : `${letters.slice(0, LONGEST_NAME - 1).join("")}…`;
}
