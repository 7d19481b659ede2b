import type { Mode } from "../mode.ts";
import { DUNGEON_RANKING } from "./ranking.ts";
import { DUNGEON_RULES } from "./rules.ts";

export const DUNGEON: Mode = {
  rules: DUNGEON_RULES,
  defaults: { tickRate: 10, durationTicks: null, seats: 8, bots: 3 },
  isCooperative: true,
  maxSeats: 8,
  takes: ["dungeon", "rooms", "difficulty"],
  ...DUNGEON_RANKING,
};
