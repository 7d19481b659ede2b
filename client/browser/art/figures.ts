import type { BuiltInClass } from "../../../shared/content/heroes.ts";
import type { MonsterKind } from "../../../shared/content/monsters.ts";
import { CREAM, GOLD, INK } from "./palette.ts";
import { type FilledPath, oval, paint, solid } from "./paths.ts";

// Every figure is a stack of SVG paths in a square of 64, facing east, with its feet at 60.
// The page draws them as SVG and the stage on its canvas.

export type FigureName = BuiltInClass | MonsterKind | "character" | "grave";

export const FIGURE_SIZE = 64;

const cloth = (fill: string, path: string): FilledPath => ({ ...solid(fill, path), dyed: true });
const eyes = (fill: string, x: number, y: number, rx = 1.7, ry = 2.4): FilledPath =>
  paint(fill, oval(x - 5, y, rx, ry) + oval(x + 5, y, rx, ry));

const SKIN = "#ffd3a8";
const STEEL = "#d5deeb";
const WOOD = "#9a6238";
const BONE = "#f1ead6";
const SHADE = "#1d152630";
const BOOTS = solid("#4a3550", "M23 52h8v8h-9zM34 52h8l1 8h-9z");

export const FIGURES: Readonly<Record<FigureName, readonly FilledPath[]>> = {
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
  skeleton: [
    solid(BONE, "M24 49h5v11h-7zM35 49h5l2 11h-7z"),
    solid(BONE, "M22 36h20l-2 15H24z"),
    paint(INK, "M23 41h7v2h-7zM34 41h7v2h-7zM24 46h6v2h-6zM34 46h6v2h-6z"),
    solid(BONE, "M18 22c0-9 6-13 14-13s14 4 14 13c0 5-2 8-6 9v6H25v-6c-4-1-7-4-7-9z"),
    eyes(INK, 33, 22, 3.8, 4.4),
    eyes("#8fe3ff", 33.5, 22.5, 1.2, 1.2),
    paint(INK, "M33 27l2 4h-4zM29 33h1.5v4H29zM35 33h1.5v4H35z"),
    solid(WOOD, "M49 22c14 9 14 26 0 35 9-11 9-24 0-35z"),
    paint(CREAM, "M48.5 23h1v33h-1z"),
  ],
  spider: [
    solid("#5b4675", "M22 42L9 28 2 46l7-10 11 11zM42 42l13-14 7 18-7-10-11 11z"),
    solid("#5b4675", "M22 47L11 44 6 60l8-11 9 3zM42 47l11-3 5 16-8-11-9 3z"),
    solid("#6d538c", oval(32, 32, 15, 14)),
    paint("#ff5a5f", "M27 22h10l-4 6 4 6H27l4-6z"),
    solid(CREAM, "M26 54l3 7 2-7zM38 54l-3 7-2-7z"),
    solid("#463560", oval(32, 47, 11.5, 9)),
    eyes("#ff5a5f", 32, 48, 2.6, 2.6),
    paint("#ff5a5f", oval(29.5, 43, 1.4) + oval(34.5, 43, 1.4)),
  ],
  troll: [
    solid(WOOD, "M51 48l-1-32c0-10 13-10 12 0l-6 32z"),
    solid("#6f97a3", "M17 50h11v10H15zM34 50h11l2 10H34z"),
    solid("#80aab5", "M5 42c0-15 9-24 26-24s24 9 24 24c0 6-6 7-9 3l-1 8H17l-1-8c-4 4-11 4-11-3z"),
    solid("#7a4e32", "M17 46h28v8l-7-1-7 4-7-4-7 1z"),
    solid("#96bec6", "M20 22c0-9 5-13 13-13s13 4 13 13c3 9-3 14-13 14s-16-5-13-14z"),
    paint(INK, "M24 16l9 2 9-2v3l-9 2-9-2zM25 29h17v2H25z"),
    eyes(INK, 33, 22, 1.6, 1.6),
    solid(CREAM, "M23 31l1-7 4 7zM44 31l-1-7-4 7z"),
  ],
  guardian: [
    solid("#9c2440", "M14 28h36l8 30-9-3-8 4-9-3-9 3-8-4-9 3z"),
    solid("#3c3752", "M20 50h10v10H18zM34 50h10l2 10H34z"),
    solid("#555073", "M17 29h30l-3 23H20z"),
    solid("#ff8a3c", "M32 37l5 5-5 7-5-7z"),
    solid("#716b94", "M4 38c0-9 6-13 16-11l1 11zM60 38c0-9-6-13-16-11l-1 11z"),
    solid(GOLD, "M22 19C12 18 8 11 10 2c3 6 7 8 14 9zM42 19c10-1 14-8 12-17-3 6-7 8-14 9z"),
    solid("#716b94", "M20 18c0-7 5-10 12-10s12 3 12 10v10l-12 6-12-6z"),
    paint(INK, "M22 17l10 3 10-3v7l-8 2v6h-4v-6l-8-2z"),
    eyes("#ff8a3c", 32, 22, 2.6, 1.5),
  ],

  shaman: [
    solid(WOOD, "M52 20h4v40h-4z"),
    solid("#6fe07a", oval(54, 14, 7)),
    paint(CREAM, "M52.5 9h3v3.5H59v3h-3.5V19h-3v-3.5H49v-3h3.5z"),
    BOOTS,
    solid("#2f7d6b", "M22 35h21l6 21-6-3-5 4-6-4-5 4-5-4-6 3z"),
    solid("#ff5a5f", "M24 20L13 7l13 6zM40 20L49 5l-12 8z"),
    solid(GOLD, "M27 17l5-16 5 16z"),
    solid(BONE, "M19 20c4-7 22-7 26 0l-2 14-11 10-11-10z"),
    paint("#25bfa6", "M30.5 16h3v10h-3zM22 31h6v2h-6zM37 31h6v2h-6z"),
    eyes(INK, 32.5, 25, 3, 2.6),
    paint(INK, "M28 35h9l-4.5 4z"),
    solid("#9fd64a", oval(52, 44, 3.4)),
  ],
  imp: [
    solid(
      "#9c2440",
      "M25 44L9 27C4 33 2 41 3 49c4-4 7-3 9 1 3-3 7-2 10 2zM40 44l15-17c5 6 7 14 6 22-4-4-7-3-9 1-3-3-6-2-9 2z",
    ),
    solid("#e2432f", "M25 43h15l1 10 2 7h-8l-2.5-5-2.5 5h-8l2-7z"),
    solid(BONE, "M23 31c-4-4-5-9-3-14 2 5 5 7 9 9zM42 31c4-4 5-9 3-14-2 5-5 7-9 9z"),
    solid("#ff6a4d", oval(32.5, 36, 13, 10.5)),
    paint("#fff1a8", "M24 31l7 3c-1 4-7 3-7-3zM42 31l-7 3c1 4 7 3 7-3z"),
    paint(INK, "M26 39h14c-2 6-12 6-14 0z"),
    solid("#ffb347", oval(32.5, 8, 4.5) + oval(13, 15, 4) + oval(52, 15, 4)),
  ],
  warden: [
    solid(WOOD, "M52 16h4v42h-4z"),
    solid("#8d86a8", "M44 4h19v15H44z"),
    solid("#5f3b28", "M19 50h11v10H17zM33 50h11l2 10H33z"),
    solid("#a5693a", "M14 30h35l-4 23H18z"),
    paint(INK, "M17 44h29v4H17z"),
    solid(GOLD, `${oval(26, 48, 3.4)}M25 51h3v8h-3z`),
    solid("#c58a55", "M4 39c0-9 6-13 16-11l1 11zM56 39c0-9-4-12-13-11l-1 11z"),
    solid("#c58a55", "M20 14c0-6 23-6 23 0v18c-7 4-16 4-23 0z"),
    paint(SHADE, "M21 14l5-3v22l-5-2z"),
    paint(INK, "M23 18h19v5H23zM29 26h2v5h-2zM33 26h2v5h-2zM37 26h2v5h-2z"),
    eyes("#ffd45c", 33, 20.5, 2, 1.3),
    solid("#8d86a8", oval(53, 43, 4.4)),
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
