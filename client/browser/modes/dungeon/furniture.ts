import type { Look } from "../../../../shared/content/looks.ts";
import { CREAM, GOLD, INK } from "../../art/palette.ts";
import { type FilledPath, oval, paint, solid } from "../../art/paths.ts";

/** What a room is built of and filled with. Its colours come from the terrain, which a player must never mistake. */
export interface Interior {
  /** The joints of one tile of floor, about its centre. */
  paving: string;
  masonry: string;
  /** Stands on every tile inside the room that cannot be walked on. */
  block: readonly FilledPath[];
  /** Hangs along the north wall. */
  hanging: readonly FilledPath[];
}

const PAVINGS = {
  flags: "M-32-32h64v64h-64zM-32 4h64M-6-32V4M12 4v28",
  slabs: "M-32-32h64v64h-64zM-24-24h48v48h-48z",
  planks: "M-32-32h64M-32-16h64M-32 0h64M-32 16h64M-12-32v16M18-16V0M-22 0v16M6 16v16",
  bricks: "M-32-32h64M-32-11h64M-32 11h64M-32-32v21M0-32v21M-16-11v22M16-11v22M-32 11v21M0 11v21",
  diamonds: "M0-32L32 0 0 32-32 0z",
  tiles: "M-32-32h64v64h-64zM-32 0h64M0-32v64",
  earth: "",
} as const;

const WOOD = "#9a6238";
const DARK_WOOD = "#5f3b28";
const STONE = "#b9b3cc";
const IRON = "#555073";
const STEEL = "#d5deeb";
const BONE = "#f1ead6";
const RED = "#b8324a";
const WATER = "#58b7e0";

const flame = (x: number, y: number): FilledPath => solid("#ffb347", `M${x} ${y}c-7 0-5-8 0-13 5 5 7 13 0 13z`);

export const INTERIORS: Readonly<Record<Look, Interior>> = {
  hall: {
    paving: PAVINGS.diamonds,
    masonry: "#6d6590",
    block: [
      solid(STONE, "M17 10h30v42H17z"),
      paint("#8d86a8", "M23 12h3v38h-3zM31 12h3v38h-3zM39 12h7v38h-7z"),
      solid("#d3cee2", "M9 2h46v10H9zM8 50h48v11H8z"),
    ],
    hanging: [
      solid(RED, "M17 10h30v48l-15-9-15 9z"),
      paint(GOLD, "M23 22l5 5 4-8 4 8 5-5v14H23z"),
      solid(GOLD, "M12 7h40v5H12z"),
    ],
  },
  cellar: {
    paving: PAVINGS.bricks,
    masonry: "#7d5f62",
    block: [
      solid(WOOD, "M13 12C5 26 5 44 13 57c10 6 28 6 38 0 8-13 8-31 0-45z"),
      paint(DARK_WOOD, "M21 16h2v44h-2zM31 16h2v45h-2zM41 16h2v44h-2z"),
      solid(IRON, "M9 23c12 6 34 6 46 0l1 5c-12 6-36 6-48 0zM8 43c12 6 36 6 48 0l-1 5c-12 6-34 6-46 0z"),
      solid("#c58a55", oval(32, 12, 19, 8)),
    ],
    hanging: [
      solid("#4c9a6a", "M13 48V30l3-5v-9h5v9l3 5v18zM41 48V30l3-5v-9h5v9l3 5v18z"),
      solid(RED, "M27 48V34l3-5v-7h5v7l3 5v14z"),
      solid(WOOD, "M6 47h52v7H6z"),
    ],
  },
  crypt: {
    paving: PAVINGS.slabs,
    masonry: "#565672",
    block: [
      solid("#77728f", "M10 16h44v45H10z"),
      solid(STONE, "M18 2h28l10 14-5 35H13L8 16z"),
      paint("#6c6585", "M29 10h6v9h9v6h-9v20h-6V25h-9v-6h9z"),
    ],
    hanging: [
      solid("#1f1830", "M13 56V28a19 19 0 0 1 38 0v28z"),
      solid(BONE, "M21 38c0-16 22-16 22 0 0 5-3 7-5 8v7H26v-7c-2-1-5-3-5-8z"),
      paint(INK, oval(27.5, 39, 3) + oval(36.5, 39, 3)),
    ],
  },
  chapel: {
    paving: PAVINGS.diamonds,
    masonry: "#8a80a8",
    block: [
      solid(STONE, "M8 34h48v27H8z"),
      solid(CREAM, "M4 28h56v10H44v15H20V38H4z"),
      paint(GOLD, "M30.5 35h3v4h4v3h-4v8h-3v-8h-4v-3h4z"),
      solid(BONE, "M12 17h7v13h-7zM45 17h7v13h-7z"),
      flame(15.5, 16),
      flame(48.5, 16),
    ],
    hanging: [
      solid(WATER, "M17 57V28c0-10 7-17 15-22 8 5 15 12 15 22v29z"),
      solid("#ff7d94", "M17 57V42h15v15zM32 42V27h15v15z"),
      solid(GOLD, oval(32, 27, 7)),
    ],
  },
  library: {
    paving: PAVINGS.planks,
    masonry: "#70566e",
    block: [
      solid(WOOD, "M4 2h56v59H4z"),
      paint("#2e1d20", "M9 7h46v22H9zM9 34h46v22H9z"),
      solid(RED, "M10 10h8v19h-8zM34 13h7v16h-7zM26 37h8v19h-8z"),
      solid("#3f7fe0", "M18 13h8v16h-8zM43 40l6-2 6 17-6 2zM10 39h8v17h-8z"),
      solid(GOLD, "M26 9h8v20h-8zM18 42h8v14h-8z"),
    ],
    hanging: [
      solid("#e9d7a8", "M12 14h40v36H12z"),
      paint(DARK_WOOD, "M18 22h28v2H18zM18 29h22v2H18zM18 36h26v2H18z"),
      solid(WOOD, "M8 10h48v6H8zM8 48h48v6H8z"),
    ],
  },
  armoury: {
    paving: PAVINGS.flags,
    masonry: "#5f6888",
    block: [
      solid(DARK_WOOD, "M5 22h54v39H5z"),
      solid("#c58a55", "M14 16h4v42h-4zM30 16h4v42h-4zM46 16h4v42h-4z"),
      solid(STEEL, "M16 1l6 12-6 7-6-7zM32 1l6 12-6 7-6-7zM48 1l6 12-6 7-6-7z"),
      solid(WOOD, "M3 32h58v7H3zM3 54h58v7H3z"),
    ],
    hanging: [
      solid(STEEL, "M8 8l7 1 40 44-4 4L9 15zM56 8l-7 1L9 53l4 4 42-42z"),
      solid("#3f7fe0", "M18 20l14-4 14 4v14c0 8-7 14-14 18-7-4-14-10-14-18z"),
      paint(GOLD, "M19 36l13-10 13 10-2 5-11-8-11 8z"),
    ],
  },
  kitchen: {
    paving: PAVINGS.tiles,
    masonry: "#94706a",
    block: [
      solid("#8d6a60", "M4 44h56v17H4z"),
      solid("#3c3752", "M10 20C0 42 14 54 32 54s32-12 22-34z"),
      solid(IRON, oval(32, 19, 26, 11)),
      paint("#e0a23f", oval(32, 19, 20, 7)),
      solid("#c58a55", "M36 20L50 1l4 3-13 17z"),
    ],
    hanging: [
      solid(IRON, "M4 11h56v4H4zM17 15h4v18h-4zM44 15h3v26h-3z"),
      solid("#d9824a", oval(19, 42, 12)),
      solid(STEEL, oval(45.5, 45, 7, 6)),
    ],
  },
  barracks: {
    paving: PAVINGS.planks,
    masonry: "#6f6a78",
    block: [
      solid(WOOD, "M8 2h48v59H8z"),
      solid("#d8cfb8", "M12 9h40v44H12z"),
      solid(CREAM, oval(32, 17, 14, 6)),
      solid("#5a7fa8", "M10 27h44v27H10z"),
      paint("#8fb0d0", "M11 28h42v6H11z"),
    ],
    hanging: [
      solid(WOOD, "M6 12h52v6H6z"),
      solid(RED, "M20 16l11 38-11-4-11 4z"),
      solid(STEEL, "M35 38V28a10 10 0 0 1 20 0v10h-7v-8h-6v8z"),
    ],
  },
  cistern: {
    paving: PAVINGS.tiles,
    masonry: "#4f7590",
    block: [
      solid("#8d86a8", "M3 28v16c4 22 54 22 58 0V28z"),
      solid(STONE, oval(32, 27, 29, 21)),
      solid(WATER, oval(32, 27, 21, 14)),
      paint("#d6f6ff", "M19 25q5-5 10 0-5-2-10 0zM33 32q6-5 12 0-6-2-12 0z"),
    ],
    hanging: [
      solid(IRON, oval(32, 25, 15)),
      paint(INK, oval(32, 25, 9)),
      solid(WATER, "M26 28h12l2 33H24z"),
      paint("#d6f6ff", "M29 33h2v20h-2z"),
    ],
  },
  workshop: {
    paving: PAVINGS.bricks,
    masonry: "#75655f",
    block: [
      solid(WOOD, "M9 40h46v21H9z"),
      paint(DARK_WOOD, "M19 46h2v14h-2zM42 46h2v14h-2z"),
      solid("#716b94", "M2 13h58v11c-10 1-17 3-17 10l7 9H16l7-9c0-7-15-7-21-21z"),
      paint(STEEL, "M6 14h53v4H8z"),
    ],
    hanging: [
      solid(
        "#d9a441",
        "M28 10h8l1 7 6-4 6 6-4 6 7 1v8l-7 1 4 6-6 6-6-4-1 7h-8l-1-7-6 4-6-6 4-6-7-1v-8l7-1-4-6 6-6 6 4z",
      ),
      solid(IRON, oval(32, 30, 6)),
    ],
  },
  garden: {
    paving: PAVINGS.earth,
    masonry: "#66806a",
    block: [
      solid("#a5693a", "M13 44h38l-4 17H17z"),
      solid("#2f7d4b", "M12 46C0 42 2 26 10 22 8 8 22 0 32 5c10-5 24 3 22 17 8 4 10 20-2 24z"),
      paint("#ff8fc8", oval(20, 22, 3) + oval(41, 16, 3) + oval(34, 34, 3) + oval(50, 34, 2.5)),
    ],
    hanging: [
      solid(
        "#2f7d4b",
        "M8 6h48c2 12-5 14-8 24-4-3-6-6-7-10-1 14-4 24-9 34-5-9-7-19-7-30-2 8-5 12-9 16C11 30 7 18 8 6z",
      ),
      paint(CREAM, oval(18, 18, 2.5) + oval(32, 30, 2.5) + oval(47, 15, 2.5)),
    ],
  },
  cave: {
    paving: PAVINGS.earth,
    masonry: "#5c5266",
    block: [
      solid("#6f6989", "M2 60l8-34 8 12L31 2l13 34 8-16 10 40z"),
      paint("#a59fbb", "M31 6L20 40l5 19h5zM10 30L4 59h7zM52 24l-6 14 4 21z"),
    ],
    hanging: [
      solid("#8fe3ff", "M30 54l-6-26 8-16 8 16-5 26z"),
      solid("#b08cff", "M27 55L13 42l-1-12 11 6zM37 55l5-18 10-5-1 12z"),
    ],
  },
};
