import type { BuiltInClass } from "./heroes.ts";
import { type Skill, skillOf } from "./skills.ts";

/**
 * With the arena's numbers. Every wind-up is 9 ticks or more. A person reacts in 3.5, a friend in another city adds 1.5,
 * and a second step comes 3 ticks after the first. Two steps lead out of any shape, or to the rim of a diamond.
 */
const BUILT_IN = {
  charge: skillOf({
    title: "Charge",
    summary: "A line that hurts enemies, throws them back and carries you to its end. One thrown against rock is held.",
    shape: "run",
    reach: { away: 6, atHome: 8 },
    windupTicks: 9,
    cooldownTicks: 30,
    effects: [{ damage: { base: 1330, perLevel: 80 } }, { push: 1, holdTicks: 12 }, { dash: true }],
    splash: 0.5,
  }),
  meteor: skillOf({
    title: "Meteor",
    summary: "A cross of tiles that hurts enemies and leaves Volcanic ground.",
    shape: { away: "cross", atHome: "diamond" },
    reach: 5,
    windupTicks: 9,
    cooldownTicks: 50,
    effects: [{ damage: { base: 1170, perLevel: 75 } }, { ground: "volcanic", ticks: 40 }],
  }),
  hook: skillOf({
    title: "Hook",
    summary: "A line that hurts the first enemy and pulls it onto your tile.",
    shape: "line",
    reach: { away: 4, atHome: 6 },
    windupTicks: 9,
    cooldownTicks: 39,
    effects: [{ damage: { base: 1700, perLevel: 105 } }, { pull: 24, most: 1, holdTicks: 0 }],
    pierces: false,
  }),
  swap: skillOf({
    title: "Swap",
    summary: "A cross of tiles that hurts enemies and makes you change places with one.",
    shape: { away: "cross", atHome: "diamond" },
    reach: { away: 4, atHome: 5 },
    windupTicks: 9,
    cooldownTicks: 50,
    effects: [{ damage: { base: 1500, perLevel: 95 } }, { swap: true }],
  }),
  rampart: skillOf({
    title: "Rampart",
    summary:
      "A row of three tiles that hurts enemies, throws them back, raises rock and leaves Land ground on your side.",
    shape: "wall",
    reach: 4,
    windupTicks: 9,
    cooldownTicks: 90,
    effects: [
      { damage: 1200 },
      { push: 1 },
      { ground: "rock", ticks: 40 },
      { ground: "land", ticks: 80, behind: true },
    ],
  }),
  wildfire: skillOf({
    title: "Wildfire",
    summary: "A line that leaves Volcanic ground that burns enemies and clears thickets.",
    shape: "line",
    reach: 6,
    windupTicks: 9,
    cooldownTicks: 100,
    effects: [{ ground: "volcanic", ticks: 60, burns: 210, clears: true }],
  }),
  overgrow: skillOf({
    title: "Overgrow",
    summary: "A cross of tiles that grows a thicket.",
    shape: "cross",
    reach: 4,
    windupTicks: 9,
    cooldownTicks: 100,
    effects: [{ ground: "thicket", ticks: 80 }],
  }),
  quicksand: skillOf({
    title: "Quicksand",
    summary: "A square of tiles that leaves Desert ground that slows enemies.",
    shape: "square",
    reach: 5,
    windupTicks: 9,
    cooldownTicks: 100,
    effects: [{ ground: "desert", ticks: 60, slows: true }],
  }),
  /** No class has it. It is for the fallen, where a match's settings name it as their skill. */
  haunt: skillOf({
    title: "Haunt",
    summary: "A cross of tiles that hurts enemies and slows them.",
    shape: "cross",
    reach: 12,
    windupTicks: 12,
    cooldownTicks: 60,
    effects: [{ damage: 500 }, { slow: 20 }],
  }),
};

export type BuiltInSkill = keyof typeof BUILT_IN;
/** House rules can add skills. The odd type keeps the built-in names in an editor's suggestions. */
export type SkillName = BuiltInSkill | (string & {});

export const SKILLS: Readonly<Record<BuiltInSkill, Skill>> = BUILT_IN;
export const SKILL_NAMES = Object.keys(SKILLS) as readonly BuiltInSkill[];

/** Each class's first skill is for a fight, and its second shapes the ground. */
export const CLASS_SKILLS: Readonly<Record<BuiltInClass, { skill: BuiltInSkill; secondSkill: BuiltInSkill }>> = {
  knight: { skill: "charge", secondSkill: "rampart" },
  pyromancer: { skill: "meteor", secondSkill: "wildfire" },
  rogue: { skill: "hook", secondSkill: "overgrow" },
  wizard: { skill: "swap", secondSkill: "quicksand" },
};
