import { WEAPON_NAMES } from "../../content/weapons.ts";
import { pickUpWeapons, placeItem } from "../../rules/items.ts";
import type { Referee } from "../mode.ts";
import { farFromEnemies, patchwork, randomPlace, wholeMap } from "../open-map.ts";
import { arenaBotCommands } from "./bots.ts";
import { ARENA } from "./index.ts";
import { announceShrines, moveShrines, payShrines } from "./shrines.ts";

const SEATS_PER_WEAPON = 3;

export const ARENA_REFEREE: Referee = {
  build(world, { seats = ARENA.defaults.seats, heroes = [] }) {
    world.rooms = [{ id: 0, tiles: patchwork(world, seats) }];
    const sets = Math.ceil(seats / SEATS_PER_WEAPON / WEAPON_NAMES.length);
    for (let set = 0; set < sets; set++) {
      for (const name of WEAPON_NAMES) placeItem(world, "weapon", name, randomPlace(world));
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

  visible: wholeMap,
  botCommands: arenaBotCommands,
};
