import { CLASS_SKILLS, SKILLS } from "../../content/class-skills.ts";
import type { Ability, AbilityName, BuiltInClass } from "../../content/heroes.ts";
import { ABILITIES } from "../../content/heroes.ts";
import type { WeaponName } from "../../content/weapons.ts";
import { DAGGER, WEAPONS } from "../../content/weapons.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { builtInClasses, changed } from "../../rules/ruleset.ts";

const HP = { base: 11600, perLevel: 650 };
/** Both of the Knight's skills are left with one step, so among players who dodge it needs more than the others. */
const KNIGHT_HP = { base: 12600, perLevel: 650 };

/** Abilities deal about a third of all damage, so these must be large for the ground to decide a fight. */
const HOME_BONUS: Readonly<Record<BuiltInClass, number>> = { knight: 2.5, pyromancer: 2.2, rogue: 1.45, wizard: 2.4 };

/** The course's formulas, with powers that make the four an even match at every level. */
const POWERS: Readonly<Record<AbilityName, Partial<Ability>>> = {
  execute: {
    summary: "Finishes off a victim below 2% HP.",
    power: { base: 190, perLevel: 15 },
    killsBelow: { base: 2, perLevel: 0 },
  },
  slam: { summary: "Holds the victim, longer on home ground.", power: { base: 135, perLevel: 10 } },
  fireblast: { power: { base: 150, perLevel: 11 } },
  ignite: {
    power: { base: 50, perLevel: 3 },
    lasting: { damage: { base: 38, perLevel: 3 }, rounds: 2, roundsAtHome: 2, holds: false },
  },
  backstab: {
    power: { base: 335, perLevel: 25 },
    // At the course's 1.25 a Pyromancer would need a large bonus to win at home, and its Meteor makes home anywhere.
    victimFactors: { ...ABILITIES.backstab.victimFactors, pyromancer: 0.65 },
  },
  paralysis: {
    power: { base: 54, perLevel: 4 },
    lasting: { damage: { base: 38, perLevel: 3 }, rounds: 2, roundsAtHome: 3, holds: true },
  },
  drain: { power: { base: 10, perLevel: 0 } },
  deflect: { power: { base: 27, perLevel: 0 } },
};

const WEAPON_DAMAGE: Readonly<Record<WeaponName, number>> = { Spear: 220, Sword: 340, Bow: 200, Axe: 520 };

/** `npm run balance` measures what a change here does. */
export const ARENA_RULES: Ruleset = {
  name: "Arena",
  settings: {
    stepTicks: 3,
    roundTicks: 8,
    contact: true,
    rockStopsShots: true,
    minBattleShare: 0.01,
    holds: { ticks: { slam: { away: 8, atHome: 12 }, paralysis: { away: 10, atHome: 16 } }, immunityTicks: 30 },
    // Uncapped, an early lead wins the match.
    maxLevel: 3,
    // A strike earns its damage as XP, which would dwarf the classic thresholds.
    xpScale: 100,
    killPoints: 5,
    // Were it all for the last blow, the best plan would be to stay out of fights and finish the dying.
    assistShare: 0.5,
    startingWeapon: { ...DAGGER, damage: 220 },
    onlyWeapon: null,
    onlyClass: null,
    respawn: { afterTicks: 25, shieldTicks: 20, switchCostsLevels: true, randomClass: false },
    fallenSkill: null,
    healing: { afterTicks: 40, everyTicks: 10, share: 0.1 },
    thickets: { sightSteps: 2, revealTicks: 20, allWoods: false },
    relics: { offers: 3, chooseTicks: 150 },
    scatterSteps: 2,
    shiftGroundTicks: 0,
    heroSize: 1,
  },
  classes: builtInClasses((name) => ({
    hp: name === "knight" ? KNIGHT_HP : HP,
    homeBonus: HOME_BONUS[name],
    ...CLASS_SKILLS[name],
  })),
  abilities: changed(ABILITIES, (name) => POWERS[name]),
  skills: SKILLS,
  weapons: changed(WEAPONS, (name) => ({ damage: WEAPON_DAMAGE[name] })),
  monsters: null,
};
