import { isAlive } from "../../rules/world.ts";
import type { Mode } from "../mode.ts";
import { CLASSIC_SETTINGS } from "./settings.ts";

export const CLASSIC: Mode = {
  settings: CLASSIC_SETTINGS,
  defaults: { tickRate: 2, durationTicks: 240, seats: 8, bots: 4 },
  maxSeats: 200,
  takes: ["scenario"],
  rank: (a, b) => Number(isAlive(b)) - Number(isAlive(a)) || b.xp - a.xp,
};
