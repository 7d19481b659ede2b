import type { Ability, AbilityName, BuiltInClass } from "../../content/heroes.ts";
import { ABILITIES } from "../../content/heroes.ts";
import { CLASS_SKILLS, SKILLS } from "../../content/skills.ts";
import type { WeaponName } from "../../content/weapons.ts";
import { DAGGER, WEAPONS } from "../../content/weapons.ts";
import type { ClassRules, Ruleset } from "../../rules/ruleset.ts";
import { builtInClasses, changed } from "../../rules/ruleset.ts";

/** HP is nearly the same for all, so that a skill or a strike is worth as much against each. */
const CLASSES: Readonly<Record<BuiltInClass, Pick<ClassRules, "hp" | "homeBonus">>> = {
  knight: { hp: { base: 9400, perLevel: 600 }, homeBonus: 1.7 },
  pyromancer: { hp: { base: 8600, perLevel: 600 }, homeBonus: 1.7 },
  rogue: { hp: { base: 9000, perLevel: 600 }, homeBonus: 1.5 },
  wizard: { hp: { base: 9000, perLevel: 600 }, homeBonus: 2 },
};

/** The course's formulas, with powers that make the four an even match at every level. */
const POWERS: Readonly<Record<AbilityName, Partial<Ability>>> = {
  execute: { power: { base: 200, perLevel: 20 }, killsBelow: { base: 6, perLevel: 0 } },
  slam: { power: { base: 100, perLevel: 10 } },
  fireblast: { power: { base: 165, perLevel: 12 } },
  ignite: {
    power: { base: 60, perLevel: 5 },
    lasting: { damage: { base: 30, perLevel: 3 }, rounds: 2, roundsAtHome: 2, holds: false },
  },
  backstab: { power: { base: 180, perLevel: 18 } },
  paralysis: {
    power: { base: 40, perLevel: 4 },
    lasting: { damage: { base: 30, perLevel: 3 }, rounds: 2, roundsAtHome: 3, holds: true },
  },
  drain: { power: { base: 9, perLevel: 0 } },
  deflect: { power: { base: 20, perLevel: 0 } },
};

const WEAPON_DAMAGE: Readonly<Record<WeaponName, number>> = { Spear: 150, Sword: 240, Bow: 150, Axe: 380 };

/** `npm run balance` measures what a change here does. */
export const ARENA_RULES: Ruleset = {
  name: "Arena",
  settings: {
    stepTicks: 3,
    roundTicks: 8,
    contact: true,
    rockStopsShots: true,
    minBattleShare: 0.02,
    holds: { ticks: { slam: { away: 4, atHome: 4 }, paralysis: { away: 8, atHome: 16 } }, immunityTicks: 30 },
    // Uncapped, an early lead wins the match.
    maxLevel: 3,
    // A strike earns its damage as XP, which would dwarf the classic thresholds.
    xpScale: 100,
    killPoints: 5,
    startingWeapon: { ...DAGGER, damage: 150 },
    respawn: { afterTicks: 25, shieldTicks: 20 },
    healing: { afterTicks: 40, everyTicks: 10, share: 0.1 },
    shrine: {
      lifeTicks: 300,
      warningTicks: 50,
      payEveryTicks: 10,
      pointsPerPay: 1,
      claimTicks: 50,
      site: "border",
      heroesForOne: 8,
    },
  },
  classes: builtInClasses((name) => ({ ...CLASSES[name], skill: CLASS_SKILLS[name] })),
  abilities: changed(ABILITIES, (name) => POWERS[name]),
  skills: SKILLS,
  weapons: changed(WEAPONS, (name) => ({ damage: WEAPON_DAMAGE[name] })),
  monsters: null,
};
