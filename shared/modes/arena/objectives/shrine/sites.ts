// When and where shrines open.

import type { Terrain } from "../../../../content/terrain.ts";
import { TERRAINS, WALL } from "../../../../content/terrain.ts";
import type { Place } from "../../../../rules/grid.ts";
import { distance, terrainAt, tilesAround } from "../../../../rules/grid.ts";
import { pick } from "../../../../rules/random.ts";
import type { Tick } from "../../../../rules/tick.ts";
import type { World } from "../../../../rules/world.ts";
import { bestPlace, randomPlace } from "../../../open-map.ts";
import { clearings } from "../../clearings.ts";
import type { ShrineSettings } from "./fields.ts";

const SITE_TRIES = 150;
const MIN_SHRINE_GAP = 5;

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

/** A place for a new shrine, on which the class of one terrain has a place to stand. */
function chooseSite(world: World, site: ShrineSettings["site"], terrain: Terrain): Place {
  const tiles = world.rooms[0]?.tiles ?? [];
  const worth = (place: Place): number => {
    if (world.shrines.some((other) => distance(other, place) < MIN_SHRINE_GAP)) return -1;
    return WORTH[site](
      tilesAround(place).map((tile) => terrainAt(tiles, tile)),
      terrain,
    );
  };
  if (site === "patch" && !tiles.some((line) => line.includes(WALL))) {
    return bestPlace(SITE_TRIES, () => randomPlace(world, 1), worth);
  }
  const sites = clearings(tiles);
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
