// The monsters' figures. Whatever shows one imports this file, which adds them to the page's own.

import type { MonsterKind } from "../../../../shared/content/monsters.ts";
import { addFigures, BONE, BOOTS, eyes, type Figures, SHADE, WOOD } from "../../art/figures.ts";
import { CREAM, GOLD, INK } from "../../art/palette.ts";
import { oval, paint, solid } from "../../art/paths.ts";

const MONSTERS: Figures<Exclude<MonsterKind, "goblin">> = {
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
};

addFigures(MONSTERS);
