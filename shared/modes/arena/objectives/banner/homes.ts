import { distance, floorTiles, type Place, type Tile } from "../../../../rules/grid.ts";
import { rollBelow } from "../../../../rules/random.ts";
import type { Tick } from "../../../../rules/tick.ts";
import { findById, mapTilesOf, type Unit, type World } from "../../../../rules/world.ts";
import { bestPlace, groundNear } from "../../../open-map.ts";
import { homeOf } from "./banner.ts";

/** Each team's home, as shares of the map's shorter and longer sides. Any two of a kind are as far apart as the rest. */
const HOMES: Readonly<Record<number, readonly (readonly [across: number, along: number])[]>> = {
  2: [
    [0.5, 0.1],
    [0.5, 0.9],
  ],
  3: [
    [0.1, 0.2],
    [0.1, 0.8],
    [0.9, 0.5],
  ],
  4: [
    [0.15, 0.15],
    [0.85, 0.85],
    [0.15, 0.85],
    [0.85, 0.15],
  ],
};

/** A hero enters about this far from its home. Any nearer, and the fallen would be back before a thief was gone. */
const SPAWN_STEPS = 4;
const SPAWN_TRIES = 8;

export function plantBanners(world: World): void {
  const tiles = world.rooms[0]?.tiles ?? [];
  const [lastRow, lastCol] = [tiles.length - 1, (tiles[0]?.length ?? 1) - 1];
  let free = floorTiles(tiles);
  for (const [index, [across, along]] of (HOMES[world.teams.length] ?? []).entries()) {
    const [down, right] = lastCol >= lastRow ? [across, along] : [along, across];
    const ideal = { row: down * lastRow, col: right * lastCol };
    // Every other team searches from the far end, so that on a map of two like halves the homes are alike too.
    const tile = (index % 2 === 0 ? free : free.toReversed()).reduce((best, one) =>
      distance(one, ideal) < distance(best, ideal) - 1e-9 ? one : best,
    );
    free = free.filter((one) => one !== tile);
    const { row, col } = tile;
    const home = { room: 0, row, col, homeRow: row, homeCol: col };
    world.banners.push({ id: index + 1, ...home, carrier: 0, returnsAt: 0, readyAt: 0 });
  }
}

export function nearHome({ world }: Tick, { team }: Unit): Place | undefined {
  const banner = findById(world.banners, team);
  if (!banner) return undefined;
  const home = homeOf(banner);
  const tiles = mapTilesOf(world, home);
  // A larger map has larger teams, which need more room to enter.
  const steps = Math.max(SPAWN_STEPS, Math.floor(Math.min(tiles.length, tiles[0]?.length ?? 0) / 4));
  const offset = (): number => rollBelow(world, 2 * steps + 1) - steps;
  const draw = (): Place => groundNear(tiles, { row: home.row + offset(), col: home.col + offset() });
  return bestPlace(SPAWN_TRIES, draw, (place: Tile) => -Math.abs(distance(place, home) - steps));
}
