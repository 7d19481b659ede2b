import type { Mode } from "../mode.ts";
import { ARENA_RULES } from "./rules.ts";

export const ARENA: Mode = {
  rules: ARENA_RULES,
  defaults: { tickRate: 10, durationTicks: 3000, seats: 12, bots: 4 },
  maxSeats: 200,
  takes: ["map", "teams"],
  isRated: true,
  rank: (a, b) => b.points - a.points || a.deaths - b.deaths,
  score: (hero) => hero.points,
  // With no points at all, to have died less often is no win.
  winners: (leaders) => (leaders.some((hero) => hero.points > 0) ? [...leaders] : []),
};
