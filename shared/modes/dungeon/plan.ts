import type { MonsterKind } from "../../content/monsters.ts";
import type { Terrain } from "../../content/terrain.ts";
import type { Direction } from "../../rules/grid.ts";

export const MIN_GENERATED_ROOMS = 5;
export const MAX_ROOMS = 400;

/** A room before anybody has entered it. It gets its tiles then. */
export interface RoomPlan {
  name: string;
  /** `{name}` in it stands for the reader's name. */
  description: string;
  terrain: Terrain;
  /** Each leads to a room, by its index in `Dungeon.rooms`, or out of the dungeon. */
  exits: Partial<Record<Direction, number | "exit">>;
  occupied: boolean;
  /** Who occupies it; null leaves that to chance. */
  monster: MonsterKind | null;
  dark: boolean;
  traps: number;
  treasure: number;
  potions: number;
  torches: number;
  weapon: string | null;
}

/** A whole dungeon, read from a file or generated. */
export interface Dungeon {
  name: string;
  /** An index in `rooms`. */
  start: number;
  rooms: RoomPlan[];
}

export function emptyRoom(name: string, description: string): RoomPlan {
  return {
    name,
    description,
    terrain: "land",
    exits: {},
    occupied: false,
    monster: null,
    dark: false,
    traps: 0,
    treasure: 0,
    potions: 0,
    torches: 0,
    weapon: null,
  };
}

/** The rooms that a party could reach and then never get out from, the nearest to the start first. */
export function roomsWithNoWayOut({ start, rooms }: Dungeon): number[] {
  const onward = rooms.map(({ exits }) => Object.values(exits).filter((to) => to !== "exit"));
  const backward = rooms.map((): number[] => []);
  for (const [from, targets] of onward.entries()) for (const to of targets) backward[to]?.push(from);
  const last = [...rooms.keys()].filter((index) => Object.values(rooms[index]?.exits ?? {}).includes("exit"));
  const leadOut = spread(last, backward);
  return [...spread([start], onward)].filter((room) => !leadOut.has(room));
}

function spread(from: readonly number[], links: readonly number[][]): Set<number> {
  const reached = new Set(from);
  for (const room of reached) for (const next of links[room] ?? []) reached.add(next);
  return reached;
}
