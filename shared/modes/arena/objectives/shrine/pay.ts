// Who stands on a shrine, and what they earn. The page uses this file too, so it imports little.

import { isAround, type Tile } from "../../../../rules/grid.ts";
import type { Tick } from "../../../../rules/tick.ts";
import { isAlive, type Unit } from "../../../../rules/world.ts";
import type { Shrine } from "./fields.ts";

export function isOnShrine(shrine: Tile, tile: Tile): boolean {
  return isAround(shrine, tile);
}

export function isShrineOpen(shrine: Pick<Shrine, "opensAt" | "closesAt">, tick: number): boolean {
  return shrine.opensAt <= tick && tick < shrine.closesAt;
}

export function grantClaim({ world, now }: Tick, hero: Unit): void {
  const claimTicks = world.rules.settings.shrine?.claimTicks;
  if (claimTicks) hero.claimUntil = now + claimTicks;
}

export function payShrines(tick: Tick): void {
  const settings = tick.world.rules.settings.shrine;
  if (!settings || tick.now % settings.payEveryTicks !== 0) return;
  for (const shrine of tick.world.shrines) {
    // A payment is for the second just gone, so the last one falls on the tick at which the shrine closes.
    if (!isShrineOpen(shrine, tick.now - 1)) continue;
    const earners = earnersOf(shrine, tick.world.units, tick.now);
    for (const hero of earners) hero.points += settings.pointsPerPay / earners.length;
  }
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
