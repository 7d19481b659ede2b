import { ARENA_SETTINGS } from "../arena/settings.ts";
import type { Mode } from "../mode.ts";

export const DUNGEON: Mode = {
  settings: { ...ARENA_SETTINGS, respawn: null },
  defaults: { tickRate: 10, durationTicks: null, seats: 8, bots: 3 },
  maxSeats: 8,
  takes: ["dungeon", "rooms"],
  rank: (a, b) => b.points - a.points || a.deaths - b.deaths,
};
