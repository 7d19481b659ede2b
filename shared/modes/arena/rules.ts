import type { Ability, AbilityName, BuiltInClass, Growth } from "../../content/heroes.ts";
import { ABILITIES } from "../../content/heroes.ts";
import { CLASS_SKILLS, SKILLS } from "../../content/skills.ts";
import type { WeaponName } from "../../content/weapons.ts";
import { DAGGER, WEAPONS } from "../../content/weapons.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { builtInClasses, changed } from "../../rules/ruleset.ts";

/** Every class has the same HP, so that a skill or a strike is worth as much against each. */
const HP: Growth = { base: 9000, perLevel: 700 };

const HOME_BONUS: Readonly<Record<BuiltInClass, number>> = { knight: 1.7, pyromancer: 1.55, rogue: 1.3, wizard: 2 };

const rounds = (count: number) => ({ rounds: count, roundsAtHome: count });

/** The course's formulas, with powers that make the four an even match on neutral ground, at every level. */
const POWERS: Readonly<Record<AbilityName, Partial<Ability>>> = {
  execute: { power: { base: 320, perLevel: 32 }, killsBelow: { base: 10, perLevel: 0 } },
  slam: { power: { base: 160, perLevel: 16 } },
  fireblast: { power: { base: 320, perLevel: 32 } },
  ignite: {
    power: { base: 130, perLevel: 13 },
    lasting: { damage: { base: 50, perLevel: 5 }, ...rounds(2), holds: false },
  },
  backstab: { power: { base: 360, perLevel: 36 } },
  paralysis: {
    power: { base: 60, perLevel: 6 },
    lasting: { damage: { base: 50, perLevel: 5 }, rounds: 2, roundsAtHome: 3, holds: true },
  },
  drain: { power: { base: 14, perLevel: 1 } },
  deflect: { power: { base: 20, perLevel: 0 } },
};

const WEAPON_DAMAGE: Readonly<Record<WeaponName, number>> = { Spear: 200, Sword: 300, Bow: 200, Axe: 460 };

/** `npm run balance` measures what a change here does. */
export const ARENA_RULES: Ruleset = {
  name: "Arena",
  settings: {
    stepTicks: 3,
    roundTicks: 8,
    contact: true,
    rockStopsShots: true,
    minBattleShare: 0.04,
    holds: { ticks: { slam: { away: 4, atHome: 4 }, paralysis: { away: 8, atHome: 16 } }, immunityTicks: 30 },
    // Uncapped, an early lead wins the match.
    maxLevel: 3,
    // A strike earns its damage as XP, which would dwarf the classic thresholds.
    xpScale: 100,
    killPoints: 3,
    startingWeapon: { ...DAGGER, damage: 200 },
    respawn: { afterTicks: 25, shieldTicks: 20 },
    healing: { afterTicks: 40, everyTicks: 10, share: 0.1 },
    shrine: {
      lifeTicks: 300,
      warningTicks: 50,
      payEveryTicks: 10,
      pointsPerPay: 1,
      hurtTicks: 10,
      site: "border",
      heroesForOne: 8,
    },
  },
  classes: builtInClasses((name) => ({ hp: HP, homeBonus: HOME_BONUS[name], skill: CLASS_SKILLS[name] })),
  abilities: changed(ABILITIES, (name) => POWERS[name]),
  skills: SKILLS,
  weapons: changed(WEAPONS, (name) => ({ damage: WEAPON_DAMAGE[name] })),
  monsters: null,
};
