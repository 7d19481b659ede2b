import { COMMON_MONSTERS, MONSTERS, type Monster, type MonsterKind } from "../content/monsters.ts";
import { RELICS } from "../content/relics.ts";
import type { DungeonRules } from "../rules/dungeon-rules.ts";

// The first release's dungeon, in today's terms. Its rooms have no `danger`, so its monsters follow the party's level.

export const MONSTERS_V1: Readonly<Record<MonsterKind, Monster>> = {
  ...MONSTERS,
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

const LONERS = COMMON_MONSTERS.map((kind) => [kind]);
const UNCHANGED = { hp: 1, damage: 1 };

export const DUNGEON_V1: DungeonRules = {
  difficulties: { easy: UNCHANGED, normal: UNCHANGED, hard: UNCHANGED },
  perExtraHero: { hp: 1, damage: 0.35 },
  danger: { most: 0, perFight: 0, middleFrom: 0, deepFrom: 0 },
  packs: { shallow: LONERS, middle: LONERS, deep: LONERS },
  potions: { heals: 0.4, mostCarried: 2, drunkBelow: 0.3 },
  camps: { ticks: 0, heals: 0 },
  revival: { inPeace: { ticks: 20, hpShare: 0.5 }, inFight: { ticks: 20, hpShare: 0.5 } },
  mostRelics: 0,
  relics: RELICS,
};
