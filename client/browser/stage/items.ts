import type { Item, ItemKind } from "../../../shared/rules/world.ts";
import { itemIcon } from "../art/item-icons.ts";
import { GOLD } from "../art/palette.ts";
import { at, type Brush, centreOf, fill, oval, star } from "./brush.ts";
import type { Painters, StageFrame } from "./layers.ts";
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

export function drawItems({ sprites, stamps }: Painters, { view, room }: StageFrame): void {
  for (const item of view.items) {
    if (item.room !== room.id) continue;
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
