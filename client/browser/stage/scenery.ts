import type { Terrain } from "../../../shared/content/terrain.ts";
import type { Tile } from "../../../shared/rules/grid.ts";
import { at, type Brush, fill, oval, scatter, stroke } from "./brush.ts";

// Each terrain has a pattern of its own, so that none depends on its colour. The origin is the tile's centre.

export type Pattern = (brush: Brush, chance: (salt: number) => number) => void;

const tufts: Pattern = (brush, chance) => {
  for (const side of [-1, 1]) {
    at(brush, { x: side * (6 + 14 * chance(side + 2)), y: 40 * chance(side + 5) - 18 }, () => {
      stroke(brush, "#6fa247", 2.6, "M-5 0l-2-5M0 0v-8M5 0l2-5");
    });
  }
  if (chance(0) > 0.3) return;
  at(brush, { x: 30 * chance(7) - 15, y: 30 * chance(8) - 15 }, () => {
    const petals = chance(9) > 0.5 ? "#fff6df" : "#ffd9e6";
    stroke(brush, petals, 5, "M-3 0h6M0-3v6");
    fill(brush, "#f5a623", oval(0, 0, 2));
  });
};

function pine(brush: Brush, x: number, y: number, size: number): void {
  at(brush, { x, y }, () => {
    brush.scale(size, size);
    fill(brush, "#1d152626", oval(1, 1, 13, 4));
    fill(brush, "#4a3a35", "M-2.5-6h5v7h-5z");
    fill(brush, "#205744", "M0-38l9 13h-4l8 11h-4l6 9h-30l6-9h-4l8-11h-4z");
    fill(brush, "#55a570", "M0-38l-9 13h4l-8 11h4l-6 9h11l3-10-3-1 3-10-2-1z");
  });
}

const pines: Pattern = (brush, chance) => {
  if (chance(0) < 0.45) {
    pine(brush, 16 * chance(1) - 8, 18, 1 + 0.2 * chance(2));
    return;
  }
  const side = chance(3) > 0.5 ? 1 : -1;
  pine(brush, side * 13, 2 + 4 * chance(4), 0.72);
  pine(brush, side * -11, 20 + 4 * chance(5), 0.85);
};

const dunes: Pattern = (brush, chance) => {
  at(brush, { x: 14 * chance(1) - 7, y: 10 * chance(2) - 5 }, () => {
    stroke(brush, "#cfa262", 2.6, "M-21-9q6-6 12 0t12 0M-5 12q6-6 12 0t12 0");
    if (chance(0) > 0.13) return;
    const cactus = "M4 14v-26M4 4h-9v-9M4-1h9v-8";
    fill(brush, "#1d152622", oval(5, 17, 11, 3.5));
    stroke(brush, "#4c7a47", 8, cactus);
    stroke(brush, "#7fae5a", 4, cactus);
  });
};

const cracks: Pattern = (brush, chance) => {
  if (chance(0) < 0.09) {
    fill(brush, "#3b2435", oval(0, 0, 20, 13));
    fill(brush, "#f0562e", oval(0, 2, 17, 10));
    fill(brush, "#ffa63d", oval(-2, 3, 10, 5));
    fill(brush, "#ffe9a0", oval(-5, 2, 3, 2));
    return;
  }
  fill(brush, "#3f2839", oval(36 * chance(2) - 18, 20, 5, 3));
  brush.rotate(6.3 * chance(1));
  const crack = chance(3) > 0.5 ? "M-19-5l10 5 8-6 9 8 10-1M-1-6l2-9" : "M-14 8l8-8 9 3 8-10M3 3l3 9";
  const glows = chance(4) < 0.4;
  stroke(brush, glows ? "#8c3536" : "#4a2f40", 6.5, crack);
  stroke(brush, glows ? "#ff8a45" : "#372131", 2.2, crack);
};

const PATTERNS: Readonly<Record<Terrain, Pattern>> = { land: tufts, woods: pines, desert: dunes, volcanic: cracks };

export function paintScenery(brush: Brush, terrain: Terrain, tile: Tile): void {
  PATTERNS[terrain](brush, (salt) => scatter(tile, salt));
}
