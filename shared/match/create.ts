import { worldDefaults } from "../modes/declarations.ts";
import { MODES } from "../modes/index.ts";
import type { Setup } from "../modes/mode.ts";
import { objectiveIn, teamsIn } from "../modes/standard-rules.ts";
import { diceFromSeed } from "../rules/random.ts";
import { hideHeroes } from "../rules/thickets.ts";
import { openTick } from "../rules/tick.ts";
import { addHero } from "../rules/units.ts";
import { RULES_VERSION, type World } from "../rules/world.ts";
import { REFEREES } from "./referees.ts";
import { checkSetup, modifiersIn, rulesOf, withFilesRead } from "./setup.ts";

/** A match at tick 0. It throws a `RangeError` that names what is wrong with a setup. */
export function createWorld(setup: Setup): World {
  return createWorldWith(setup, withFilesRead);
}

/** The same, for a caller who has checked some of the files already. */
export function createWorldWith(setup: Setup, readFiles: typeof withFilesRead): World {
  const rules = rulesOf(setup);
  checkSetup(setup, rules);
  const world = {
    version: RULES_VERSION,
    firstVersion: RULES_VERSION,
    mode: setup.mode,
    rules,
    tick: 0,
    endsAt: setup.durationTicks === undefined ? MODES[setup.mode].defaults.durationTicks : setup.durationTicks,
    rooms: [] as World["rooms"],
    units: [] as World["units"],
    ...worldDefaults(),
    ...diceFromSeed(setup.seed),
    objective: objectiveIn(setup.mode, setup.objective),
    modifiers: modifiersIn(setup.modifiers) as World["modifiers"],
  } as World;
  const referee = REFEREES[setup.mode];
  referee.build(world, { ...readFiles(setup), teams: teamsIn(world.objective, setup.teams) });
  const tick = openTick(world, referee);
  for (const hero of setup.heroes ?? []) addHero(tick, hero);
  world.over = world.endsAt === 0;
  hideHeroes(tick);
  return world;
}
