import ICONS from "virtual:icons";
import { FIGURE_SIZE } from "../art/figures.ts";
import type { StageIcon } from "../art/icon-sources.ts";
import type { Look } from "../art/looks.ts";
import { pathsOf } from "../art/looks.ts";
import { cached } from "../lib/cached.ts";
import { type Brush, drawScaled, fill, inked, paintPaths, picture } from "./brush.ts";

const ICON_SIZE = 512;

/** Figures and icons, each painted once. */
export class Sprites {
  private readonly painted = new Map<string, HTMLCanvasElement>();
  private readonly sidePx: number;

  constructor(sidePx = 160) {
    this.sidePx = sidePx;
  }

  /** Stands on the origin. A `tint` colours it all over. */
  figure(brush: Brush, look: Look, size: number, tint?: string): void {
    const sprite = this.sprite(`${look.name} ${look.livery} ${tint}`, FIGURE_SIZE, (sheet) => {
      paintPaths(sheet, pathsOf(look));
      if (!tint) return;
      sheet.globalCompositeOperation = "source-atop";
      fill(sheet, tint, `M0 0h${FIGURE_SIZE}v${FIGURE_SIZE}H0z`);
    });
    drawScaled(brush, sprite, -size / 2, -size * 0.92, size);
  }

  /** Centred on the origin. */
  icon(brush: Brush, icon: StageIcon, size: number, colour: string): void {
    const { name, path } = typeof icon === "string" ? { name: icon, path: ICONS[icon] } : icon;
    const sprite = this.sprite(`icon ${name} ${colour}`, ICON_SIZE * 1.2, (sheet) => {
      sheet.translate(ICON_SIZE * 0.1, ICON_SIZE * 0.1);
      inked(sheet, colour, path, 72);
    });
    drawScaled(brush, sprite, -size / 2, -size / 2, size);
  }

  private sprite(key: string, side: number, paint: (sheet: Brush) => void): HTMLCanvasElement {
    return cached(this.painted, key, () =>
      picture(this.sidePx, this.sidePx, (sheet) => {
        sheet.scale(this.sidePx / side, this.sidePx / side);
        paint(sheet);
      }),
    );
  }
}
