import type { Difficulty } from "../../content/difficulties.ts";
import type { PACKS } from "../../content/monsters.ts";
import type { DungeonRelicName, Relic } from "../../content/relics.ts";
import type { Ruleset } from "../../rules/ruleset.ts";

/** Of a monster's HP, and of its damage. */
export interface Strength {
  hp: number;
  damage: number;
}

interface Revival {
  ticks: number;
  hpShare: number;
}

/** The numbers that only a dungeon is played by. */
export interface DungeonRules {
  /** Factors. */
  difficulties: Readonly<Record<Difficulty, Strength>>;
  /** The shares that each hero after the first adds. */
  perExtraHero: Strength;
  /** A room's danger is the level of its monsters. It rises by 1 a door from the start, or slower to keep in bounds. */
  danger: {
    most: number;
    /** Nor does it pass 1 and this much for each occupied room, since those are all that a party can grow by. */
    perFight: number;
    /** The dangers from which the middle and the deep packs are met. */
    middleFrom: number;
    deepFrom: number;
  };
  packs: typeof PACKS;
  /** A hero drinks one unasked below the share `drunkBelow` of its HP. With 0 it waits for the order. */
  potions: { heals: number; mostCarried: number; drunkBelow: number };
  /** How long a hero stands at a camp's fire, and the share of its max HP that it then regains. */
  camps: { ticks: number; heals: number };
  /** How long a friend stands on a fallen hero, and what it rises with. It is a fight while a monster is in sight. */
  revival: { inPeace: Revival; inFight: Revival };
  /** For one hero. */
  mostRelics: number;
  relics: Readonly<Record<DungeonRelicName, Relic>>;
}

export type DungeonRuleset = Ruleset & { dungeon: DungeonRules };
