// When and where shrines open.

import type { Terrain } from "../../../../content/terrain.ts";
import { TERRAINS, WALL } from "../../../../content/terrain.ts";
import type { Place, Tile } from "../../../../rules/grid.ts";
import { distance, terrainAt, tilesAround } from "../../../../rules/grid.ts";
import { pick } from "../../../../rules/random.ts";
import type { Tick } from "../../../../rules/tick.ts";
import type { World } from "../../../../rules/world.ts";
import { bestPlace, randomPlace } from "../../../open-map.ts";
import { clearings } from "../../clearings.ts";
import type { ShrineSettings } from "./fields.ts";

const SITE_TRIES = 150;
const MIN_SHRINE_GAP = 5;
/** Several shrines lie about this far apart, if the map has the room, so that each has a fight of its own. */
const GOOD_GAP = 8;
const MOST_SHRINES = 40;
/** A small map has fewer shrines, so that they need not overlap. */
const CLEARINGS_PER_SHRINE = 12;

function shrineCount(world: World, { heroesForOne, heroesEach }: ShrineSettings, heroes: number, room: number): number {
  if (heroes <= heroesForOne) return 1;
  // Two teams would take a shrine each, and never meet.
  if (heroesEach === 0) return world.teams.length === 2 ? 1 : 2;
  const wanted = Math.max(2, Math.round(heroes / heroesEach));
  return Math.min(wanted, MOST_SHRINES, Math.ceil(room / CLEARINGS_PER_SHRINE));
}

/** Announces the shrines that open at `opensAt`. Each turn is on the next terrain, so every class has its day. */
export function announceShrines(world: World, opensAt: number, heroes: number): void {
  const settings = world.rules.settings.shrine;
  if (!settings) return;
  const turn = opensAt / settings.lifeTicks;
  const sites = clearings(world.rooms[0]?.tiles ?? []);
  const count = shrineCount(world, settings, heroes, sites.length);
  // Earlier matches number their shrines by twos, and give two at once terrains that are two apart.
  const [idsPerTurn, stride] = settings.heroesEach === 0 ? [2, 2] : [MOST_SHRINES, 1];
  // In ten turns the first two terrains get one more than the others. Starting from the terrain in the map's corner
  // gives each class that luck equally often.
  const first = TERRAINS.indexOf(terrainAt(world.rooms[0]?.tiles ?? [], { row: 0, col: 0 }) ?? "land");
  for (let index = 0; index < count; index++) {
    const terrain = TERRAINS[(first + turn + stride * index) % TERRAINS.length] as Terrain;
    const site = chooseSite(world, settings, sites, terrain, opensAt);
    world.shrines.push({ id: idsPerTurn * turn + index + 1, ...site, opensAt, closesAt: opensAt + settings.lifeTicks });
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

/** A place for a new shrine, on which the class of one terrain has a place to stand. */
function chooseSite(
  world: World,
  { site, heroesEach }: ShrineSettings,
  sites: readonly Tile[],
  terrain: Terrain,
  opensAt: number,
): Place {
  const tiles = world.rooms[0]?.tiles ?? [];
  const worth = (place: Place): number => {
    const ground = WORTH[site](
      tilesAround(place).map((tile) => terrainAt(tiles, tile)),
      terrain,
    );
    const isTaken = world.shrines.some((other) => distance(other, place) < MIN_SHRINE_GAP);
    if (heroesEach === 0) return isTaken ? -1 : ground;
    const gap = world.shrines.reduce(
      (least, other) => (other.opensAt === opensAt ? Math.min(least, distance(other, place)) : least),
      GOOD_GAP,
    );
    return ground - 3 * (GOOD_GAP - gap) - (isTaken ? 4 : 0);
  };
  if (site === "patch" && !tiles.some((line) => line.includes(WALL))) {
    return bestPlace(SITE_TRIES, () => randomPlace(world, 1), worth);
  }
  return bestPlace(SITE_TRIES, () => ({ room: 0, ...pick(world, sites) }), worth);
}

const WORTH: Readonly<
  Record<ShrineSettings["site"], (ground: readonly (Terrain | null)[], terrain: Terrain) => number>
> = {
  patch: countOf,

  /** Best where this terrain meets two others, each with two tiles or more, and next best where it meets one. */
  border(ground, terrain) {
    let terrains = 0;
    let footings = 0;
    for (const one of TERRAINS) {
      const count = countOf(ground, one);
      terrains += Number(count > 0);
      footings += Number(count >= 2);
    }
    if (terrains < 2) return 0;
    return 2 * (terrains > 3 ? 1 : footings) + (countOf(ground, terrain) >= 3 ? 3 : 0);
  },
};

function countOf(ground: readonly (Terrain | null)[], terrain: Terrain): number {
  let count = 0;
  for (const one of ground) if (one === terrain) count++;
  return count;
}
