import type { BuiltInClass } from "../../../shared/content/heroes.ts";
import type { MonsterKind } from "../../../shared/content/monsters.ts";
import { CREAM, GOLD, INK } from "./palette.ts";
import { type FilledPath, oval, paint, solid } from "./paths.ts";

// Every figure is a stack of SVG paths in a square of 64, facing east, with its feet at 60.
// The page draws them as SVG and the stage on its canvas.

export type FigureName = BuiltInClass | MonsterKind | "character" | "grave";

export const FIGURE_SIZE = 64;

const cloth = (fill: string, path: string): FilledPath => ({ ...solid(fill, path), dyed: true });
export const eyes = (fill: string, x: number, y: number, rx = 1.7, ry = 2.4): FilledPath =>
  paint(fill, oval(x - 5, y, rx, ry) + oval(x + 5, y, rx, ry));

const SKIN = "#ffd3a8";
const STEEL = "#d5deeb";
export const WOOD = "#9a6238";
export const BONE = "#f1ead6";
export const SHADE = "#1d152630";
export const BOOTS = solid("#4a3550", "M23 52h8v8h-9zM34 52h8l1 8h-9z");

export type Figures<Name extends FigureName> = Readonly<Record<Name, readonly FilledPath[]>>;

const FIGURES: Figures<BuiltInClass | "goblin" | "character" | "grave"> & Partial<Figures<FigureName>> = {
  knight: [
    cloth("#4f95f5", "M34 13C31 2 18 0 10 8c5 0 7 3 6 9 5-4 11-5 18-4z"),
    solid("#f4f8ff", "M51 42V18l3.5-7 3.5 7v24z"),
    solid(GOLD, "M47 41h15v4H47z"),
    BOOTS,
    cloth("#3f7fe0", "M21 36h23l3 19H18z"),
    paint(GOLD, "M21 47h24v3H21z"),
    solid(STEEL, "M17 26c0-10 6-15 15-15s15 5 15 15v9c-4 4-9 5-15 5s-11-1-15-5z"),
    paint(SHADE, "M18 26c0-8 4-13 10-14-5 6-6 17-4 26-2-1-4-2-6-4z"),
    paint(INK, "M24 22h21v6h-8v8h-4v-8h-9z"),
    eyes("#9fe8ff", 35, 25, 2, 1.4),
    cloth("#4f95f5", "M6 38l10-3 10 3v8c0 6-5 10-10 13-5-3-10-7-10-13z"),
    paint(GOLD, "M14.5 39h3v5h5v3h-5v7h-3v-7h-5v-3h5z"),
    solid(STEEL, oval(54, 48, 3.6)),
  ],
  pyromancer: [
    BOOTS,
    cloth("#e2432f", "M23 36h19l7 21H16z"),
    paint(GOLD, "M18 52h29l1 3.5H17zM31 38h3v15h-3z"),
    cloth("#ff7a2e", "M18 31c-6-7-5-14-1-20 1 3 2 4 4 5 0-6 4-12 12-14-2 4 0 8 3 10 2-1 4-3 4-6 8 6 12 16 6 25z"),
    paint("#ffd45c", "M23 24c-1-4 1-6 3-4 0-4 2-8 4-9 0 4 3 7 6 8 2-1 4-2 5-4 2 3 3 6 2 9z"),
    solid(SKIN, "M20 25c4 0 6-2 7-4 3 3 7 3 10 0 2 3 5 4 8 4 2 10-4 15-12 15s-14-5-13-15z"),
    eyes(INK, 34, 30),
    paint(INK, "M31 35h7c-1 3-6 3-7 0z"),
    solid("#ff9433", "M54 44c-8 0-9-8-5-13 1 2 2 2 2 2 0-4 1-7 5-9-1 5 5 7 5 13 0 4-3 7-7 7z"),
    paint("#fff1a8", oval(54, 38.5, 3, 3.6)),
    solid(SKIN, oval(51, 48, 3.4) + oval(16, 46, 3.4)),
  ],
  rogue: [
    solid("#ef4f6b", "M22 37C15 32 10 36 3 31c1 6 4 8 8 9-2 1-4 1-6 1 5 5 12 3 18 1z"),
    BOOTS,
    solid("#2f3550", "M22 36h21l4 19H18z"),
    paint(WOOD, "M20 48h25v3H20z"),
    cloth("#25bfa6", "M16 30c0-7 2-12 6-16-2-2-5-4-8-4 10-6 22-4 28 4 4 4 7 10 7 16 0 6-7 10-16 10s-17-4-17-10z"),
    paint(SHADE, "M17 30c0-7 2-12 7-16-2 8-3 17 1 24-5-2-8-4-8-8z"),
    paint(INK, "M23 30c0-7 5-11 12-13 6 3 10 7 10 13 0 4-5 7-11 7s-11-3-11-7z"),
    paint(CREAM, "M27 25l6 3c-1 3-6 3-6-3zM43 25l-6 3c1 3 6 3 6-3z"),
    solid("#ef4f6b", "M20 35c8 2 18 2 27-1 0 6-6 8-12 11-7-2-14-4-15-10z"),
    solid("#f4f8ff", "M50 45c1-7 5-13 11-16 1 7-2 14-7 18z"),
    solid("#f4f8ff", "M14 48c-4 2-7 6-8 11 5-1 9-4 11-8z"),
    solid(SKIN, oval(50, 48, 3.4) + oval(17, 48, 3.4)),
  ],
  wizard: [
    solid(WOOD, "M53 22h4v38h-4z"),
    solid("#8fe3ff", "M55 8l6 8-6 9-6-9z"),
    BOOTS,
    cloth("#8257e0", "M23 35h18l7 22H16z"),
    solid(SKIN, oval(32, 30, 11.5, 9)),
    solid("#fbf7ff", "M20 32c4 3 9 3 13 1 4 2 8 2 11-1 1 9-4 15-11 21-8-5-14-12-13-21z"),
    eyes(INK, 33, 29.5, 1.6, 2),
    cloth("#9a6cf5", "M10 23c3-3 7-4 11-5 2-4 3-7 3-10l-8 1c4-7 13-9 18-4l8 13c4 1 7 2 9 5-9 4-31 4-41 0z"),
    paint(GOLD, "M22.5 16c6 1 12 1 17.5-.5l2 3.5c-6 2-14 2-21 .5zM31 7l1 2 2 1-2 1-1 2-1-2-2-1 2-1z"),
    solid(SKIN, oval(53, 44, 3.4)),
  ],

  goblin: [
    BOOTS,
    solid(WOOD, "M23 42h19l3 14-6-2-6 3-6-3-7 2z"),
    solid("#9fd64a", "M21 29L4 23c2 9 8 14 17 15zM44 29l17-6c-2 9-8 14-17 15z"),
    solid("#9fd64a", oval(32.5, 34, 14, 11.5)),
    paint("#d8262f", "M24 29l7 3c-1 4-7 3-7-3zM43 29l-7 3c1 4 7 3 7-3z"),
    paint(INK, "M26 38h15c-2 6-13 6-15 0z"),
    paint(CREAM, "M28 38h3l-1.5 3zM36 38h3l-1.5 3z"),
    solid(STEEL, "M47 50l10-11 1 7-8 7z"),
  ],
  character: [
    solid(STEEL, "M51 44V26l3-6 3 6v18z"),
    BOOTS,
    solid("#b9824f", "M22 37h21l3 18H19z"),
    solid(SKIN, oval(32, 28, 13, 12)),
    solid("#6b4630", "M18 29c-3-12 4-17 14-17s16 5 14 14c-7 0-14-1-19-5-1 4-4 7-9 8z"),
    eyes(INK, 34, 30),
    solid(SKIN, oval(53, 47, 3.6)),
  ],
  grave: [
    solid("#a9a3ba", "M20 58V41c0-15 24-15 24 0v17z"),
    paint("#6c6585", "M30.5 37h3v4h4v3h-4v8h-3v-8h-4v-3h4z"),
    solid("#7d7694", "M16 56h32v4H16z"),
  ],
};

/** For a mode that brings figures of its own, which other matches need not fetch. */
export function addFigures(figures: Partial<Figures<FigureName>>): void {
  Object.assign(FIGURES, figures);
}

/** A goblin stands in for a monster until its own figure has come. */
export function figureAtHand(name: FigureName): FigureName {
  return name in FIGURES ? name : "goblin";
}

export function figureNamed(name: FigureName): readonly FilledPath[] {
  return FIGURES[name] ?? FIGURES.goblin;
}
