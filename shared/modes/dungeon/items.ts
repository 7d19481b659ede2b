import { isBetterWeapon } from "../../content/weapons.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { Item, Unit } from "../../rules/world.ts";

/** What a hero can put down again. Treasure has become points, and a key is the party's. */
export const DROPPED_KINDS = ["weapon", "potion", "torch"] as const;
export type DroppedKind = (typeof DROPPED_KINDS)[number];

/** A hero, of a world or of a view. */
type Carrier = Pick<Unit, "potions" | "torch"> & { weapon: Unit["weapon"] | string };

/** Whether a hero would take an item by standing on it. */
export function hasUseFor(rules: Ruleset, { potions, torch, weapon }: Carrier, { kind, name }: Item): boolean {
  if (kind === "weapon") return isBetterWeapon(name, typeof weapon === "string" ? weapon : weapon?.name);
  if (kind === "potion") return potions < (rules.dungeon?.potions.mostCarried ?? 0);
  return kind === "torch" ? !torch : kind !== "trap";
}
