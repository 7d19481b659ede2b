import { MODES } from "../modes/index.ts";
import type { Setup } from "../modes/mode.ts";
import { diceFromSeed } from "../rules/random.ts";
import { scaledSettingsOf, withScaledSettings } from "../rules/scaled-settings.ts";
import { openTick } from "../rules/tick.ts";
import { addHero } from "../rules/units.ts";
import { FIRST_WORLD_ID, RULES_VERSION, type World } from "../rules/world.ts";
import { chooseDungeon } from "./choose-dungeon.ts";
import { REFEREES } from "./referees.ts";

/** A match at tick 0. */
export function createWorld(setup: Setup): World {
  const mode = MODES[setup.mode];
  const rules = setup.settings ? withScaledSettings(mode.rules, setup.settings) : mode.rules;
  const world: World = {
    version: RULES_VERSION,
    mode: setup.mode,
    rules,
    settings: scaledSettingsOf(rules),
    random: diceFromSeed(setup.seed).random,
    tick: 0,
    endsAt: setup.durationTicks === undefined ? mode.defaults.durationTicks : setup.durationTicks,
    over: false,
    rooms: [],
    units: [],
    items: [],
    shrines: [],
    entrants: 0,
    nextUnitId: FIRST_WORLD_ID,
    nextItemId: 1,
  };
  const referee = REFEREES[setup.mode];
  referee.build(world, mode.takes.includes("dungeon") ? { ...setup, dungeon: chooseDungeon(setup) } : setup);
  const tick = openTick(world, referee);
  for (const hero of setup.heroes ?? []) addHero(tick, hero);
  world.over = world.endsAt === 0;
  return world;
}
