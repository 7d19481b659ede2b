import type { Ability, AbilityName, BuiltInClass } from "../../content/heroes.ts";
import { ABILITIES } from "../../content/heroes.ts";
import { CLASS_SKILLS, SKILLS } from "../../content/skills.ts";
import type { WeaponName } from "../../content/weapons.ts";
import { DAGGER, WEAPONS } from "../../content/weapons.ts";
import type { ClassRules, Ruleset } from "../../rules/ruleset.ts";
import { builtInClasses, changed } from "../../rules/ruleset.ts";

/** HP is much the same for all, so that a skill or a strike is worth about as much against each. */
const CLASSES: Readonly<Record<BuiltInClass, Pick<ClassRules, "hp" | "homeBonus">>> = {
  knight: { hp: { base: 11000, perLevel: 600 }, homeBonus: 2.25 },
  pyromancer: { hp: { base: 9900, perLevel: 600 }, homeBonus: 1.28 },
  rogue: { hp: { base: 10100, perLevel: 600 }, homeBonus: 1.18 },
  wizard: { hp: { base: 10800, perLevel: 600 }, homeBonus: 1.9 },
};

/** The course's formulas, with powers that make the four an even match at every level. */
const POWERS: Readonly<Record<AbilityName, Partial<Ability>>> = {
  execute: { power: { base: 112, perLevel: 9 }, killsBelow: { base: 2, perLevel: 0 } },
  slam: { power: { base: 80, perLevel: 6 } },
  fireblast: { power: { base: 145, perLevel: 11 } },
  ignite: {
    power: { base: 55, perLevel: 4 },
    lasting: { damage: { base: 25, perLevel: 2 }, rounds: 2, roundsAtHome: 2, holds: false },
  },
  backstab: {
    power: { base: 216, perLevel: 16 },
    // At the course's 1.25 a Pyromancer would need a large bonus to win at home, and its Meteor makes home anywhere.
    victimFactors: { ...ABILITIES.backstab.victimFactors, pyromancer: 0.65 },
  },
  paralysis: {
    power: { base: 35, perLevel: 3 },
    lasting: { damage: { base: 25, perLevel: 2 }, rounds: 2, roundsAtHome: 3, holds: true },
  },
  drain: { power: { base: 7, perLevel: 0 } },
  deflect: { power: { base: 25, perLevel: 0 } },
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
    minBattleShare: 0.01,
    holds: { ticks: { slam: { away: 4, atHome: 4 }, paralysis: { away: 8, atHome: 16 } }, immunityTicks: 30 },
    // Uncapped, an early lead wins the match.
    maxLevel: 3,
    // A strike earns its damage as XP, which would dwarf the classic thresholds.
    xpScale: 100,
    killPoints: 5,
    // Were it all for the last blow, the best plan would be to stay out of fights and finish the dying.
    assistShare: 0.5,
    startingWeapon: { ...DAGGER, damage: 150 },
    respawn: { afterTicks: 25, shieldTicks: 20, switchCostsLevels: true },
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
