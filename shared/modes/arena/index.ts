import type { Mode } from "../mode.ts";
import { ARENA_RULES } from "./rules.ts";

export const ARENA: Mode = {
  rules: ARENA_RULES,
  defaults: { tickRate: 10, durationTicks: 3000, seats: 12, bots: 4 },
  maxSeats: 200,
  takes: ["map", "teams"],
  rank: (a, b) => b.points - a.points || a.deaths - b.deaths,
};
