import type { StageIconName } from "./icon-sources.ts";

const WEAPON_ICONS: readonly StageIconName[] = ["dagger", "spear", "bow", "axe"];

/** A roster can name any weapon, and one that has no picture of its own is drawn as a sword. */
export function weaponIcon(name: string): StageIconName {
  return WEAPON_ICONS.find((icon) => icon === name.toLowerCase()) ?? "sword";
}
