import type { Terrain } from "./terrain.ts";

export const HERO_CLASSES = ["knight", "pyromancer", "rogue", "wizard"] as const;
export type BuiltInClass = (typeof HERO_CLASSES)[number];
/** House rules can add classes. The odd type keeps the built-in names in an editor's suggestions. */
export type HeroClass = BuiltInClass | (string & {});

export const ABILITY_NAMES = [
  "execute",
  "slam",
  "fireblast",
  "ignite",
  "backstab",
  "paralysis",
  "drain",
  "deflect",
] as const;
export type AbilityName = (typeof ABILITY_NAMES)[number];

/** A number that grows with the hero's level. */
export interface Growth {
  base: number;
  perLevel: number;
  max?: number;
}

export interface Ability {
  title: string;
  /** As summaries.ts writes it from the other fields. */
  summary: string;
  /** `power` is damage, or a percentage of the victim's HP or of the victim's own raw damage. */
  deals: "flat" | "shareOfHp" | "shareOfRaw";
  power: Growth;
  victimFactors: Readonly<Record<string, number>>;
  /** Kills outright below this percentage of the victim's max HP. */
  killsBelow?: Growth;
  /** Multiplies the base at home, on the first battle of every cycle. */
  critical?: { factor: number; cycle: number };
  lasting?: { damage: Growth; rounds: number; roundsAtHome: number; holds: boolean };
}

export interface Hero {
  title: string;
  letter: string;
  hp: Growth;
  home: Terrain;
  homeFactor: number;
  abilities: readonly [AbilityName, AbilityName];
}

/** The course's heroes. A match reads its `Ruleset`, which each mode builds on these. */
export const HEROES: Readonly<Record<BuiltInClass, Hero>> = {
  knight: {
    title: "Knight",
    letter: "K",
    hp: { base: 900, perLevel: 80 },
    home: "land",
    homeFactor: 1.15,
    abilities: ["execute", "slam"],
  },
  pyromancer: {
    title: "Pyromancer",
    letter: "P",
    hp: { base: 500, perLevel: 50 },
    home: "volcanic",
    homeFactor: 1.25,
    abilities: ["fireblast", "ignite"],
  },
  rogue: {
    title: "Rogue",
    letter: "R",
    hp: { base: 600, perLevel: 40 },
    home: "woods",
    homeFactor: 1.15,
    abilities: ["backstab", "paralysis"],
  },
  wizard: {
    title: "Wizard",
    letter: "W",
    hp: { base: 400, perLevel: 30 },
    home: "desert",
    homeFactor: 1.1,
    abilities: ["drain", "deflect"],
  },
};

export const ABILITIES: Readonly<Record<AbilityName, Ability>> = {
  execute: {
    title: "Execute",
    summary: "Finishes off a victim below 20% HP.",
    deals: "flat",
    power: { base: 200, perLevel: 30 },
    victimFactors: { knight: 1, pyromancer: 1.1, rogue: 1.15, wizard: 0.8 },
    killsBelow: { base: 20, perLevel: 1, max: 40 },
  },
  slam: {
    title: "Slam",
    summary: "Holds the victim.",
    deals: "flat",
    power: { base: 100, perLevel: 40 },
    victimFactors: { knight: 1.2, pyromancer: 0.9, rogue: 0.8, wizard: 1.05 },
    lasting: { damage: { base: 0, perLevel: 0 }, rounds: 1, roundsAtHome: 1, holds: true },
  },
  fireblast: {
    title: "Fireblast",
    summary: "A plain hit.",
    deals: "flat",
    power: { base: 350, perLevel: 50 },
    victimFactors: { knight: 1.2, pyromancer: 0.9, rogue: 0.8, wizard: 1.05 },
  },
  ignite: {
    title: "Ignite",
    summary: "Goes on hurting after the hit.",
    deals: "flat",
    power: { base: 150, perLevel: 20 },
    victimFactors: { knight: 1.2, pyromancer: 0.9, rogue: 0.8, wizard: 1.05 },
    lasting: { damage: { base: 50, perLevel: 30 }, rounds: 2, roundsAtHome: 2, holds: false },
  },
  backstab: {
    title: "Backstab",
    summary: "One in 3 is critical on home ground.",
    deals: "flat",
    power: { base: 200, perLevel: 20 },
    victimFactors: { knight: 0.9, pyromancer: 1.25, rogue: 1.2, wizard: 1.25 },
    critical: { factor: 1.5, cycle: 3 },
  },
  paralysis: {
    title: "Paralysis",
    summary: "Holds the victim, longer on home ground. Goes on hurting after the hit.",
    deals: "flat",
    power: { base: 40, perLevel: 10 },
    victimFactors: { knight: 0.8, pyromancer: 1.2, rogue: 0.9, wizard: 1.25 },
    lasting: { damage: { base: 40, perLevel: 10 }, rounds: 3, roundsAtHome: 6, holds: true },
  },
  drain: {
    title: "Drain",
    summary: "Takes a share of the victim's health.",
    deals: "shareOfHp",
    power: { base: 20, perLevel: 5 },
    victimFactors: { knight: 1.2, pyromancer: 0.9, rogue: 0.8, wizard: 1.05 },
  },
  deflect: {
    title: "Deflect",
    summary: "Throws the enemy's own attack back.",
    deals: "shareOfRaw",
    power: { base: 35, perLevel: 2, max: 70 },
    victimFactors: { knight: 1.4, pyromancer: 1.3, rogue: 1.2, wizard: 0 },
  },
};

export function atLevel(growth: Growth, level: number): number {
  return Math.min(growth.base + growth.perLevel * level, growth.max ?? Number.POSITIVE_INFINITY);
}
