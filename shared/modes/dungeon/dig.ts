import { TERRAINS, type Terrain } from "../../content/terrain.ts";
import { DIRECTIONS, type Direction, neighbour, placeKey, type Tile } from "../../rules/grid.ts";
import { type Dice, pick, roll, shuffled } from "../../rules/random.ts";
import { OPPOSITE } from "./doors.ts";
import type { RoomPlan } from "./plan.ts";

// A dungeon is a spine from the start to the guardian, which locks cut into zones, and branches off it. A zone's key
// ends a branch of that zone, every door is two-way, and no door but its lock leaves a zone. So all can be won.

/** Each is a chance for one room. */
const CHANCES = { bend: 0.6, branch: 0.5, loop: 0.15, newTerrain: 0.6 } as const;

/** A room's square on the grid. Rooms lie on one so that a map of them can be drawn. */
export interface Cell extends Tile {
  /** The doors from the start, along the way that it was dug. */
  depth: number;
  /** How many locks lie between it and the start. */
  zone: number;
  terrain: Terrain;
  exits: RoomPlan["exits"];
  /** The exit that leads on to the next zone. */
  lock?: Direction;
  /** These two are ends: nothing is dug on from them. */
  holds?: "key" | "guardian";
}

interface Site {
  dice: Dice;
  cells: Cell[];
  /** Each cell's index, by its square. */
  grid: Map<number, number>;
}

/** The first cell is the start. */
export function digRooms(dice: Dice, size: number, locks: number): Cell[] {
  const start: Cell = { row: 0, col: 0, depth: 0, zone: 0, terrain: pick(dice, TERRAINS), exits: {} };
  const site: Site = { dice, cells: [start], grid: new Map([[squareOf(start), 0]]) };
  const spineLength = Math.min(size - 1, Math.round(2 * Math.sqrt(size)));
  digSpine(site, spineLength, locks);
  const spine = site.cells.slice(1);
  for (let zone = 0; zone < locks; zone++) {
    const forks = spine.filter((cell) => cell.zone === zone && freeSides(site, cell).length > 0);
    digToKey(site, pick(dice, forks.slice(forks.length >> 1)), size - site.cells.length > 2);
  }
  digBranches(site, size, spineLength - 1);
  return site.cells;
}

/** It never bends twice running, so each of its rooms has a wall to spare for a branch. */
function digSpine(site: Site, length: number, locks: number): void {
  const ahead = pick(site.dice, DIRECTIONS);
  const bends = DIRECTIONS.filter((side) => side !== ahead && side !== OPPOSITE[ahead]);
  let cell = site.cells[0] as Cell;
  let side = ahead;
  while (site.cells.length < length) {
    side = side === ahead && roll(site.dice) < CHANCES.bend ? pick(site.dice, bends) : ahead;
    const next = dig(site, cell, side);
    next.zone = Math.floor((locks * next.depth) / (length - 1));
    if (next.zone > cell.zone) cell.lock = side;
    cell = next;
  }
  cell.holds = "guardian";
  cell.exits[ahead] = "exit";
}

function digToKey(site: Site, fork: Cell, isLong: boolean): void {
  const first = dig(site, fork, pick(site.dice, freeSides(site, fork)));
  const [onward] = isLong ? shuffled(site.dice, freeSides(site, first)) : [];
  (onward ? dig(site, first, onward) : first).holds = "key";
}

/** Mostly no deeper than the guardian. That limit gives way when little room is left within it. */
function digBranches(site: Site, size: number, deepest: number): void {
  const { dice, cells, grid } = site;
  for (let tries = 0; cells.length < size; tries++) {
    const from = roll(dice) < CHANCES.branch ? pick(dice, cells) : (cells.at(-1) as Cell);
    const [side] = shuffled(dice, freeSides(site, from));
    if (!side || from.holds || from.depth + 1 >= deepest + Math.floor(tries / (20 * size))) continue;
    const cell = dig(site, from, side);
    for (const wall of DIRECTIONS) {
      const other = cells[grid.get(squareOf(neighbour(cell, wall))) ?? -1];
      if (other?.zone === cell.zone && !other.holds && roll(dice) < CHANCES.loop) join(site, cell, wall, other);
    }
  }
}

function dig(site: Site, from: Cell, side: Direction): Cell {
  const terrain = roll(site.dice) < CHANCES.newTerrain ? pick(site.dice, TERRAINS) : from.terrain;
  const cell = { ...neighbour(from, side), depth: from.depth + 1, zone: from.zone, terrain, exits: {} };
  site.grid.set(squareOf(cell), site.cells.push(cell) - 1);
  join(site, from, side, cell);
  return cell;
}

function join({ grid }: Site, cell: Cell, side: Direction, other: Cell): void {
  cell.exits[side] = grid.get(squareOf(other));
  other.exits[OPPOSITE[side]] = grid.get(squareOf(cell));
}

function freeSides({ grid }: Site, cell: Cell): Direction[] {
  return DIRECTIONS.filter((side) => !grid.has(squareOf(neighbour(cell, side))));
}

function squareOf({ row, col }: Tile): number {
  return placeKey(0, row, col);
}
