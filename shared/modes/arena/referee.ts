import { WEAPON_NAMES } from "../../content/weapons.ts";
import type { Tiles } from "../../rules/grid.ts";
import { pickUpWeapons, placeItem } from "../../rules/items.ts";
import { copyOfDice } from "../../rules/random.ts";
import { POWERS, useRelics } from "../../rules/relic-powers.ts";
import { teamToJoin } from "../../rules/teams.ts";
import { layMap } from "../../rules/thicket-map.ts";
import { openTick } from "../../rules/tick.ts";
import { playsByRules2, type World } from "../../rules/world.ts";
import { UNIT_DEFAULTS } from "../declarations.ts";
import type { Referee } from "../mode.ts";
import { bareMap, farFromEnemies, nearFriends, patchwork, randomPlace, wholeMap } from "../open-map.ts";
import { arenaBotCommands } from "./bots.ts";
import { scatterCrowds } from "./crowds.ts";
import { weighPoints } from "./handicaps.ts";
import { ARENA } from "./index.ts";
import { isFoughtOut } from "./last-standing.ts";
import { leaversOf, restoreLeavers } from "./leavers.ts";
import { objectiveOf } from "./objectives/all.ts";
import { offerRelics } from "./relics.ts";
import { withRock } from "./rock.ts";
import { shiftGround } from "./shifting.ts";
import { withThickets } from "./thickets.ts";
import { mostWins, moveWins } from "./wins.ts";

const SEATS_PER_WEAPON = 3;

export const ARENA_REFEREE: Referee = {
  build(world, { seats = ARENA.defaults.seats, heroes = [], map = "open", teams = 0 }) {
    layMap(world, typeof map === "string" ? drawMap(world, map, seats) : map);
    world.teams = Array.from({ length: teams }, (_, index) => ({ id: index + 1, points: 0 }));
    const sets = world.rules.settings.onlyWeapon ? 0 : Math.ceil(seats / SEATS_PER_WEAPON / WEAPON_NAMES.length);
    for (let set = 0; set < sets; set++) {
      for (const name of WEAPON_NAMES) placeItem(world, "weapon", name, randomPlace(world));
    }
    objectiveOf(world)?.setUp?.(world, heroes.length);
  },

  resume(world, { leavers }) {
    restoreLeavers(openTick(world, ARENA_REFEREE), leavers);
    objectiveOf(world)?.resume?.(world);
  },

  unitDefaults: UNIT_DEFAULTS,
  teamOf: (world, { id, team }) => teamToJoin(world, team) ?? id,
  respawnTicks: (tick, hero) => objectiveOf(tick.world)?.respawnTicks?.(tick, hero),
  onHit: (tick, unit) => objectiveOf(tick.world)?.onHit?.(tick, unit),
  onLand: (tick, caster, places) => objectiveOf(tick.world)?.onLand?.(tick, caster, places),

  spawnPlace(tick, unit) {
    if (!unit.class) return farFromEnemies(tick, unit);
    const usual = tick.world.teams.length > 0 ? nearFriends : farFromEnemies;
    return objectiveOf(tick.world)?.spawnPlace?.(tick, unit) ?? usual(tick, unit);
  },

  takeOver({ world }, hero, former) {
    if (hero.player !== former.player || (hero.player === null && hero.name !== former.name)) return;
    if (world.teams.length === 0) moveWins(world, former.team, hero.team);
    objectiveOf(world)?.onReturn?.(world, hero, former);
  },

  trigger(tick) {
    useRelics(tick, POWERS);
    objectiveOf(tick.world)?.hurt?.(tick);
    scatterCrowds(tick);
    pickUpWeapons(tick);
  },

  score(tick) {
    const { world } = tick;
    const objective = objectiveOf(world);
    objective?.score(tick);
    weighPoints(world);
    if (!world.rules.settings.respawn && !playsByRules2(world)) world.over = isFoughtOut(world);
    if (world.winsNeeded > 0 && mostWins(world) >= world.winsNeeded) world.over = true;
    offerRelics(tick);
    shiftGround(tick);
  },

  visible: (world) =>
    world.departures.length > 0 ? { ...wholeMap(world), leavers: leaversOf(world) } : wholeMap(world),
  botCommands: arenaBotCommands,
};

function drawMap(world: World, kind: string, seats: number): Tiles {
  if (kind !== "random") return patchwork(world, bareMap(seats));
  const tiles = patchwork(world, withRock(world, bareMap(seats)));
  // With a copy of the dice, a seed gives the rest of the match the same luck with thickets as without.
  return withThickets(copyOfDice(world), tiles);
}
