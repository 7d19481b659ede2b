// Who stands on a shrine, and who earns there. The page uses this file too, so it imports little.

import { isAround, type Tile } from "../../../../rules/grid.ts";
import { isAlive, type Unit } from "../../../../rules/world.ts";
import type { Shrine } from "./fields.ts";

export function isOnShrine(shrine: Tile, tile: Tile): boolean {
  return isAround(shrine, tile);
}

export function isShrineOpen(shrine: Pick<Shrine, "opensAt" | "closesAt">, tick: number): boolean {
  return shrine.opensAt <= tick && tick < shrine.closesAt;
}

/** A unit of a world or of a view. */
type Holder = Pick<Unit, "class" | "row" | "col" | "hp" | "shieldedUntil" | "claimUntil">;

/**
 * Who share a shrine's pay: the heroes on it who have a claim, or all of them if none has. So neither standing still
 * nor stepping aside earns anything beside one who fights.
 */
export function earnersOf<T extends Holder>(shrine: Tile, units: readonly T[], now: number): T[] {
  const holders = units.filter(
    (unit) => isOnShrine(shrine, unit) && unit.class && isAlive(unit) && now >= unit.shieldedUntil,
  );
  const claimants = holders.filter((hero) => now < hero.claimUntil);
  return claimants.length > 0 ? claimants : holders;
}
