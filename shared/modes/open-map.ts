import { TERRAIN_LETTERS, TERRAINS } from "../content/terrain.ts";
import { distance, type Place, type Tile, type Tiles } from "../rules/grid.ts";
import { type Dice, roll, rollBelow, shuffled } from "../rules/random.ts";
import { nearestUnit, type Tick } from "../rules/tick.ts";
import type { RoomView } from "../rules/view.ts";
import { isAlive, type Unit, type World } from "../rules/world.ts";
import type { Referee } from "./mode.ts";

const PATCH_TILES = 5;
const SPAWN_TRIES = 12;
/** An enemy further away than this is as good as none. */
const SPAWN_CLEARANCE = 7;

/** 15 × 11 for 4 heroes and 23 × 17 for 12; each further hero adds as much ground again. */
export function mapSize(heroes: number): { rows: number; cols: number } {
  const area = 52 + 28.25 * Math.max(4, heroes);
  const cols = Math.round(Math.sqrt(area * 1.36));
  return { rows: Math.round(area / cols), cols };
}

/** One smooth field cuts the map in halves and another cuts each half again: four equal shares, in patches. */
export function patchwork(dice: Dice, heroes: number): Tiles {
  const { rows, cols } = mapSize(heroes);
  const all = Array.from({ length: rows * cols }, (_, index) => ({ row: Math.floor(index / cols), col: index % cols }));
  const quarters = halves(dice, all, rows, cols).flatMap((half) => halves(dice, half, rows, cols));
  const letters = new Array<string>(all.length);
  shuffled(dice, TERRAINS).forEach((terrain, quarter) => {
    for (const { row, col } of quarters[quarter] ?? []) letters[row * cols + col] = TERRAIN_LETTERS[terrain];
  });
  return Array.from({ length: rows }, (_, row) => letters.slice(row * cols, (row + 1) * cols).join(""));
}

function halves(dice: Dice, tiles: readonly Tile[], rows: number, cols: number): Tile[][] {
  const heightAt = smoothField(dice, rows, cols);
  const lowestFirst = tiles
    .map((tile) => ({ tile, height: heightAt(tile) }))
    .sort((a, b) => a.height - b.height)
    .map(({ tile }) => tile);
  const middle = tiles.length >> 1;
  return [lowestFirst.slice(0, middle), lowestFirst.slice(middle)];
}

/** Random heights a patch apart, and slopes between them. */
function smoothField(dice: Dice, rows: number, cols: number): (tile: Tile) => number {
  const width = Math.ceil(cols / PATCH_TILES) + 2;
  const peaks = Array.from({ length: width * (Math.ceil(rows / PATCH_TILES) + 2) }, () => roll(dice));
  // Not `{ row, col }`: one such object that holds fractions makes V8 box the numbers of every tile and unit.
  const [down, across] = [roll(dice), roll(dice)];
  const peak = (row: number, col: number): number => peaks[Math.floor(row) * width + Math.floor(col)] ?? 0;
  const between = (a: number, b: number, at: number): number => a + (b - a) * (at % 1);
  return (tile) => {
    const row = tile.row / PATCH_TILES + down;
    const col = tile.col / PATCH_TILES + across;
    const above = between(peak(row, col), peak(row, col + 1), col);
    const below = between(peak(row + 1, col), peak(row + 1, col + 1), col);
    return between(above, below, row);
  };
}

/** A place in the map's only room, at least `margin` tiles from its edge. */
export function randomPlace(world: World, margin = 0): Place {
  const tiles = world.rooms[0]?.tiles ?? [];
  const along = (size: number): number => margin + rollBelow(world, size - 2 * margin);
  return { room: 0, row: along(tiles.length), col: along(tiles[0]?.length ?? 0) };
}

/** The best of a few random places. Trying them all would make a respawn cost as much as the map is large. */
export function bestPlace(world: World, tries: number, margin: number, worth: (place: Place) => number): Place {
  let best = randomPlace(world, margin);
  let bestWorth = worth(best);
  for (let tried = 1; tried < tries; tried++) {
    const place = randomPlace(world, margin);
    const placeWorth = worth(place);
    if (placeWorth <= bestWorth) continue;
    best = place;
    bestWorth = placeWorth;
  }
  return best;
}

export function farFromEnemies(tick: Tick, unit: Unit): Place {
  return bestPlace(tick.world, SPAWN_TRIES, 0, (place) => {
    const enemy = nearestUnit(tick, place, SPAWN_CLEARANCE, (other) => other.team !== unit.team && isAlive(other));
    return enemy ? distance(place, enemy) : SPAWN_CLEARANCE + 1;
  });
}

const NO_EXITS: RoomView["exits"] = {};

/** An open map hides nothing. */
export function wholeMap({ units, rooms }: World): ReturnType<Referee["visible"]> {
  return {
    units,
    rooms: rooms.map(({ id, tiles }) => ({ id, tiles, name: "", description: "", dark: false, exits: NO_EXITS })),
  };
}
