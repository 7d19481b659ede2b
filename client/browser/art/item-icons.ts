import type { Item } from "../../../shared/rules/world.ts";
import type { IconName } from "./icon-sources.ts";

const WEAPON_ICONS: readonly IconName[] = ["dagger", "spear", "bow", "axe"];

/** A roster can name any weapon, and one that has no picture of its own is drawn as a sword. */
export function weaponIcon(name: string): IconName {
  return WEAPON_ICONS.find((icon) => icon === name.toLowerCase()) ?? "sword";
}

export function itemIcon({ kind, name }: Pick<Item, "kind" | "name">): IconName {
  return kind === "weapon" ? weaponIcon(name) : kind;
}
