import type { Item } from "../../../shared/rules/world.ts";
import type { StageIcon } from "../art/icon-sources.ts";
import { weaponIcon } from "../art/item-icons.ts";
import { at, centreOf, fill, oval, star } from "./brush.ts";
import type { Painters, StageFrame } from "./layers.ts";
import { square } from "./rect.ts";

const ITEM_EXTENT = square(32);

/** Any mode can have weapons lying about. Other items are left to the layer of the mode that has them. */
export function drawWeapons(painters: Painters, { view, room }: StageFrame): void {
  for (const item of view.items) {
    if (item.room === room.id && item.kind === "weapon") drawItem(painters, item, weaponIcon(item.name), "#eef4ff");
  }
}

export function drawItem(
  { sprites, stamps }: Painters,
  item: Item,
  icon: StageIcon,
  colour: string,
  shines = true,
): void {
  stamps.press(`${item.kind} ${item.name}`, centreOf(item), ITEM_EXTENT, (sheet) =>
    at(sheet, centreOf(item), () => {
      fill(sheet, "#1d152640", oval(0, 19, 19, 7));
      if (shines) fill(sheet, "#fff6df55", star(8, 31, 17));
      sprites.icon(sheet, icon, 50, colour);
    }),
  );
}
