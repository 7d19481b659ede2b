import type { Look } from "../../content/looks.ts";
import type { MonsterKind } from "../../content/monsters.ts";
import type { Terrain } from "../../content/terrain.ts";
import type { Direction } from "../../rules/grid.ts";

export const MIN_GENERATED_ROOMS = 5;
export const MAX_ROOMS = 400;
/** The most monsters that a room starts with. */
export const MAX_PACK = 6;
export const MAX_DANGER = 20;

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
  /** Without it, the room's name decides. */
  look?: Look;
  /** Several who occupy it, in place of `monster`. */
  monsters?: readonly MonsterKind[];
  /** The level of its monsters. `provision` works it out where a dungeon does not say. */
  danger?: number;
  /** The name of the key that lies here. */
  key?: string;
  /** The exits that are locked, each with the name of its key. */
  locks?: Partial<Record<Direction, string>>;
  camp?: boolean;
  /** Whether each hero is offered relics once it is cleared. */
  relics?: boolean;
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

/** How many doors lie between the start and each room that doors lead to, locks aside. The nearest come first. */
export function depthsOf({ start, rooms }: Dungeon): Map<number, number> {
  const depths = new Map([[start, 0]]);
  for (const [room, depth] of depths) {
    for (const to of Object.values(rooms[room]?.exits ?? {})) {
      if (to !== "exit" && !depths.has(to)) depths.set(to, depth + 1);
    }
  }
  return depths;
}
