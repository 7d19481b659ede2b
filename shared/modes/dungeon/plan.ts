import type { Values } from "../../rules/kinds.ts";
import type { DUNGEON_PLAN, ROOM_PLAN } from "./fields.ts";

export const MIN_GENERATED_ROOMS = 5;
export const MAX_ROOMS = 400;
/** The most monsters that a room starts with. */
export const MAX_PACK = 6;
export const MAX_DANGER = 20;

export interface RoomPlan extends Values<typeof ROOM_PLAN> {}
export interface Dungeon extends Values<typeof DUNGEON_PLAN> {}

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
