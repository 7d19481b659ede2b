import type { Growth } from "./heroes.ts";

export const MONSTER_KINDS = ["goblin", "skeleton", "spider", "troll", "guardian"] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** How a monster moves. shared/rules/monsters.ts has a function for each. */
export const TACTICS = ["charge", "raid", "snipe", "ambush", "guard"] as const;
export type Tactic = (typeof TACTICS)[number];

/** HP and damage are those that meet a lone hero, by the hero's level. */
export interface Monster {
  title: string;
  /** Said when it is first seen. */
  entrance: string;
  tactic: Tactic;
  stepTicks: number;
  hp: Growth;
  weapon: { name: string; damage: Growth; reach: number; cooldownTicks: number };
  /** Its strike holds the victim for this long. */
  snareTicks?: number;
  /** The share of its max HP that it regains in a round. */
  regrowth?: number;
}

export const MONSTERS: Readonly<Record<MonsterKind, Monster>> = {
  goblin: {
    title: "Goblin",
    entrance: "A goblin grins at you, bouncing on its toes. It means to stab and run.",
    tactic: "raid",
    stepTicks: 2,
    hp: { base: 1600, perLevel: 400 },
    weapon: { name: "Shiv", damage: { base: 440, perLevel: 110 }, reach: 0, cooldownTicks: 12 },
  },
  skeleton: {
    title: "Skeleton",
    entrance: "A skeleton rattles upright and fits an arrow to its bow.",
    tactic: "snipe",
    stepTicks: 6,
    hp: { base: 1400, perLevel: 400 },
    weapon: { name: "Longbow", damage: { base: 320, perLevel: 70 }, reach: 4, cooldownTicks: 12 },
  },
  spider: {
    title: "Spider",
    entrance: "A spider as wide as a cartwheel hangs quite still, waiting for you to come closer.",
    tactic: "ambush",
    stepTicks: 2,
    hp: { base: 1800, perLevel: 500 },
    weapon: { name: "Fangs", damage: { base: 290, perLevel: 70 }, reach: 1, cooldownTicks: 9 },
    snareTicks: 12,
  },
  troll: {
    title: "Troll",
    entrance: "A troll lumbers toward you. Its old wounds are closing as you watch.",
    tactic: "charge",
    stepTicks: 7,
    hp: { base: 2400, perLevel: 600 },
    weapon: { name: "Club", damage: { base: 620, perLevel: 120 }, reach: 1, cooldownTicks: 20 },
    regrowth: 0.02,
  },
  guardian: {
    title: "Guardian",
    entrance: "The guardian lifts its stone head. Nobody leaves while it stands.",
    tactic: "guard",
    stepTicks: 3,
    hp: { base: 3000, perLevel: 1200 },
    weapon: { name: "Chain", damage: { base: 480, perLevel: 190 }, reach: 4, cooldownTicks: 14 },
  },
};

/** An occupied room holds one of these. */
export const COMMON_MONSTERS: readonly MonsterKind[] = MONSTER_KINDS.filter((kind) => kind !== "guardian");

/** What each hero after the first adds to a monster, as a share of the numbers above. */
export const PER_EXTRA_HERO = { hp: 1, damage: 0.35 } as const;
