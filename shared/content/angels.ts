import type { AbilityName, BuiltInClass, HeroClass } from "./heroes.ts";

export const ANGEL_NAMES = [
  "DamageAngel",
  "GoodBoy",
  "SmallAngel",
  "LifeGiver",
  "XPAngel",
  "LevelUpAngel",
  "Spawner",
  "DarkAngel",
  "Dracula",
  "TheDoomer",
] as const;
export type AngelName = (typeof ANGEL_NAMES)[number];

type ByClass<T> = Readonly<Record<BuiltInClass, T>>;

/** What an angel does to each hero on its tile. A boost is a percentage that is added to victim factors. */
export interface Angel {
  verb: "helped" | "hit";
  boost?: ByClass<number>;
  hp?: ByClass<number>;
  xp?: ByClass<number>;
  /** One that revives acts on the dead alone, and they return with its `hp`. */
  fate?: "revives" | "promotes" | "kills";
}

/** Each number is a divisor: 3 stands for a third. */
export interface Strategy {
  /** Between these shares of its max HP a hero attacks, and below the lower one it defends. */
  lower: number;
  upper: number;
  attack: { pays: number; boost: number };
  defence: { gains: number; boost: number };
}

/** The course's second stage. */
export interface AngelRules {
  kinds: Readonly<Record<AngelName, Angel>>;
  strategies: ByClass<Strategy>;
  /** The victim factors that no boost changes. */
  fixedFactors: Readonly<Partial<Record<AbilityName, HeroClass>>>;
}

function byClass(knight: number, pyromancer: number, rogue: number, wizard: number): ByClass<number> {
  return { knight, pyromancer, rogue, wizard };
}

export const ANGEL_RULES: AngelRules = {
  kinds: {
    DamageAngel: { verb: "helped", boost: byClass(15, 20, 30, 40) },
    GoodBoy: { verb: "helped", boost: byClass(40, 50, 40, 30), hp: byClass(20, 30, 40, 50) },
    SmallAngel: { verb: "helped", boost: byClass(10, 15, 5, 10), hp: byClass(10, 15, 20, 25) },
    LifeGiver: { verb: "helped", hp: byClass(100, 80, 90, 120) },
    XPAngel: { verb: "helped", xp: byClass(45, 50, 40, 60) },
    LevelUpAngel: { verb: "helped", fate: "promotes", boost: byClass(10, 20, 15, 25) },
    Spawner: { verb: "helped", fate: "revives", hp: byClass(200, 150, 180, 120) },
    DarkAngel: { verb: "hit", hp: byClass(-40, -30, -10, -20) },
    Dracula: { verb: "hit", boost: byClass(-20, -30, -10, -40), hp: byClass(-60, -40, -35, -20) },
    TheDoomer: { verb: "hit", fate: "kills" },
  },
  strategies: {
    knight: { lower: 3, upper: 2, attack: { pays: 5, boost: 50 }, defence: { gains: 4, boost: -20 } },
    pyromancer: { lower: 4, upper: 3, attack: { pays: 4, boost: 70 }, defence: { gains: 3, boost: -30 } },
    rogue: { lower: 7, upper: 5, attack: { pays: 7, boost: 40 }, defence: { gains: 2, boost: -10 } },
    wizard: { lower: 4, upper: 2, attack: { pays: 10, boost: 60 }, defence: { gains: 5, boost: -20 } },
  },
  fixedFactors: { execute: "knight", deflect: "wizard" },
};
