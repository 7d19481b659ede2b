import { isAlive } from "../../rules/world.ts";
import type { Ranking } from "../mode.ts";

export const CLASSIC_RANKING: Ranking = {
  rank: (a, b) => Number(isAlive(b)) - Number(isAlive(a)) || b.xp - a.xp,
  score: (hero) => hero.xp,
  winners: (leaders) => leaders.filter(isAlive),
  details: ({ row, col }) => ({ row, col }),
};
