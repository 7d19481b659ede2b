import type { Forecast } from "../../../shared/rules/forecast.ts";
import type { UnitView } from "../../../shared/rules/view.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import type { Look } from "../art/looks.ts";
import { ABILITY_COLOURS, GOLD, INK } from "../art/palette.ts";
import { TRAIT_LOOKS } from "../art/skill-looks.ts";
import type { TeamStyle } from "../art/teams.ts";
import { at, type Brush, fill, oval, type Point, stroke, TILE } from "./brush.ts";
import type { Painters } from "./layers.ts";
import type { Rect } from "./rect.ts";
import type { Sprites } from "./sprites.ts";

/** What a unit is to you. Heroes are "nobody" to a spectator. */
export type Side = "you" | "friend" | "enemy" | "nobody";

/** One unit, and all that decides how it looks in this frame. */
export interface Pose {
  /** A layer may set this before the names are drawn. The name then stands on a plate of this colour, as yours does. */
  nameColour?: string;
  unit: UnitView;
  look: Look;
  /** Where it is shown, which is between two tiles while it walks. Its feet are `FEET` below that. */
  point: Point;
  /** From its feet to the top of its head. */
  height: number;
  facing: number;
  /** How far off the ground a skill has thrown it. Its label goes up with it. */
  lift: number;
  /** How far off the ground a step has lifted it. */
  hop: number;
  side: Side;
  team: TeamStyle | undefined;
  held: boolean;
  slowed: boolean;
  shielded: boolean;
  flinching: boolean;
  leads: boolean;
  /** Whether the objective is paying it. */
  earns: boolean;
  forecast: Forecast | null;
  /** On a shared tile a label leans outward: -1 is to the west, and 1 to the east. */
  lean: number;
}

/** How far below the middle of its tile a unit stands. */
export const FEET = 20;
/** A unit this far off screen may still show its head or its label. */
export const POSE_SLACK_TILES = 2;
/** For those who lead. It is plainer than the icon, which cannot be made out at the size of a name. */
export const CROWN = "M-8 7l-2-15 6 6 4-9 4 9 6-6-2 15z";
/** A hidden hero is drawn only for its own side, and in a replay. */
const HIDDEN_OPACITY = 0.6;
const HERO_HEIGHT = 76;
const GRAVE_HEIGHT = 68;
/** How far each is drawn from a unit's feet. */
const FOOTING: Rect = { left: -29, top: -14, right: 29, bottom: 16 };

export function heightOf({ monster, class: heroClass }: UnitView, heroSize = 1): number {
  if (heroClass) return HERO_HEIGHT * heroSize;
  return monster === "guardian" ? 104 : monster === "troll" || monster === "warden" ? 90 : HERO_HEIGHT;
}

/** The hero whose figure is nearest to a point, within a tile and a half. A head reaches into the tile above. */
export function heroAt(poses: readonly Pose[], { x, y }: Point): number | null {
  const [nearest] = poses
    .filter(({ unit }) => unit.class)
    .map(({ unit, point, height }) => ({ unit, away: Math.hypot(point.x - x, point.y + FEET - height / 2 - y) }))
    .sort((a, b) => a.away - b.away);
  return nearest && nearest.away <= 1.5 * TILE ? nearest.unit.id : null;
}

export function drawBody({ brush, sprites, stamps }: Painters, pose: Pose, isFar: boolean): void {
  const { unit, point, height, look, facing, flinching, held, slowed, shielded } = pose;
  const feet = { x: point.x, y: point.y + FEET };
  const press = (key: string, where: Point, extent: Rect, paint: (sheet: Brush) => void): void =>
    stamps.press(key, where, extent, (sheet) => at(sheet, where, () => paint(sheet)));
  if (pose.side === "you") at(brush, feet, () => drawYourDisc(brush));
  const team = isAlive(unit) ? pose.team : undefined;
  if (team || !isFar) press(`footing ${team?.colour}`, feet, FOOTING, (sheet) => drawFooting(sheet, team));
  if (!isAlive(unit)) {
    press("grave", feet, extentOfFigure(GRAVE_HEIGHT), (sheet) =>
      sprites.figure(sheet, { name: "grave" }, GRAVE_HEIGHT),
    );
    return;
  }
  const raised = { x: feet.x, y: feet.y - pose.hop - pose.lift };
  brush.globalAlpha = unit.hidden ? HIDDEN_OPACITY : 1;
  press(`${look.name} ${look.livery} ${height} ${facing} ${flinching}`, raised, extentOfFigure(height), (sheet) => {
    sheet.scale(facing, 1);
    // A faint flash: one Meteor makes a whole crowd flinch, and each must still be known by its colours.
    sprites.figure(sheet, look, height, flinching ? "#ffffff55" : undefined);
  });
  brush.globalAlpha = 1;
  if (!held && !slowed && !shielded && !unit.effect) return;
  const extent = { left: -0.6 * height, top: -0.95 * height, right: 0.6 * height, bottom: 0.2 * height };
  press(`conditions ${height} ${held} ${slowed} ${shielded} ${unit.effect}`, feet, extent, (sheet) =>
    drawConditions(sheet, sprites, pose),
  );
}

function extentOfFigure(height: number): Rect {
  return { left: -height / 2, top: -0.92 * height, right: height / 2, bottom: 0.08 * height };
}

function drawYourDisc(brush: Brush): void {
  const disc = oval(0, 0, 31, 14);
  fill(brush, "#ffcb4766", disc);
  stroke(brush, INK, 9, disc);
  stroke(brush, GOLD, 5, disc);
}

function drawFooting(brush: Brush, team: TeamStyle | undefined): void {
  if (team) {
    stroke(brush, INK, 8, oval(0, 1, 24, 9.5));
    stroke(brush, team.colour, 4.5, oval(0, 1, 24, 9.5));
  }
  fill(brush, "#1d152655", oval(0, 1, 21, 7));
}

function drawConditions(brush: Brush, sprites: Sprites, { unit, height, held, slowed, shielded }: Pose): void {
  brush.scale(height / HERO_HEIGHT, height / HERO_HEIGHT);
  if (slowed) at(brush, { x: 27, y: -4 }, () => sprites.icon(brush, "slow", 36, TRAIT_LOOKS.slow.colour));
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
