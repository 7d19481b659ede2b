import type { Mode } from "../mode.ts";
import { hasEscaped } from "./doors.ts";
import { DUNGEON_RULES } from "./rules.ts";

export const DUNGEON: Mode = {
  rules: DUNGEON_RULES,
  defaults: { tickRate: 10, durationTicks: null, seats: 8, bots: 3 },
  maxSeats: 8,
  takes: ["dungeon", "rooms", "difficulty"],
  rank: (a, b) => b.points - a.points || a.deaths - b.deaths,
  score: (hero) => hero.points,
  // The first release stored no `escaped`. Its parties played on until all who lived were out.
  winners: (_leaders, all) => all.filter((hero) => hero.escaped ?? hero.hp > 0),
  details: (hero) => ({ escaped: hasEscaped(hero) }),
};
