import type { Mode } from "../mode.ts";
import { CLASSIC_RANKING } from "./ranking.ts";
import { CLASSIC_RULES } from "./rules.ts";

export const CLASSIC: Mode = {
  rules: CLASSIC_RULES,
  defaults: { tickRate: 2, durationTicks: 240, seats: 8, bots: 4 },
  maxSeats: 200,
  takes: ["scenario"],
  lastOneStanding: true,
  ...CLASSIC_RANKING,
};
