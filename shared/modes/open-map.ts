import { TERRAIN_LETTERS, TERRAINS } from "../content/terrain.ts";
import {
  distance,
  floorTiles,
  isWalkable,
  MAX_SIDE,
  type Place,
  type Tile,
  type Tiles,
  visitRing,
} from "../rules/grid.ts";
import { type Dice, pick, roll, rollBelow, shuffled } from "../rules/random.ts";
import { isHidden, publicPlace } from "../rules/thickets.ts";
import { nearestUnit, type Tick } from "../rules/tick.ts";
import type { RoomView } from "../rules/view.ts";
import { isAlive, mapTilesOf, type Room, type Unit, type World } from "../rules/world.ts";
import { BARE_ROOM } from "./dungeon/bare-room.ts";
import type { Referee } from "./mode.ts";

const PATCH_TILES = 5;
const SPAWN_TRIES = 12;
/** An enemy further away than this is as good as none. */
const SPAWN_CLEARANCE = 7;
/** A hero returns within so many rows and columns of a friend. */
const RALLY_STEPS = 4;

/** 15 × 11 for 4 heroes and 23 × 17 for 12; each further hero adds as much ground again. */
function mapSize(heroes: number): { rows: number; cols: number } {
  const area = 52 + 28.25 * Math.max(4, heroes);
  const cols = Math.round(Math.sqrt(area * 1.36));
  return { rows: Math.round(area / cols), cols };
}

/** A map of plain ground for so many heroes, to be given its terrains by `patchwork`. */
export function bareMap(heroes: number): Tiles {
  const { rows, cols } = mapSize(heroes);
  return Array.from({ length: rows }, () => TERRAIN_LETTERS.land.repeat(cols));
}

/** One smooth field cuts the ground in halves and another cuts each half again: four equal shares, in patches. */
export function patchwork(dice: Dice, bare: Tiles): Tiles {
  const [rows, cols] = [bare.length, bare[0]?.length ?? 0];
  const quarters = halves(dice, floorTiles(bare), rows, cols).flatMap((half) => halves(dice, half, rows, cols));
  const letters = [...bare.join("")];
  shuffled(dice, TERRAINS).forEach((terrain, quarter) => {
    for (const { row, col } of quarters[quarter] ?? []) letters[row * cols + col] = TERRAIN_LETTERS[terrain];
  });
  return bare.map((_, row) => letters.slice(row * cols, (row + 1) * cols).join(""));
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

/** A place in the map's only room, at least `margin` tiles from its edge. One that falls on rock moves off it. */
export function randomPlace(world: World, margin = 0): Place {
  // Raised rock does not count: it could cover a whole small map, and it gives way to a hero who is put on it.
  const tiles = mapTilesOf(world, { room: 0, row: 0, col: 0 });
  const along = (size: number): number => margin + rollBelow(world, size - 2 * margin);
  return groundNear(tiles, { row: along(tiles.length), col: along(tiles[0]?.length ?? 0) });
}

export function groundNear(tiles: Tiles, tile: Tile): Place {
  const place = { room: 0, row: tile.row, col: tile.col };
  const take = (row: number, col: number): boolean => isWalkable(tiles, Object.assign(place, { row, col }));
  for (let ring = 0; ring <= 2 * MAX_SIDE; ring++) if (visitRing(tile, ring, take)) break;
  return place;
}

/** The best of a few places that are drawn by lot. Trying them all would cost as much as the map is large. */
export function bestPlace(tries: number, draw: () => Place, worth: (place: Place) => number): Place {
  let best = draw();
  let bestWorth = worth(best);
  for (let tried = 1; tried < tries; tried++) {
    const place = draw();
    const placeWorth = worth(place);
    if (placeWorth <= bestWorth) continue;
    best = place;
    bestWorth = placeWorth;
  }
  return best;
}

export function farFromEnemies(tick: Tick, unit: Unit): Place {
  const draw = (): Place => randomPlace(tick.world);
  return bestPlace(SPAWN_TRIES, draw, (place) => clearance(tick, unit, place, SPAWN_CLEARANCE));
}

/** As near to a friend as is safe. With no friend standing, far from enemies. */
export function nearFriends(tick: Tick, unit: Unit): Place {
  const { world } = tick;
  const friends = world.units.filter((other) => other.team === unit.team && other !== unit && isAlive(other));
  if (friends.length === 0) return farFromEnemies(tick, unit);
  // Everybody sees where a hero returns, so that must not depend on where a hidden one is.
  const friend = publicPlace(tick, pick(world, friends));
  const offset = (): number => rollBelow(world, 2 * RALLY_STEPS + 1) - RALLY_STEPS;
  const draw = (): Place =>
    groundNear(mapTilesOf(world, friend), { row: friend.row + offset(), col: friend.col + offset() });
  return bestPlace(2 * SPAWN_TRIES, draw, (place) => {
    const apart = distance(place, friend);
    return apart === 0 ? Number.NEGATIVE_INFINITY : 2 * clearance(tick, unit, place, RALLY_STEPS) - apart;
  });
}

/** The steps to the nearest enemy that is not hidden, or one more than `enough`. */
function clearance(tick: Tick, unit: Unit, place: Place, enough: number): number {
  const isThreat = (other: Unit): boolean => other.team !== unit.team && isAlive(other) && !isHidden(tick, other);
  const enemy = nearestUnit(tick, place, enough, isThreat);
  return enemy ? distance(place, enemy) : enough + 1;
}

/** Only a cache, by a room's tiles: a diff passes at a glance over a row that is the very same as a tick before. */
const ROOM_VIEWS = new WeakMap<Tiles, RoomView>();

function roomView({ id, tiles }: Room): RoomView {
  const known = ROOM_VIEWS.get(tiles);
  if (known?.id === id) return known;
  const view = { id, tiles, ...BARE_ROOM };
  ROOM_VIEWS.set(tiles, view);
  return view;
}

/** An open map hides nothing. */
export function wholeMap({ units, rooms }: World): ReturnType<Referee["visible"]> {
  return { units, rooms: rooms.map(roomView) };
}
