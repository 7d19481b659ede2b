import type { Terrain } from "../../content/terrain.ts";
import { TERRAINS } from "../../content/terrain.ts";
import { isAround, type Tile, terrainAt } from "../../rules/grid.ts";
import type { Tick } from "../../rules/tick.ts";
import type { Shrine, Unit, World } from "../../rules/world.ts";
import { isAlive } from "../../rules/world.ts";
import { chooseSite } from "./sites.ts";

export function isOnShrine(shrine: Tile, tile: Tile): boolean {
  return isAround(shrine, tile);
}

export function isShrineOpen(shrine: Pick<Shrine, "opensAt" | "closesAt">, tick: number): boolean {
  return shrine.opensAt <= tick && tick < shrine.closesAt;
}

/** Announces the shrines that open at `opensAt`. Each turn is on the next terrain, so every class has its day. */
export function announceShrines(world: World, opensAt: number, heroes: number): void {
  const settings = world.rules.settings.shrine;
  if (!settings) return;
  const turn = opensAt / settings.lifeTicks;
  // Two teams would take a shrine each, and never meet.
  const count = heroes > settings.heroesForOne && world.teams.length !== 2 ? 2 : 1;
  // In ten turns the first two terrains get one more than the others. Starting from the terrain in the map's corner
  // gives each class that luck equally often.
  const first = TERRAINS.indexOf(terrainAt(world.rooms[0]?.tiles ?? [], { row: 0, col: 0 }) ?? "land");
  for (let index = 0; index < count; index++) {
    const site = chooseSite(world, settings.site, TERRAINS[(first + turn + 2 * index) % TERRAINS.length] as Terrain);
    world.shrines.push({ id: 2 * turn + index + 1, ...site, opensAt, closesAt: opensAt + settings.lifeTicks });
  }
}

export function moveShrines({ world, now }: Tick): void {
  const settings = world.rules.settings.shrine;
  if (!settings) return;
  if (now % settings.lifeTicks === 0) world.shrines = world.shrines.filter((shrine) => shrine.closesAt > now);
  const opensAt = now + Math.min(settings.warningTicks, settings.lifeTicks - 1);
  if (opensAt % settings.lifeTicks !== 0 || opensAt >= (world.endsAt ?? Number.POSITIVE_INFINITY)) return;
  announceShrines(world, opensAt, world.units.filter((unit) => unit.class).length);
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
