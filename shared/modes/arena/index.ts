import { FOUND_WEAPONS } from "../../content/weapons.ts";
import { pickUpWeapons, placeItem } from "../../rules/items.ts";
import type { Mode } from "../../rules/mode.ts";
import { farFromEnemies, patchwork, randomPlace } from "../open-map.ts";
import { ARENA_SETTINGS } from "./settings.ts";
import { announceShrines, moveShrines, payShrines } from "./shrines.ts";

const SEATS_PER_WEAPON = 3;

export const ARENA: Mode = {
  settings: ARENA_SETTINGS,
  defaults: { tickRate: 10, durationTicks: 3000, seats: 12, bots: 4 },
  maxSeats: 200,

  build(world, { seats = ARENA.defaults.seats, heroes = [] }) {
    world.rooms = [{ id: 0, tiles: patchwork(world, seats) }];
    const sets = Math.ceil(seats / SEATS_PER_WEAPON / FOUND_WEAPONS.length);
    for (let set = 0; set < sets; set++) {
      for (const weapon of FOUND_WEAPONS) placeItem(world, "weapon", weapon.name, randomPlace(world));
    }
    announceShrines(world, 0, heroes.length);
  },

  teamOf: (heroId) => heroId,
  spawnPlace: farFromEnemies,
  trigger: pickUpWeapons,

  score(tick) {
    payShrines(tick);
    moveShrines(tick);
  },

  rank: (a, b) => b.points - a.points || a.deaths - b.deaths,
};
