import { isAlive } from "../../rules/world.ts";
import type { Mode } from "../mode.ts";
import { CLASSIC_RULES } from "./rules.ts";

export const CLASSIC: Mode = {
  rules: CLASSIC_RULES,
  defaults: { tickRate: 2, durationTicks: 240, seats: 8, bots: 4 },
  maxSeats: 200,
  takes: ["scenario"],
  lastOneStanding: true,
  rank: (a, b) => Number(isAlive(b)) - Number(isAlive(a)) || b.xp - a.xp,
  score: (hero) => hero.xp,
  winners: (leaders) => leaders.filter(isAlive),
  details: ({ row, col }) => ({ row, col }),
};
