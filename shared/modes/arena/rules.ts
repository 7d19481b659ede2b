import { ABILITIES } from "../../content/heroes.ts";
import { DAGGER, WEAPONS } from "../../content/weapons.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { builtInClasses } from "../../rules/ruleset.ts";

const CLASSES = {
  // With more HP the Knight wins too many matches, so it owes its home duels to a larger bonus.
  knight: { hp: { base: 3420, perLevel: 304 }, homeBonus: 2.3 },
  pyromancer: { hp: { base: 2850, perLevel: 285 }, homeBonus: 1.75 },
  rogue: { hp: { base: 4800, perLevel: 320 }, homeBonus: 1.7 },
  wizard: { hp: { base: 4200, perLevel: 315 }, homeBonus: 2.3 },
};

/** `npm run balance` measures what a change here does. */
export const ARENA_RULES: Ruleset = {
  name: "Arena",
  settings: {
    stepTicks: 3,
    roundTicks: 8,
    contact: true,
    minBattleShare: 0.05,
    holds: { ticks: { slam: { away: 5, atHome: 5 }, paralysis: { away: 15, atHome: 30 } }, immunityTicks: 20 },
    // Uncapped, Drain wins every match.
    maxLevel: 3,
    // A strike earns its damage as XP, which would dwarf the classic thresholds.
    xpScale: 10,
    killPoints: 3,
    startingWeapon: DAGGER,
    respawn: { afterTicks: 40, shieldTicks: 20 },
    healing: { afterTicks: 40, everyTicks: 10, share: 0.1 },
    shrine: { lifeTicks: 300, warningTicks: 50, payEveryTicks: 10, pointsPerPay: 1, heroesForOne: 8 },
  },
  classes: builtInClasses((name) => CLASSES[name]),
  abilities: ABILITIES,
  weapons: WEAPONS,
  monsters: null,
};
