import { ANGEL_RULES } from "../../content/angels.ts";
import { hold } from "../../rules/routes.ts";
import { classOf } from "../../rules/ruleset.ts";
import { openTick } from "../../rules/tick.ts";
import { addHero } from "../../rules/units.ts";
import { isAlive } from "../../rules/world.ts";
import { UNIT_DEFAULTS } from "../declarations.ts";
import type { Referee } from "../mode.ts";
import { bareMap, farFromEnemies, patchwork, wholeMap } from "../open-map.ts";
import { keepEffectsOfFallen, sendAngels } from "./angels.ts";
import { boostedAttackOf, restoreBoost } from "./boosts.ts";
import { classicBotCommands } from "./bots.ts";
import { CLASSIC } from "./index.ts";
import { MOVE_LETTERS, type Scenario } from "./scenario.ts";
import { type ClassicTick, type ClassicWorld, isHero } from "./state.ts";
import { followStrategies } from "./strategies.ts";

export const CLASSIC_REFEREE: Referee = {
  build(world, { scenario, seats = CLASSIC.defaults.seats }) {
    if (scenario) stage(world, scenario);
    // With no objective to draw heroes together, they get half the arena's ground.
    else world.rooms = [{ id: 0, tiles: patchwork(world, bareMap(Math.ceil(seats / 2))) }];
  },

  // A view shows neither a scenario's moves nor the angels to come. So its heroes take orders, and no more angels come.
  resume({ rules, units }) {
    for (const hero of units.filter(isHero)) restoreBoost(rules, hero);
  },

  unitDefaults: UNIT_DEFAULTS,
  teamOf: (_world, { id }) => id,
  isScripted: (world: ClassicWorld) => Boolean(world.script),
  spawnPlace: farFromEnemies,

  steer({ world, now }: ClassicTick) {
    const moves = world.script?.[now - 1];
    if (moves === undefined) return;
    for (const hero of world.units) hold(hero, MOVE_LETTERS.get(moves.charAt(hero.id - 1)) ?? null);
  },

  beforeFights: followStrategies,
  attackOf: boostedAttackOf,
  trigger: keepEffectsOfFallen,

  score(tick: ClassicTick) {
    const { world } = tick;
    sendAngels(tick);
    // A scenario plays all its rounds: the last hero standing may still move, or burn to death.
    if (world.script || world.entrants < 2) return;
    world.over = world.units.filter((unit) => unit.class && isAlive(unit)).length <= 1;
  },

  visible: wholeMap,
  botCommands: classicBotCommands,
};

function stage(world: ClassicWorld, { tiles, heroes, rounds, angels }: Scenario): void {
  world.rooms = [{ id: 0, tiles }];
  world.script = rounds;
  world.endsAt = rounds.length;
  if (angels) {
    world.rules = { ...world.rules, angels: ANGEL_RULES };
    world.visits = angels;
    world.keptEffects = {};
  }
  const tick = openTick(world, CLASSIC_REFEREE);
  heroes.forEach(({ class: heroClass, row, col }, index) => {
    const id = index + 1;
    // The chronicle of a game with angels numbers its heroes from 0.
    const name = `${classOf(world.rules, heroClass).title} ${angels ? index : id}`;
    addHero(tick, { id, name, class: heroClass }, { room: 0, row, col });
  });
}
