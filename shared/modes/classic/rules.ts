import { ABILITIES } from "../../content/heroes.ts";
import { WEAPONS } from "../../content/weapons.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { builtInClasses } from "../../rules/ruleset.ts";

/** The course's rules as they are: a round a tick, and nothing laid over the formulas. */
export const CLASSIC_RULES: Ruleset = {
  name: "Classic",
  settings: {
    stepTicks: 1,
    roundTicks: 1,
    contact: false,
    rockStopsShots: false,
    minBattleShare: 0,
    holds: null,
    maxLevel: null,
    xpScale: 1,
    killPoints: 0,
    assistShare: 0,
    startingWeapon: null,
    respawn: null,
    healing: null,
  },
  classes: builtInClasses(() => ({})),
  abilities: ABILITIES,
  skills: null,
  weapons: WEAPONS,
  monsters: null,
};
