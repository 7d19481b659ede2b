import type { AngelName } from "../../../../shared/content/angels.ts";
import { CREAM, GOLD, INK } from "../../art/palette.ts";
import { type FilledPath, paint, solid } from "../../art/paths.ts";

// Drawn like the figures, in a square of 64. Those who help have feathers and a halo, and those who hit have a bat's
// wings and horns. Each kind has a robe and an emblem of its own, so that colour is never the only sign.

export interface AngelLook {
  colour: string;
  paths: readonly FilledPath[];
}

const ROBE = "M25 30h14l9 28c-6 3-10-1-16 3-6-4-10 0-16-3z";
const HEAD = "M22 23a10 10 0 1 0 20 0a10 10 0 1 0-20 0z";
const FEATHERS =
  "M26 36C20 24 12 18 2 17c0 6 1 9 4 11-2 4 1 8 5 9-1 5 6 9 13 7zM38 36c6-12 14-18 24-19 0 6-1 9-4 11 2 4-1 8-5 9 1 5-6 9-13 7z";
const HALO = "M20 7a12 4.5 0 1 0 24 0a12 4.5 0 1 0-24 0zM25 7a7 1.6 0 1 1 14 0a7 1.6 0 1 1-14 0z";
const BAT_WINGS =
  "M26 35L10 14C4 21 2 30 2 39c4-4 7-3 9 2 4-3 8-1 11 5zM38 35l16-21c6 7 8 16 8 25-4-4-7-3-9 2-4-3-8-1-11 5z";
const HORNS = "M24 18c-4-4-4-9-2-14 1 5 4 7 7 10zM40 18c4-4 4-9 2-14-1 5-4 7-7 10z";

function helper(colour: string, emblem: string): AngelLook {
  const paths = [
    solid("#ffffff", FEATHERS),
    solid(colour, ROBE),
    paint(INK, emblem),
    solid("#ffd3a8", HEAD),
    solid("#ffe89a", "M22 23c-2-14 22-14 20 0-4-1-8-3-10-6-2 3-6 5-10 6z"),
    paint(INK, "M26.5 24h3v3.5h-3zM34.5 24h3v3.5h-3z"),
    solid(GOLD, HALO),
  ];
  return { colour, paths };
}

function attacker(colour: string, skin: string, emblem: string): AngelLook {
  const paths = [
    solid("#4a3a66", BAT_WINGS),
    solid(colour, ROBE),
    paint(INK, emblem),
    solid(CREAM, HORNS),
    solid(skin, HEAD),
    paint("#d8262f", "M24 20l7 3c-1 4-7 3-7-3zM40 20l-7 3c1 4 7 3 7-3z"),
    paint(INK, "M27 28h10l-2 4-1-2h-4l-1 2z"),
  ];
  return { colour, paths };
}

const EMBLEMS = {
  sword: "M32 36l3 4v9h4v3h-5.5v5h-3v-5H25v-3h4v-9z",
  star: "M32 38l2.5 6 6.5.5-5 4 2 6.5-6-3.5-6 3.5 2-6.5-5-4 6.5-.5z",
  spark: "M32 41l2 4 4 2-4 2-2 4-2-4-4-2 4-2z",
  heart: "M32 56c-13-8-7-18 0-12 7-6 13 4 0 12z",
  gem: "M27 41h10l4 5-9 10-9-10z",
  arrow: "M32 37l8 10h-5v9h-6v-9h-5z",
  cross: "M30 38h4v5h5v4h-5v10h-4V47h-5v-4h5z",
  moon: "M35 39a8.5 8.5 0 1 0 4 14c-7 1-10-8-4-14z",
  drop: "M32 37c12 13 5 19 0 19s-12-6 0-19z",
  hourglass: "M25 40h14l-5 8 5 8H25l5-8z",
};

export const ANGEL_LOOKS: Readonly<Record<AngelName, AngelLook>> = {
  DamageAngel: helper("#ffa04d", EMBLEMS.sword),
  GoodBoy: helper("#8fe3ff", EMBLEMS.star),
  SmallAngel: helper("#e6d2ff", EMBLEMS.spark),
  LifeGiver: helper("#6fe07a", EMBLEMS.heart),
  XPAngel: helper("#5cf0d0", EMBLEMS.gem),
  LevelUpAngel: helper(GOLD, EMBLEMS.arrow),
  Spawner: helper(CREAM, EMBLEMS.cross),
  DarkAngel: attacker("#b08cff", "#b9b0d6", EMBLEMS.moon),
  Dracula: attacker("#ff6b70", "#f3eefa", EMBLEMS.drop),
  TheDoomer: attacker("#b5b0c4", "#f1ead6", EMBLEMS.hourglass),
};
