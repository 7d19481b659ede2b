import type { Ranking } from "../mode.ts";
import { hasEscaped } from "./doors.ts";

export const DUNGEON_RANKING: Ranking = {
  rank: (a, b) => b.points - a.points || a.deaths - b.deaths,
  score: (hero) => hero.points,
  // The first release stored no `escaped`. Its parties played on until all who lived were out.
  winners: (_leaders, all) => all.filter((hero) => hero.escaped ?? hero.hp > 0),
  details: (hero) => ({ escaped: hasEscaped(hero) }),
};
