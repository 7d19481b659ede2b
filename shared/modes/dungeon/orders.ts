import { z } from "zod";
import { DOOR } from "../../content/terrain.ts";
import { DIRECTIONS } from "../../rules/grid.ts";
import { orderRule } from "../../rules/orders.ts";
import { walkTo } from "../../rules/routes.ts";
import { tilesOf } from "../../rules/world.ts";
import { knownTraps, look } from "./discovery.ts";
import { doorway } from "./doors.ts";
import { drop } from "./drop.ts";
import { DROPPED_KINDS } from "./items.ts";
import type { DungeonTick } from "./state.ts";
import { drink } from "./wear.ts";

export const DUNGEON_ORDERS = {
  walk: orderRule({ exit: z.enum(DIRECTIONS) }, ({ world }: DungeonTick, hero, { exit }) => {
    const tiles = tilesOf(world, hero);
    const door = doorway(tiles, exit);
    if (tiles[door.row]?.[door.col] === DOOR) walkTo(world, hero, door, knownTraps(world, hero.room));
  }),
  look: orderRule({}, look),
  drink: orderRule({}, drink),
  drop: orderRule({ kind: z.enum(DROPPED_KINDS) }, (tick, hero, { kind }) => drop(tick, hero, kind)),
};
