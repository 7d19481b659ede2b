import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/i18n.ts";
import { at, type Brush, brushOf, centreOf, fill, oval, TILE } from "../../stage/brush.ts";
import { Sprites } from "../../stage/sprites.ts";
import { paintTerrain } from "../../stage/terrain.ts";
import type { Picture } from "../looks.ts";
import { MAIN_OBJECTIVE } from "./looks.ts";

const ISLAND = ["WWWLLLDDD", "WWLLLDDDD", "WLLLLDDVV", "WWLLDDVVV"];
const SIZE = { width: 9.2 * TILE, height: 5.7 * TILE };
const SHARPNESS = 2.5;

/** The front page's picture. */
export function Diorama(): ComponentChildren {
  return <Island picture={MAIN_OBJECTIVE.picture} class="diorama" />;
}

/** A still picture, painted with the game's own brushes. Without one the island is bare. */
export function Island({ picture, class: name }: { picture?: Picture; class: string }): ComponentChildren {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(brushOf(canvas.current), picture);
  }, [picture]);
  return (
    <canvas
      ref={canvas}
      class={name}
      width={SIZE.width * SHARPNESS}
      height={SIZE.height * SHARPNESS}
      role="img"
      aria-label={picture?.description ?? t("An island")}
    />
  );
}

function paint(brush: Brush, picture: Picture | undefined): void {
  const sprites = new Sprites(320);
  brush.lineJoin = brush.lineCap = "round";
  brush.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
  brush.clearRect(0, 0, SIZE.width, SIZE.height);
  brush.translate(0.1 * TILE, 0.55 * TILE);
  paintTerrain(
    brush,
    ISLAND,
    ISLAND.flatMap((letters, row) => [...letters].map((_, col) => ({ row, col }))),
    null,
  );
  picture?.draw(brush, sprites);
  for (const [name, row, col, facing] of picture?.heroes ?? []) {
    at(brush, centreOf({ row: row + 0.3, col }), () => {
      fill(brush, "#1d152655", oval(0, 0, 32, 10));
      brush.scale(facing, 1);
      sprites.figure(brush, { name }, 116);
    });
  }
}
