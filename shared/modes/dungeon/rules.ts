import type { BuiltInSkill } from "../../content/class-skills.ts";
import { CLASS_SKILLS, SKILL_NAMES, SKILLS } from "../../content/class-skills.ts";
import { ABILITIES, type Ability, type AbilityName, type BuiltInClass } from "../../content/heroes.ts";
import { MONSTERS, PACKS } from "../../content/monsters.ts";
import { DUNGEON_RELICS } from "../../content/relics.ts";
import type { SkillChanges } from "../../content/skills.ts";
import { skillOf } from "../../content/skills.ts";
import { DAGGER, WEAPONS, type WeaponName } from "../../content/weapons.ts";
import { builtInClasses, type ClassRules, changed } from "../../rules/ruleset.ts";
import type { DungeonRuleset } from "./ruleset.ts";

const CLASSES: Readonly<Record<BuiltInClass, Pick<ClassRules, "hp" | "homeBonus">>> = {
  knight: { hp: { base: 10000, perLevel: 800 }, homeBonus: 1.3 },
  pyromancer: { hp: { base: 8000, perLevel: 640 }, homeBonus: 1.1 },
  rogue: { hp: { base: 9000, perLevel: 720 }, homeBonus: 1.15 },
  wizard: { hp: { base: 8500, perLevel: 680 }, homeBonus: 1.35 },
};

/** Next to nothing here takes a share of a monster's HP, or the guardian would fall as fast as a goblin. */
const POWERS: Readonly<Record<AbilityName, Partial<Ability>>> = {
  execute: {
    summary: "Finishes off a victim below 5% HP.",
    power: { base: 200, perLevel: 28 },
    killsBelow: { base: 5, perLevel: 0 },
  },
  slam: { power: { base: 100, perLevel: 14 } },
  fireblast: { power: { base: 190, perLevel: 27 } },
  ignite: {
    power: { base: 60, perLevel: 8 },
    lasting: { damage: { base: 40, perLevel: 6 }, rounds: 2, roundsAtHome: 2, holds: false },
  },
  backstab: { power: { base: 240, perLevel: 34 } },
  paralysis: {
    power: { base: 40, perLevel: 6 },
    lasting: { damage: { base: 40, perLevel: 6 }, rounds: 3, roundsAtHome: 6, holds: true },
  },
  drain: { summary: "A plain hit.", deals: "flat", power: { base: 260, perLevel: 38 } },
  deflect: { power: { base: 25, perLevel: 0 } },
};

const SKILL_DAMAGE = { base: 500, perLevel: 70 };
const NEAR = { away: 4, atHome: 6 };
const SECOND = { windupTicks: 5, cooldownTicks: 100 };

/** Each is written out in full, so that tuning the arena leaves the dungeon as it is. */
const OWN_SKILLS: Readonly<Record<BuiltInSkill, SkillChanges>> = {
  charge: {
    standsStill: true,
    shape: "run",
    reach: NEAR,
    windupTicks: 5,
    cooldownTicks: 40,
    effects: [{ damage: SKILL_DAMAGE }, { push: 1, holdTicks: 12 }, { dash: true }],
    splash: 0.5,
  },
  meteor: {
    shape: { away: "cross", atHome: "square" },
    reach: 5,
    windupTicks: 7,
    cooldownTicks: 45,
    effects: [{ damage: SKILL_DAMAGE }, { ground: "volcanic", ticks: 40 }],
  },
  hook: {
    shape: "line",
    reach: NEAR,
    windupTicks: 5,
    cooldownTicks: 36,
    effects: [{ damage: SKILL_DAMAGE }, { pull: 24, most: 1, holdTicks: 0 }],
    pierces: false,
  },
  swap: {
    shape: "cross",
    reach: NEAR,
    windupTicks: 6,
    cooldownTicks: 40,
    effects: [{ damage: SKILL_DAMAGE }, { swap: true }],
  },
  rampart: {
    ...SECOND,
    shape: "wall",
    reach: 4,
    effects: [
      { damage: { base: 200, perLevel: 30 } },
      { push: 1 },
      { ground: "rock", ticks: 40 },
      { ground: "land", ticks: 80, behind: true },
    ],
  },
  wildfire: {
    ...SECOND,
    shape: "line",
    reach: 6,
    effects: [{ ground: "volcanic", ticks: 60, burns: { base: 60, perLevel: 8 }, clears: true }],
  },
  overgrow: { ...SECOND, shape: "cross", reach: 4, effects: [{ ground: "thicket", ticks: 80 }] },
  quicksand: { ...SECOND, shape: "square", reach: 5, effects: [{ ground: "desert", ticks: 60, slows: true }] },
  // Nobody has it here, but house rules that name it must work in every mode.
  haunt: { ...SECOND, shape: "cross", reach: 12, effects: [{ damage: 200 }, { slow: 20 }] },
};

const WEAPON_DAMAGE: Readonly<Record<WeaponName, number>> = { Spear: 130, Sword: 180, Bow: 170, Axe: 300 };

/** `npm run balance -- --only dungeon` measures what a change here does. */
export const DUNGEON_RULES: DungeonRuleset = {
  name: "Dungeon",
  settings: {
    stepTicks: 3,
    roundTicks: 8,
    contact: true,
    rockStopsShots: true,
    minBattleShare: 0,
    holds: { ticks: { slam: { away: 5, atHome: 5 }, paralysis: { away: 15, atHome: 30 } }, immunityTicks: 20 },
    maxLevel: 12,
    xpScale: 10,
    // A strike earns its damage as XP. Beside these that is little, so levels come from clearing rooms.
    partyXp: { kill: { base: 45_000, perLevel: 0 }, perLevel: 100_000 },
    killPoints: 3,
    assistShare: 0,
    startingWeapon: { ...DAGGER, damage: 90 },
    respawn: null,
    // Waiting costs nothing in a game without a clock, so it is the limit that makes wear.
    healing: { afterTicks: 40, everyTicks: 10, share: 0.02, upTo: 0.5 },
    // The dungeon has none of its own, but a Rogue can grow them. Monsters never see in.
    thickets: { sightSteps: 0, revealTicks: 20 },
  },
  classes: builtInClasses((name) => ({ ...CLASSES[name], ...CLASS_SKILLS[name] })),
  abilities: changed(ABILITIES, (name) => POWERS[name]),
  // `standardRules` writes their summaries.
  skills: Object.fromEntries(
    SKILL_NAMES.map((name) => [name, skillOf({ title: SKILLS[name].title, ...OWN_SKILLS[name] })]),
  ),
  weapons: changed(WEAPONS, (name) => ({ damage: WEAPON_DAMAGE[name] })),
  monsters: MONSTERS,
  dungeon: {
    difficulties: { easy: { hp: 0.8, damage: 0.7 }, normal: { hp: 1, damage: 1 }, hard: { hp: 1.1, damage: 1.22 } },
    perExtraHero: { hp: 1, damage: 0.9 },
    danger: { most: 8, perFight: 0.48, middleFrom: 2, deepFrom: 4 },
    packs: PACKS,
    potions: { heals: 0.4, mostCarried: 2, drunkBelow: 0 },
    camps: { ticks: 10, heals: 1 },
    // Were it as quick in a fight, two heroes could raise each other for ever.
    revival: { inPeace: { ticks: 20, hpShare: 0.5 }, inFight: { ticks: 40, hpShare: 0.2 } },
    mostRelics: 5,
    relics: DUNGEON_RELICS,
  },
};
