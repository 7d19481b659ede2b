import { isShrineOpen } from "../../../shared/modes/arena/shrines.ts";
import type { Item, ItemKind, Shrine } from "../../../shared/rules/world.ts";
import { itemIcon } from "../art/item-icons.ts";
import { CREAM, GOLD, INK, TEXT_FONT } from "../art/palette.ts";
import { at, type Brush, box, centreOf, fill, inked, lettering, oval, star, stroke, TILE } from "./brush.ts";
import type { Moment, Painters } from "./layers.ts";
import { square } from "./rect.ts";
import type { Sprites } from "./sprites.ts";

const ITEM_COLOURS: Readonly<Record<ItemKind, string>> = {
  weapon: "#eef4ff",
  potion: "#ff7d94",
  torch: "#ffb347",
  treasure: GOLD,
  trap: "#c9c2dc",
  key: GOLD,
};

const ITEM_EXTENT = square(32);
/** Its glow reaches furthest. */
const SHRINE_EXTENT = square(2.5 * TILE);

/** `unpaid` is the shrine that pays others and not you. */
export function drawProps({ sprites, stamps }: Painters, { view, room }: Moment, unpaid: Shrine | undefined): void {
  for (const shrine of view.shrines) {
    const pays = shrine !== unpaid;
    stamps.press(`shrine ${isShrineOpen(shrine, view.tick)} ${pays}`, centreOf(shrine), SHRINE_EXTENT, (sheet) => {
      drawShrine(sheet, sprites, shrine, view.tick, pays);
    });
  }
  for (const item of view.items) {
    if (item.room !== room) continue;
    stamps.press(`${item.kind} ${item.name}`, centreOf(item), ITEM_EXTENT, (sheet) => drawItem(sheet, sprites, item));
  }
}

function drawItem(brush: Brush, sprites: Sprites, item: Item): void {
  at(brush, centreOf(item), () => {
    fill(brush, "#1d152640", oval(0, 19, 19, 7));
    if (item.kind !== "trap") fill(brush, "#fff6df55", star(8, 31, 17));
    sprites.icon(brush, itemIcon(item), 50, ITEM_COLOURS[item.kind]);
  });
}

/** Shown on the edge of a shrine that pays others and not you. */
export function drawShrineNotice(brush: Brush, shrine: Shrine, zoom: number): void {
  at(brush, centreOf({ row: shrine.row + 1.62, col: shrine.col }), () => {
    brush.scale(zoom, zoom);
    inked(brush, "#a3243b", box(-84, -13, 168, 26, 9), 5);
    lettering(brush, "Land a hit to earn", `800 17px ${TEXT_FONT}`, CREAM, 0.1);
  });
}

/** An open shrine is a ring of gold, or of grey while it does not pay you. One that is only announced is dashed. */
export function drawShrine(brush: Brush, sprites: Sprites, shrine: Shrine, tick: number, pays = true): void {
  const reach = 1.5 * TILE - 3;
  const floor = box(-reach, -reach, 2 * reach, 2 * reach, 22);
  at(brush, centreOf(shrine), () => {
    if (!isShrineOpen(shrine, tick)) {
      fill(brush, "#fff6df22", floor);
      brush.setLineDash([14, 16]);
      stroke(brush, INK, 9, floor);
      stroke(brush, CREAM, 5, floor);
      brush.globalAlpha = 0.7;
      sprites.icon(brush, "shrine", 56, CREAM);
      return;
    }
    const glow = brush.createRadialGradient(0, 0, 10, 0, 0, 2.5 * TILE);
    glow.addColorStop(0, "#fff3b8b0");
    glow.addColorStop(0.55, "#ffcb4755");
    glow.addColorStop(1, "#ffcb4700");
    if (pays) fill(brush, glow, oval(0, 0, 2.5 * TILE));
    const colour = pays ? GOLD : "#a9a3ba";
    stroke(brush, INK, 10, floor);
    stroke(brush, colour, 6, floor);
    stroke(brush, "#fff6dfb0", 3, oval(0, 0, 68));
    stroke(brush, "#fff6df90", 2.5, star(8, 66, 42));
    sprites.icon(brush, "shrine", 56, colour);
    for (const x of [-reach + 5, reach - 5]) for (const y of [-reach + 8, reach]) drawCrystal(brush, x, y, colour);
  });
}

function drawCrystal(brush: Brush, x: number, y: number, colour: string): void {
  at(brush, { x, y }, () => {
    inked(brush, "#a9a3ba", box(-11, -10, 22, 14, 4), 5);
    inked(brush, colour, "M0-42l10 16-10 15-10-15z", 5);
    fill(brush, CREAM, "M0-42v31l-10-15z");
  });
}
