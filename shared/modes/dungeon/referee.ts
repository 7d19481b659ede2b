import { distance, floorTiles, type Place } from "../../rules/grid.ts";
import { pickUpWeapons } from "../../rules/items.ts";
import { pick } from "../../rules/random.ts";
import { useRelics } from "../../rules/relic-powers.ts";
import type { Tick } from "../../rules/tick.ts";
import { tilesOf, type Unit } from "../../rules/world.ts";
import { UNIT_DEFAULTS } from "../declarations.ts";
import type { Referee } from "../mode.ts";
import { dropIdleMarks, landBlasts } from "./blasts.ts";
import { dungeonBotCommands } from "./bots.ts";
import { discover, hushUnseenEvents, knownTraps } from "./discovery.ts";
import { hasEscaped, threshold } from "./doors.ts";
import { snare, useMonsterPowers } from "./monsters.ts";
import { DUNGEON_ORDERS } from "./orders.ts";
import { provision } from "./provision.ts";
import { DUNGEON_POWERS } from "./relic-powers.ts";
import { offerRelics, shareXp } from "./rewards.ts";
import { findRoom, wakeAndSleep } from "./rooms.ts";
import { isInSight } from "./sight.ts";
import { chamberOf, type DungeonTick, type DungeonWorld, heroesInside, standingHeroes } from "./state.ts";
import { takeOver } from "./succession.ts";
import { followTactics } from "./tactics.ts";
import { passDoor, pickUpFinds, springTraps } from "./triggers.ts";
import { drinkIfFailing, restAtCamp, tendFallen } from "./wear.ts";

const PARTY_TEAM = 0;

export const DUNGEON_REFEREE: Referee = {
  build(world: DungeonWorld, { dungeon, difficulty = "normal" }) {
    if (!dungeon) throw new RangeError("The dungeon mode needs a dungeon.");
    world.dungeon = {
      name: dungeon.name,
      plans: provision(dungeon, world.rules.dungeon),
      chambers: [],
      awake: [],
      difficulty,
      keys: [],
      marks: [],
      xp: 0,
      relicsWon: 0,
    };
    findRoom(world, dungeon.start);
  },

  dungeonName: (world: DungeonWorld) => world.dungeon.name,
  unitDefaults: UNIT_DEFAULTS,
  teamOf: () => PARTY_TEAM,
  isParty: true,
  takeOver,
  hasFinished: hasEscaped,
  isInSight,
  afterStrike: snare,
  spawnPlace,
  hazards: knownTraps,
  orders: DUNGEON_ORDERS,

  steer(tick: DungeonTick) {
    // The first to arrive must see the ground before they step on it. Everybody else has seen it a tick earlier.
    if (tick.world.dungeon.awake.length === 0) survey(tick);
    followTactics(tick);
  },

  trigger(tick: DungeonTick) {
    useRelics(tick, DUNGEON_POWERS);
    landBlasts(tick);
    shareXp(tick);
    for (const hero of standingHeroes(tick.world)) {
      springTraps(tick, hero);
      pickUpFinds(tick, hero);
      drinkIfFailing(tick, hero);
      restAtCamp(tick, hero);
    }
    pickUpWeapons(tick);
    for (const hero of heroesInside(tick.world)) passDoor(tick, hero);
  },

  score(tick: DungeonTick) {
    for (const hero of heroesInside(tick.world)) tendFallen(tick, hero);
    survey(tick);
    dropIdleMarks(tick.world);
    useMonsterPowers(tick);
    offerRelics(tick);
    hushUnseenEvents(tick);
    endIfDecided(tick);
  },

  visible: (world: DungeonWorld) => ({
    units: world.units.filter((unit) => isInSight(world, unit)),
    rooms: world.rooms,
    marks: world.dungeon.marks,
  }),
  botCommands: dungeonBotCommands,
};

function survey(tick: DungeonTick): void {
  wakeAndSleep(tick);
  discover(tick);
}

/** A latecomer joins the party where it is. A roster's character starts a few steps from it, on ground already seen. */
function spawnPlace({ world }: DungeonTick, unit: Unit): Place {
  const entrance = { room: 0, ...threshold(chamberOf(world, 0).ground, "S") };
  const party = standingHeroes(world);
  const { room, row, col } = party.find((hero) => !hero.bot) ?? party[0] ?? entrance;
  const place = { room, row, col };
  const apart = unit.class ? [] : floorTiles(tilesOf(world, place)).filter((tile) => distance(tile, place) >= 2);
  return apart.length > 0 ? { room, ...pick(world, apart) } : place;
}

function endIfDecided(tick: Tick): void {
  const heroes = tick.world.units.filter((unit) => unit.class);
  if (heroes.length === 0 || standingHeroes(tick.world).length > 0) return;
  tick.world.over = true;
  tick.events.push({ type: "gameOver", escaped: heroes.filter(hasEscaped).length });
}
