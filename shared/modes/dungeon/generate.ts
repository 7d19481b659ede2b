import { DUNGEON_NAMES, ROOM_TEXTS } from "../../content/room-texts.ts";
import { TERRAINS, type Terrain } from "../../content/terrain.ts";
import { WEAPON_NAMES } from "../../content/weapons.ts";
import { OPPOSITE } from "../../rules/doors.ts";
import { DIRECTIONS, type Direction, neighbour, type Tile } from "../../rules/grid.ts";
import { type Dice, diceFromSeed, pick, roll, rollBelow, shuffled } from "../../rules/random.ts";
import { type Dungeon, emptyRoom, MAX_ROOMS, MIN_GENERATED_ROOMS, type RoomPlan } from "./plan.ts";

/** Each is a chance for one room. */
const CHANCES = {
  branch: 0.3,
  loop: 0.15,
  newTerrain: 0.35,
  occupied: 0.45,
  dark: 0.2,
  traps: 0.35,
  treasure: 0.5,
  potion: 0.3,
  torch: 0.12,
  weapon: 0.2,
} as const;

/** A room's square on the grid. Rooms lie on one so that a map of them can be drawn. */
interface Cell extends Tile {
  depth: number;
  terrain: Terrain;
  exits: RoomPlan["exits"];
}

/** Every door is two-way and every room is dug from an earlier one, so all can be reached and all lead out. */
export function generateDungeon(seed: number, size: number): Dungeon {
  if (!Number.isInteger(size) || size < MIN_GENERATED_ROOMS || size > MAX_ROOMS) {
    throw new RangeError(`A generated dungeon has from ${MIN_GENERATED_ROOMS} to ${MAX_ROOMS} rooms, not ${size}.`);
  }
  const dice = diceFromSeed(seed);
  const grid = digRooms(dice, size);
  const cells = [...grid.values()];
  const last = cells
    .filter((cell) => freeSides(grid, cell).length > 0)
    .reduce((deepest, cell) => (cell.depth > deepest.depth ? cell : deepest));
  last.exits[pick(dice, freeSides(grid, last))] = "exit";
  const nextText = textDealer(dice);
  const rooms = cells.map((cell): RoomPlan => {
    const room = { ...emptyRoom(...nextText(cell.terrain)), terrain: cell.terrain, exits: cell.exits };
    if (cell.depth === 0) return { ...room, torches: 1, potions: 1 };
    return cell === last ? { ...room, occupied: true, monster: "guardian", treasure: 3 } : furnish(dice, room);
  });
  return { name: `The ${pick(dice, DUNGEON_NAMES.moods)} ${pick(dice, DUNGEON_NAMES.places)}`, start: 0, rooms };
}

function keyOf({ row, col }: Tile): string {
  return `${row},${col}`;
}

function freeSides(grid: ReadonlyMap<string, Cell>, cell: Cell): Direction[] {
  return DIRECTIONS.filter((side) => !grid.has(keyOf(neighbour(cell, side))));
}

/** Mostly digs on from the newest room, which makes passages, and now and then from an older one. */
function digRooms(dice: Dice, size: number): Map<string, Cell> {
  const cells: Cell[] = [{ row: 0, col: 0, depth: 0, terrain: pick(dice, TERRAINS), exits: {} }];
  const grid = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const join = (cell: Cell, side: Direction, other: Cell): void => {
    cell.exits[side] = cells.indexOf(other);
    other.exits[OPPOSITE[side]] = cells.indexOf(cell);
  };
  while (cells.length < size) {
    const from = roll(dice) < CHANCES.branch ? pick(dice, cells) : (cells.at(-1) as Cell);
    const [side] = shuffled(dice, freeSides(grid, from));
    if (!side) continue;
    const terrain = roll(dice) < CHANCES.newTerrain ? pick(dice, TERRAINS) : from.terrain;
    const cell = { ...neighbour(from, side), depth: from.depth + 1, terrain, exits: {} };
    cells.push(cell);
    grid.set(keyOf(cell), cell);
    for (const wall of DIRECTIONS) {
      const other = grid.get(keyOf(neighbour(cell, wall)));
      if (other && (other === from || roll(dice) < CHANCES.loop)) join(cell, wall, other);
    }
  }
  return grid;
}

function furnish(dice: Dice, room: RoomPlan): RoomPlan {
  const has = (what: keyof typeof CHANCES): boolean => roll(dice) < CHANCES[what];
  return {
    ...room,
    occupied: has("occupied"),
    dark: has("dark"),
    traps: has("traps") ? 1 + rollBelow(dice, 4) : 0,
    treasure: has("treasure") ? 1 + rollBelow(dice, 3) : 0,
    potions: Number(has("potion")),
    torches: Number(has("torch")),
    weapon: has("weapon") ? pick(dice, WEAPON_NAMES) : null,
  };
}

/** Deals a name and a description. Each list is dealt out like a deck, so nothing comes again before it must. */
function textDealer(dice: Dice): (terrain: Terrain) => [name: string, description: string] {
  const decks = new Map<readonly unknown[], unknown[]>();
  const deal = <T>(cards: readonly T[]): T => {
    if (!decks.get(cards)?.length) decks.set(cards, shuffled(dice, cards));
    return decks.get(cards)?.pop() as T;
  };
  return (terrain) => {
    const [place, sight] = deal(ROOM_TEXTS.places);
    const [mood, feel] = deal(ROOM_TEXTS.moods[terrain]);
    return [`${mood} ${place}`, `${sight} ${feel} ${deal(ROOM_TEXTS.details)}`];
  };
}
