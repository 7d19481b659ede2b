import { TERRAINS } from "../../content/terrain.ts";
import { distance, type Place, type Tile, terrainAt } from "../../rules/grid.ts";
import { isInPlay, type Tick } from "../../rules/tick.ts";
import { type Shrine, tilesOf, type World } from "../../rules/world.ts";
import { bestPlace } from "../open-map.ts";

const SITE_TRIES = 150;
const MIN_SHRINE_GAP = 5;

export function isOnShrine(shrine: Tile, tile: Tile): boolean {
  return Math.abs(shrine.row - tile.row) <= 1 && Math.abs(shrine.col - tile.col) <= 1;
}

export function isShrineOpen(shrine: Pick<Shrine, "opensAt" | "closesAt">, tick: number): boolean {
  return shrine.opensAt <= tick && tick < shrine.closesAt;
}

function placesOf({ room, row, col }: Place): Place[] {
  return [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ room, row: row + down, col: col + across })));
}

/** Announces the shrines that open at `opensAt`. Each turn is on the next terrain, so every class has its day. */
export function announceShrines(world: World, opensAt: number, heroes: number): void {
  const settings = world.rules.settings.shrine;
  if (!settings) return;
  const turn = opensAt / settings.lifeTicks;
  const count = heroes > settings.heroesForOne ? 2 : 1;
  // In ten turns the first two terrains get one more than the others. Starting from the terrain in the map's corner
  // gives each class that luck equally often.
  const first = TERRAINS.indexOf(terrainAt(world.rooms[0]?.tiles ?? [], { row: 0, col: 0 }) ?? "land");
  for (let index = 0; index < count; index++) {
    const terrain = TERRAINS[(first + turn + 2 * index) % TERRAINS.length];
    const site = bestPlace(world, SITE_TRIES, 1, (place) => {
      if (world.shrines.some((other) => distance(other, place) < MIN_SHRINE_GAP)) return -1;
      return placesOf(place).filter((tile) => terrainAt(tilesOf(world, tile), tile) === terrain).length;
    });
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
    const holders = tick.world.units.filter((unit) => isOnShrine(shrine, unit) && unit.class && isInPlay(tick, unit));
    for (const hero of holders) hero.points += settings.pointsPerPay / holders.length;
  }
}
