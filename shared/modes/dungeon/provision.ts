import { type Dungeon, depthsOf, type RoomPlan } from "./plan.ts";
import type { DungeonRules } from "./ruleset.ts";

/** In a dungeon that says nothing of them, every so many fights bring a camp, and every so many relics. */
const FIGHTS_PER = { camp: 3, relics: 2 } as const;

/** The rooms as they are played. Each has its danger, and a dungeon written without camps or relics gets some. */
export function provision(dungeon: Dungeon, { danger }: DungeonRules): RoomPlan[] {
  const depths = depthsOf(dungeon);
  const fights = [...depths.keys()].filter((index) => dungeon.rooms[index]?.occupied);
  const deepest = Math.max(1, ...fights.map((index) => depths.get(index) ?? 0));
  const top = Math.min(deepest, danger.most, 1 + danger.perFight * fights.length);
  const rooms = dungeon.rooms.map((room, index) => ({
    ...room,
    danger: room.danger ?? Math.round((top * (depths.get(index) ?? 0)) / deepest),
  }));
  for (const boon of ["camp", "relics"] as const) {
    if (rooms.some((room) => room[boon] !== undefined)) continue;
    // They are counted back from the last fight, which they are to prepare a party for.
    for (let fight = fights.length - 2; fight >= FIGHTS_PER[boon] - 2; fight -= FIGHTS_PER[boon]) {
      (rooms[fights[fight] as number] as RoomPlan)[boon] = true;
    }
  }
  return rooms;
}
