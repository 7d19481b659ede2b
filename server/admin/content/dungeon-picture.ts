import { TERRAIN_LETTERS, WALL } from "../../../shared/content/terrain.ts";
import type { Dungeon } from "../../../shared/modes/dungeon/plan.ts";
import { DIRECTIONS, neighbour, type Tile, type Tiles } from "../../../shared/rules/grid.ts";

/** More would be too small to see, and would give more of the dungeon away. */
const MAX_ROOMS = 24;
const ROOM_SIDE = 3;
/** A room and the wall beside it, in which its doors are. */
const PITCH = ROOM_SIDE + 1;

/** The rooms nearest the start and their doors, as the rows of a map. It shows nothing that is in them, and no way out. */
export function dungeonPicture({ rooms, start }: Dungeon): Tiles {
  const places = new Map<number, Tile>([[start, { row: 0, col: 0 }]]);
  const letters = new Map<string, string>();
  for (const [index, place] of places) {
    const room = rooms[index];
    if (!room) continue;
    const centre = { row: place.row * PITCH, col: place.col * PITCH };
    const paint = ({ row, col }: Tile): unknown => letters.set(`${row} ${col}`, TERRAIN_LETTERS[room.terrain]);
    for (const row of [-1, 0, 1]) for (const col of [-1, 0, 1]) paint({ row: centre.row + row, col: centre.col + col });
    for (const dir of DIRECTIONS) {
      const next = room.exits[dir];
      if (typeof next !== "number") continue;
      paint(neighbour(neighbour(centre, dir), dir));
      if (!places.has(next) && places.size < MAX_ROOMS) places.set(next, neighbour(place, dir));
    }
  }
  const span = (axis: keyof Tile): number[] => {
    const all = [...places.values()].map((place) => place[axis] * PITCH);
    const first = Math.min(...all) - ROOM_SIDE;
    return Array.from({ length: Math.max(...all) + ROOM_SIDE - first + 1 }, (_, index) => first + index);
  };
  const cols = span("col");
  return span("row").map((row) => cols.map((col) => letters.get(`${row} ${col}`) ?? WALL).join(""));
}
