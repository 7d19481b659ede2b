import { z } from "zod";
import { RELIC_NAMES } from "../../content/relics.ts";
import { orderRule } from "../../rules/orders.ts";
import { look } from "./discovery.ts";
import { drop } from "./drop.ts";
import { DROPPED_KINDS } from "./items.ts";
import { takeRelic } from "./rewards.ts";
import type { DungeonTick } from "./state.ts";
import { drink } from "./wear.ts";

export const DUNGEON_ORDERS = {
  look: orderRule({}, look),
  drink: orderRule({}, drink),
  drop: orderRule({ kind: z.enum(DROPPED_KINDS) }, (tick, hero, { kind }) => drop(tick, hero, kind)),
  takeRelic: orderRule({ relic: z.enum(RELIC_NAMES) }, (tick: DungeonTick, hero, { relic }) =>
    takeRelic(tick, hero, relic),
  ),
};
