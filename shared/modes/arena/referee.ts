import { WEAPON_NAMES } from "../../content/weapons.ts";
import type { Tiles } from "../../rules/grid.ts";
import { pickUpWeapons, placeItem } from "../../rules/items.ts";
import { teamToJoin } from "../../rules/teams.ts";
import { playsByRules2, type World } from "../../rules/world.ts";
import type { Referee } from "../mode.ts";
import { bareMap, farFromEnemies, nearFriends, patchwork, randomPlace, wholeMap } from "../open-map.ts";
import { arenaBotCommands } from "./bots.ts";
import { ARENA } from "./index.ts";
import { isFoughtOut } from "./last-standing.ts";
import { leaversOf } from "./leavers.ts";
import { withRock } from "./rock.ts";
import { announceShrines, moveShrines, payShrines } from "./shrines.ts";

const SEATS_PER_WEAPON = 3;

export const ARENA_REFEREE: Referee = {
  build(world, { seats = ARENA.defaults.seats, heroes = [], map = "open", teams = 0 }) {
    world.rooms = [{ id: 0, tiles: typeof map === "string" ? drawMap(world, map, seats) : map }];
    world.teams = Array.from({ length: teams }, (_, index) => ({ id: index + 1, points: 0 }));
    const sets = Math.ceil(seats / SEATS_PER_WEAPON / WEAPON_NAMES.length);
    for (let set = 0; set < sets; set++) {
      for (const name of WEAPON_NAMES) placeItem(world, "weapon", name, randomPlace(world));
    }
    announceShrines(world, 0, heroes.length);
  },

  teamOf: (world, { id, team }) => teamToJoin(world, team) ?? id,
  spawnPlace: (tick, unit) => (unit.class && tick.world.teams.length > 0 ? nearFriends : farFromEnemies)(tick, unit),
  trigger: pickUpWeapons,

  score(tick) {
    payShrines(tick);
    moveShrines(tick);
    const { world } = tick;
    if (!world.rules.settings.respawn && !playsByRules2(world)) world.over = isFoughtOut(world);
  },

  visible: (world) =>
    world.departures.length > 0 ? { ...wholeMap(world), leavers: leaversOf(world) } : wholeMap(world),
  botCommands: arenaBotCommands,
};

function drawMap(world: World, kind: string, seats: number): Tiles {
  return patchwork(world, kind === "random" ? withRock(world, bareMap(seats)) : bareMap(seats));
}
