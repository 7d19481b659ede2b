import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FigureName } from "../../art/figures.ts";
import { at, type Brush, brushOf, centreOf, fill, oval, TILE } from "../../stage/brush.ts";
import { ABILITY_FLOURISHES } from "../../stage/flourishes.ts";
import { Sprites } from "../../stage/sprites.ts";
import { paintTerrain } from "../../stage/terrain.ts";
import { MAIN_OBJECTIVE } from "./looks.ts";

const ISLAND = ["WWWLLLDDD", "WWLLLDDDD", "WLLLLDDVV", "WWLLDDVVV"];
const MIDDLE = { row: 1.5, col: 4 };
const HEROES: readonly [FigureName, row: number, col: number, facing: number][] = [
  ["wizard", 0.55, 6.75, -1],
  ["rogue", 1.1, 1.2, 1],
  ["knight", 2.35, 3.05, 1],
  ["pyromancer", 2.85, 6.9, -1],
];
const SIZE = { width: 9.2 * TILE, height: 5.7 * TILE };
const SHARPNESS = 2.5;

/** A still picture for the front page, painted with the game's own brushes. */
export function Diorama(): ComponentChildren {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(brushOf(canvas.current));
  }, []);
  return (
    <canvas
      ref={canvas}
      class="diorama"
      width={SIZE.width * SHARPNESS}
      height={SIZE.height * SHARPNESS}
      role="img"
      aria-label={MAIN_OBJECTIVE.frontPage?.description}
    />
  );
}

function paint(brush: Brush): void {
  const sprites = new Sprites(320);
  brush.lineJoin = brush.lineCap = "round";
  brush.scale(SHARPNESS, SHARPNESS);
  brush.translate(0.1 * TILE, 0.55 * TILE);
  paintTerrain(
    brush,
    ISLAND,
    ISLAND.flatMap((letters, row) => [...letters].map((_, col) => ({ row, col }))),
    null,
  );
  MAIN_OBJECTIVE.frontPage?.draw(brush, sprites, MIDDLE);
  for (const [name, row, col, facing] of HEROES) {
    at(brush, centreOf({ row: row + 0.3, col }), () => {
      fill(brush, "#1d152655", oval(0, 0, 32, 10));
      brush.scale(facing, 1);
      sprites.figure(brush, { name }, 116);
    });
  }
  at(brush, centreOf({ row: 2.3, col: 5.3 }), () => ABILITY_FLOURISHES.fireblast(brush, 0.25, { x: 0, y: 0 }));
}
